// Package referee judges records as the referee command does: one with [Judge], or a
// whole file with [Check].
//
// To play a game step by step, use the rules themselves:
// [github.com/referee/referee/chess], [github.com/referee/referee/racket]
// and [github.com/referee/referee/grid].
package referee

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"maps"
	"slices"

	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A Record is one game, with the fields that a line of JSON has for the command.
type Record struct {
	ID string `json:"id,omitempty"`
	// Game is a name such as "chess", "tennis" or "connect4".
	Game string `json:"game"`
	// Rules is a match format or a board's size, and From the position or score to start from.
	Rules string `json:"rules,omitempty"`
	From  string `json:"from,omitempty"`
	// Play is the moves or rallies.
	Play string `json:"play"`
	// Players names the two sides, the first to move or serve first.
	Players [2]string `json:"players,omitzero"`
	// Result is the end that is claimed, such as "1-0", and Tags are as in PGN.
	Result string            `json:"result,omitempty"`
	Tags   map[string]string `json:"tags,omitempty"`
}

// Options are the command's flags of the same names. The zero Options are its defaults.
type Options struct {
	// Game, Rules and From hold for a record that gives none.
	Game, Rules, From string
	// Letters is the language of the chess piece letters, such as "de".
	Letters string

	Strict, Deep, Suggest bool
	// Jobs is how many processors [Check] judges with; 0 means all.
	Jobs int
}

func (o Options) reading() (read.Options, error) {
	letters, err := scan.LettersOf(o.Letters)
	return read.Options{
		Defaults: record.Record{Game: o.Game, Rules: o.Rules, From: o.From},
		Judging:  judge.Options{Strict: o.Strict, Deep: o.Deep, Suggest: o.Suggest, Letters: letters},
	}, err
}

// Judge rules on one record, and places its faults in the play. Whatever is wrong
// with the record or the options is a fault in the verdict.
func Judge(r Record, options Options) ruling.Verdict {
	reading, err := options.reading()
	if err != nil {
		verdict := ruling.NewVerdict(r.Game)
		verdict.Add(ruling.FaultOf(err))
		return verdict
	}
	claimed := record.Record{ID: r.ID, Game: r.Game, Rules: r.Rules, From: r.From, Play: r.Play, Players: r.Players}
	for _, name := range slices.Sorted(maps.Keys(r.Tags)) {
		claimed.Tags = claimed.Tags.With(name, r.Tags[name])
	}
	return fields.Typed(claimed, r.Result, &reading).Verdict
}

// Check yields the verdict on each record of a file, in order and in bounded memory. The
// file may be in any format, compression and encoding that the command reads. Its name
// is the verdicts' Source, and may be empty.
//
// An invalid record is a verdict, not an error. An error comes last, and says why the file
// could not be read to its end. After a loop that is left early, one Read of the file may still be under way.
func Check(ctx context.Context, name string, file io.Reader, options Options) iter.Seq2[ruling.Verdict, error] {
	return func(yield func(ruling.Verdict, error) bool) {
		reading, err := options.reading()
		sink := yieldingSink{yield: yield}
		if err == nil {
			sources := []files.Source{files.Stream(name, file)}
			_, err = pipeline.Run(ctx, sources, pipeline.Options{Options: reading, Jobs: options.Jobs}, &sink)
		}
		err = cmp.Or(err, sink.failure)
		if err != nil && !errors.Is(err, errLoopLeft) {
			yield(ruling.Verdict{}, err)
		}
	}
}

var errLoopLeft = errors.New("the loop was left")

type yieldingSink struct {
	yield   func(ruling.Verdict, error) bool
	failure error
}

func (s *yieldingSink) Result(result *read.Result) error {
	if !s.yield(result.Verdict, nil) {
		return errLoopLeft
	}
	return nil
}

func (s *yieldingSink) Failure(_ string, cause error) { s.failure = cause }
