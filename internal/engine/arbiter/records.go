package arbiter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/engine/arbiter/standings"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// The tags by which a saved game is placed in its match.
const (
	tagMatch  = "MatchId"
	tagNumber = "MatchGame"
	tagPair   = "MatchPair"
	tagLead   = "MatchLead"
	tagSeed   = "MatchSeed"
)

// An onRecord takes the verdict on a record, and a copy of the record if it is valid. An error ends the reading.
type onRecord func(result *read.Result, kept *record.Record) error

// readRecords reads until take refuses a record, or a source fails. keep copies what is wanted of each valid one.
func readRecords(
	ctx context.Context, sources []files.Source, defaults record.Record,
	keep func(*judge.Played) record.Record, take onRecord,
) error {
	var failure error
	options := read.Options{Defaults: defaults, Judging: judge.Options{Keep: judge.KeepPlay}}
	_, err := pipeline.RunWith(ctx, sources, pipeline.Options{Options: options}, pipeline.Consumer[record.Record]{
		Prepare: func(result *read.Result, kept *record.Record) {
			if result.Valid {
				*kept = keep(result.Played)
			}
		},
		Take: func(result *read.Result, kept *record.Record) error {
			if failure != nil {
				return failure
			}
			return take(result, kept)
		},
		Failure: func(source string, cause error) { failure = cmp.Or(failure, fmt.Errorf("%s: %w", source, cause)) },
	})
	return cmp.Or(err, failure)
}

// readGames reads finished games, and keeps what is needed to count them.
func readGames(ctx context.Context, sources []files.Source, take onRecord) error {
	return readRecords(ctx, sources, record.Record{}, keepResult, take)
}

func keepResult(played *judge.Played) record.Record {
	kept := played.Record
	if game := played.Chess(); game != nil {
		kept.From, kept.Declared = game.Start.FEN(), game.Score.Outcome(anychess.Sides)
		kept.Tags, kept.Players = slices.Clone(played.Tags), [2]string{played.Player(0), played.Player(1)}
	}
	return kept
}

// keepMoves keeps an opening's start, unless that is the usual one, and its moves. A chess game's are in UCI.
func keepMoves(played *judge.Played) record.Record {
	game := played.Chess()
	if game == nil {
		return record.Record{From: played.From, Play: played.Play}
	}
	kept := record.Record{Play: string(game.AppendEach(nil, game.AppendUCI))}
	if !game.Start.IsUsualStart() {
		kept.From = game.Start.FEN()
	}
	return kept
}

// errorIn returns the fault that makes a record invalid, or nil.
func errorIn(result *read.Result) *ruling.Fault {
	for _, fault := range result.Faults {
		if fault.Severity == ruling.Error {
			return &fault
		}
	}
	return nil
}

// count adds a game to a table. In another arbiter's file, a pair is two games with one round and one start.
func count(table *standings.Table, game *record.Record) error {
	kind, _ := games.Named(game.Game) // the record is valid
	counted := standings.Game{Players: game.Players}
	switch end := game.Declared; {
	case end.Status == ruling.Draw:
		counted.HalfPoints = 1
	case end.Status != ruling.Won:
		return errors.New("it has no result")
	case end.Winner == kind.Sides[0]:
		counted.HalfPoints = 2
	}
	first, second := record.Known(game.Players[0]), record.Known(game.Players[1])
	if first == "" || second == "" || first == second {
		return errors.New("it does not name two different players")
	}
	match, pair := game.Tags.Get(tagMatch), game.Tags.Get(tagPair)
	round, _, _ := strings.Cut(strings.Trim(game.Tags.Get("Round"), "?-"), ".")
	if pair != "" {
		counted.Pair = match + " " + pair
	} else if match == "" && round != "" {
		counted.Pair = round + " " + game.From
	}
	table.Lead = cmp.Or(table.Lead, game.Tags.Get(tagLead))
	table.Add(counted)
	return nil
}
