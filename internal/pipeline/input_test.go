package pipeline_test

import (
	"encoding/base64"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
)

// A transcript has a line for each verdict and failure.
type transcript struct{ strings.Builder }

func (s *transcript) Result(r *read.Result) error {
	fmt.Fprintf(s, "line %d: %d events", r.Line, r.Events)
	for _, fault := range r.Faults {
		fmt.Fprintf(s, ", %s", fault.Code)
	}
	s.WriteString("\n")
	return nil
}

func (s *transcript) Failure(_ string, cause error) { fmt.Fprintln(s, cause) }

func transcribe(t *testing.T, input io.Reader, options pipeline.Options) string {
	t.Helper()
	var sink transcript
	if _, err := pipeline.Run(t.Context(), []files.Source{files.Stream("-", input)}, options, &sink); err != nil {
		t.Fatal(err)
	}
	return sink.String()
}

func TestArchivesAreKnownByTheirFirstBytes(t *testing.T) {
	for name, test := range map[string]struct{ packed, want string }{
		"bzip2":                        {"QlpoOTFBWSZTWToMz4AAAANZAAAQQBEmAAIAIAAhppo9QQwIsw0OUXi7kinChIHQZnwA", "line 1: 2 events\n"},
		"zstd after a skippable frame": {"UCpNGAQAAABhYmNkKLUv/QRYWQAAMS4gZTQgZTUgKgoEH7v9", "line 1: 2 events\n"},
		"zip":                          {"UEsDBBQAAAAI", "the zip archive is truncated or damaged: its index cannot be read\n"},
		"gzip cut in its header":       {"H4sIAA==", "the gzip archive is truncated\n"},
	} {
		if got := transcribe(t, base64.NewDecoder(base64.StdEncoding, strings.NewReader(test.packed)), pipeline.Options{}); got != test.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAnOverlongLineCostsOnlyItself(t *testing.T) {
	const record = `{"game": "chess", "play": "e4"}` + "\n"
	got := transcribe(t, strings.NewReader(record+strings.Repeat("x", read.MaxRecord+1)+"\n"+record), pipeline.Options{})
	if got != "line 1: 1 events\nline 2: 0 events, limit-exceeded\nline 3: 1 events\n" {
		t.Errorf("got %q", got)
	}
}

// FuzzAnyInput goes through sniffing and every reader. A panic in one becomes a failure that says so.
func FuzzAnyInput(f *testing.F) {
	for i, seed := range []string{
		"[Event \"x\"]\n\n1. e4 (1. d4) e5 {c} 1-0\n",
		`{"id": 1, "game": "chess", "play": ["e4", "e\u0035"]}` + "\n" + `{"game": "tennis", "rules": "fast4", "from": "3-3", "play": "AB ace"}`,
		"game;rules;from;play\nmnk;4x4k3;;a1 b1\nsquash;;;\"A B\"\n",
		"pbp_id,server1,server2,winner,pbp,score\n1,a,b,1,SSSS;RRRR.,6-0\n",
		"match_id,PointNumber,PointWinner,PointServer,P1Score,P2Score,P1GamesWon,P2GamesWon\nm,1,1,1,15,0,0,0\n",
		"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n",
		"4455667\nXXX/OO./...\n",
		"play",
	} {
		f.Add(seed, uint8(i))
	}
	f.Fuzz(func(t *testing.T, input string, game uint8) {
		options := pipeline.Options{Jobs: 1}
		if all := games.All(); game > 4 {
			options.Defaults.Game = all[int(game)%len(all)].Name
		}
		got := transcribe(t, strings.NewReader(input), options)
		if got == "" { // only a file with no rows may give nothing
			got = transcribe(t, strings.NewReader(input+"\nz9\n"), options)
		}
		if got == "" || strings.Contains(got, "a bug in Referee") {
			t.Errorf("got %q", got)
		}
	})
}
