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

// readRecords reads until a record is refused, or a source fails. A result's Played has only its record.
func readRecords(ctx context.Context, sources []pipeline.Source, defaults record.Record, jobs int, take func(*read.Result) error) error {
	var failure error
	options := pipeline.Options{Jobs: jobs, Options: read.Options{Defaults: defaults, Judging: judge.Options{Keep: judge.KeepPlay}}}
	_, err := pipeline.RunWith(ctx, sources, options, pipeline.Consumer[judge.Played]{
		Prepare: keepMainLine,
		Take: func(result *read.Result, kept *judge.Played) error {
			if failure != nil {
				return failure
			}
			result.Played = kept
			return take(result)
		},
		Failure: func(source string, cause error) { failure = cmp.Or(failure, fmt.Errorf("%s: %w", source, cause)) },
	})
	return cmp.Or(err, failure)
}

// keepMainLine copies a valid record, which does not outlast this call. A chess game gets its start, and its moves in UCI.
func keepMainLine(result *read.Result, kept *judge.Played) {
	if !result.Valid {
		return
	}
	played := result.Played
	kept.Record = played.Record
	if game := played.Chess(); game != nil {
		kept.From, kept.Play = game.Start.FEN(), string(game.AppendEach(nil, game.AppendUCI))
		kept.Tags, kept.Players = slices.Clone(played.Tags), [2]string{played.Player(0), played.Player(1)}
		kept.Declared = game.Score.Outcome(anychess.Sides)
	}
}

// recordOf returns the record of a result, or else the fault that makes it invalid.
func recordOf(result *read.Result) (record.Record, error) {
	for _, fault := range result.Faults {
		if fault.Severity == ruling.Error {
			return record.Record{}, fmt.Errorf("%s:%d: %w", result.Source, cmp.Or(fault.Line, result.Line), &fault)
		}
	}
	return result.Played.Record, nil
}

// count adds a record to a table. In another arbiter's file, a pair is two games with one round and one start.
func count(table *standings.Table, record record.Record) error {
	kind, _ := games.Named(record.Game) // the record is valid
	counted := standings.Game{Players: record.Players}
	switch end := record.Declared; {
	case end.Status == ruling.Draw:
		counted.HalfPoints = 1
	case end.Status != ruling.Won:
		return errors.New("it has no result")
	case end.Winner == kind.Sides[0]:
		counted.HalfPoints = 2
	}
	if first, second := strings.Trim(record.Players[0], "?"), strings.Trim(record.Players[1], "?"); first == "" || second == "" || first == second {
		return errors.New("it does not name two different players")
	}
	match, pair := record.Tags.Get(tagMatch), record.Tags.Get(tagPair)
	round, _, _ := strings.Cut(strings.Trim(record.Tags.Get("Round"), "?-"), ".")
	if pair != "" {
		counted.Pair = match + " " + pair
	} else if match == "" && round != "" {
		counted.Pair = round + " " + record.From
	}
	table.Lead = cmp.Or(table.Lead, record.Tags.Get(tagLead))
	table.Add(counted)
	return nil
}

// Tabulate counts the games of some files, and passes leftOut the reason for each that it cannot count.
func Tabulate(ctx context.Context, sources []pipeline.Source, table *standings.Table, leftOut func(error)) error {
	return readRecords(ctx, sources, record.Record{}, 0, func(result *read.Result) error {
		record, err := recordOf(result)
		if err != nil {
			leftOut(err)
		} else if err := count(table, record); err != nil {
			leftOut(fmt.Errorf("%s:%d: %w", result.Source, result.Line, err))
		}
		return nil
	})
}
