package arbiter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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

// A recordSink takes the results of a run until one is refused, or a source fails.
type recordSink struct {
	take    func(*read.Result) error
	failure error
}

func (s *recordSink) Result(result *read.Result) error {
	if s.failure != nil {
		return s.failure
	}
	return s.take(result)
}

func (s *recordSink) Failure(source string, cause error) {
	s.failure = cmp.Or(s.failure, fmt.Errorf("%s: %w", source, cause))
}

func readRecords(ctx context.Context, sources []pipeline.Source, defaults record.Record, jobs int, take func(*read.Result) error) error {
	sink := recordSink{take: take}
	options := pipeline.Options{Jobs: jobs, Options: read.Options{Defaults: defaults, Judging: judge.Options{Keep: true}, Rewrite: keepMainLine}}
	_, err := pipeline.Run(ctx, sources, options, &sink)
	return cmp.Or(err, sink.failure)
}

// keepMainLine puts a record with only the moves in place of a chess game's tree, which does not outlast this call.
func keepMainLine(result *read.Result, _ []byte) {
	tree := result.Tree
	if tree == nil {
		return
	}
	score, _ := record.ParseScore([]byte(tree.Result))
	start := anychess.Wrap(&tree.Start, tree.VariantStart)
	claimed := record.Record{Game: result.Game, From: start.FEN(), Players: [2]string{tree.Tag("White"), tree.Tag("Black")}, Declared: score.Outcome(anychess.Sides)}
	for _, tag := range tree.Tags {
		claimed.Tags = append(claimed.Tags, record.Tag(tag))
	}
	var play []byte
	for _, node := range tree.MainLine.Nodes {
		play = append(start.AppendUCI(play, anychess.Move{Orthodox: node.Move, Variant: node.VariantMove}), ' ') // UCI needs only the rules
	}
	claimed.Play = string(play)
	result.Tree, result.Kept = nil, &claimed
}

// recordOf returns the record of a result, or else the fault that makes it invalid.
func recordOf(result *read.Result) (record.Record, error) {
	for _, fault := range result.Faults {
		if fault.Severity == ruling.Error {
			return record.Record{}, fmt.Errorf("%s:%d: %w", result.Source, cmp.Or(fault.Line, result.Line), &fault)
		}
	}
	return *result.Kept, nil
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
