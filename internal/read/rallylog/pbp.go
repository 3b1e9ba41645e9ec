package rallylog

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/scoreline"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// IsPBP reports whether a table has a tennis match on each row, in the notation
// of Jeff Sackmann's tennis_pointbypoint.
func IsPBP(header *table.Header) bool { return header.Has("pbp") }

// A PBP audits the rows of such a table, on any number of goroutines.
type PBP struct {
	header  *table.Header
	options Options
	columns pbpColumns
	// starts has every format to try, and longStarts only those of five sets.
	starts, longStarts []racket.Match
}

type pbpColumns struct {
	id, pbp, winner, score int
	players                [2]int
}

type pbpRow struct {
	*table.Row
	columns *pbpColumns
	pbp     []byte
	winner  sideCell
	score   statedScore
}

// NewPBP returns the auditor of a table, or says what is wrong with its header or options.
func NewPBP(header *table.Header, sport racket.Sport, options Options) (*PBP, error) {
	starts, err := startsOf(sport, options)
	err = cmp.Or(err, header.Unique("pbp_id", "pbp", "winner", "score"))
	if err != nil {
		return nil, err
	}
	p := &PBP{header: header, options: options, starts: starts}
	p.longStarts = slices.DeleteFunc(slices.Clone(starts), func(m racket.Match) bool { return m.Format().BestOf() < 5 })
	p.columns = pbpColumns{
		id:  header.Index("pbp_id", "id"),
		pbp: header.Index("pbp"), winner: header.Index("winner"), score: header.Index("score"),
		players: [2]int{header.Index("server1"), header.Index("server2")},
	}
	return p, nil
}

// Audit rules on one sound row.
func (p *PBP) Audit(row *table.Row) judge.Judged {
	r := &pbpRow{Row: row, columns: &p.columns, winner: readSide(row.Cell(p.columns.winner)), score: readScore(row.Cell(p.columns.score))}
	// Marks after the last point say nothing, and five-set matches have a spare one.
	r.pbp = bytes.TrimRight(row.Cell(p.columns.pbp), pbpPadding)
	var walk pbpWalker
	var faults []ruling.Fault
	refusal := r.refusal()
	if refusal == nil {
		walk, faults = p.walk(r)
	} else {
		walk.scoring, faults = newScoring(&p.starts[0], false, false), []ruling.Fault{*row.At(p.columns.pbp, refusal)}
	}
	audited := judge.Judged{Verdict: walk.verdict(faults, p.options, r.players)}
	if refusal != nil {
		audited.State, audited.Detail = "", nil
	}
	audited.Line = row.Line
	if r.winner.isSide() {
		audited.Declared = ruling.WonBy(r.winner.side().Ruling(), reasons[r.score.Ending])
	}
	if p.options.Keep {
		c := &p.columns
		audited.ID = string(record.Whole(row.Cell(c.id)))
		tags := tagsOf(p.header, row, []int{c.id, c.pbp, c.winner, c.players[racket.A], c.players[racket.B]})
		claimed := record.Record{From: p.options.From, Players: r.players(), Tags: tags}
		audited.Played = walk.played(claimed, &audited.Verdict, nil)
	}
	return audited
}

// refusal says why the row's points cannot be walked, or is nil.
func (r *pbpRow) refusal() *ruling.Fault {
	switch {
	case len(r.pbp) > MaxRallies:
		return ruling.Errorf(ruling.LimitExceeded, "the pbp of a match may have %d characters", MaxRallies)
	case len(r.pbp) == 0 && r.score.Ending == scoreline.NoEnding:
		return ruling.Errorf(ruling.BadRecord, "the row has no points in pbp, and no walkover")
	}
	return nil
}

func (p *PBP) walk(r *pbpRow) (pbpWalker, []ruling.Fault) {
	starts := p.starts
	if r.score.needsFiveSets() && len(p.longStarts) > 0 {
		starts = p.longStarts
	}
	// Most matches are sound and in the likeliest format. This walk stays off the heap.
	walk := pbpWalker{scoring: newScoring(&starts[0], !p.options.needsOnlyFaults(), p.options.Keep), row: r}
	if !walk.Walk() && (walk.match.Over() || r.score.Ending != scoreline.NoEnding) {
		return walk, nil
	}
	walk, faults := bestWalk(len(starts), p.options.needsOnlyFaults(), func(i int, counting bool) pbpWalker {
		return pbpWalker{scoring: newScoring(&starts[i], counting, p.options.Keep), row: r}
	})
	walk.settleGuesses()
	return walk, faults
}

func (r *pbpRow) players() [2]string {
	return [2]string{r.String(r.columns.players[racket.A]), r.String(r.columns.players[racket.B])}
}

// name returns a side's letter, with its player's name if the row has it.
func (r *pbpRow) name(side racket.Side) string {
	if player := r.players()[side]; player != "" {
		return player + " (" + side.String() + ")"
	}
	return side.String()
}
