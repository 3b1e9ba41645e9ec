package pipeline_test

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/ruling"
)

type chessVerdicts struct {
	t   *testing.T
	all []ruling.Verdict
}

func (c *chessVerdicts) Result(r *read.Result) error {
	c.all = append(c.all, r.Verdict)
	return nil
}

func (c *chessVerdicts) Failure(source string, cause error) { c.t.Errorf("%s: %v", source, cause) }

func checkChess(t *testing.T, name string, jobs int) []ruling.Verdict {
	t.Helper()
	sink := chessVerdicts{t: t}
	if _, err := pipeline.Run(t.Context(), files.Find([]string{corpus.Path(t, "chess/"+name)}, nil), pipeline.Options{Jobs: jobs}, &sink); err != nil {
		t.Fatal(err)
	}
	return sink.all
}

func TestTheCleanGamesGiveTheExpectedFigures(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(corpus.Read(t, "chess/expected.tsv"))), "\n")[1:]
	for _, want := range rows {
		name, _, _ := strings.Cut(want, "\t")
		verdicts, plies, mates, finals := checkChess(t, name, 0), 0, 0, sha256.New()
		for _, v := range verdicts {
			if plies += v.Events; v.Outcome.Reason == chess.Checkmate {
				mates++
			}
			if !v.Valid {
				t.Fatalf("%s: %+v", name, v)
			}
			finals.Write([]byte(strings.Join(strings.Fields(v.State)[:2], " ") + "\n"))
		}
		if got := fmt.Sprintf("%s\t%d\t%d\t%d\t%x", name, len(verdicts), plies, mates, finals.Sum(nil)[:8]); got != strings.TrimSpace(want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	if got := len(checkChess(t, "chess960/freestyle_tags_only.pgn", 0)); got != 983 || len(rows) == 0 {
		t.Errorf("got %d records with only tags, and %d rows", got, len(rows))
	}
}

func TestTheDirtyGamesHaveOnlyTheirRealErrors(t *testing.T) {
	verdicts := checkChess(t, "annotated", 1)
	if !reflect.DeepEqual(verdicts, checkChess(t, "annotated", 7)) {
		t.Error("the verdicts depend on the number of jobs")
	}
	got := map[string][]ruling.Code{}
	for _, v := range verdicts {
		for _, fault := range v.Faults {
			if name := filepath.Base(v.Source); fault.Severity == ruling.Error {
				got[name] = append(got[name], fault.Code)
			}
		}
	}
	want := map[string][]ruling.Code{
		"GM_games.pgn":       {ruling.Syntax},
		"ambiguous.pgn":      {chess.Ambiguous},
		"chessdoctor.pgn":    {chess.Blocked, chess.Ambiguous, chess.Blocked, chess.Blocked},
		"europe_echecs.pgn":  {ruling.Syntax, ruling.ResultMismatch, chess.EnPassantLapsed},
		"hayes.pgn":          {ruling.Syntax},
		"immortal_games.pgn": {chess.Ambiguous, chess.Ambiguous, chess.Ambiguous, ruling.ResultMismatch, chess.Ambiguous},
		"middleg.pgn":        slices.Repeat([]ruling.Code{chess.NullMove}, 8),
		"scca.pgn":           {ruling.Syntax},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}
