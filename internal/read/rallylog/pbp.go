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
	// starts has every format to try, and longStarts only those of five sets.
	starts, longStarts []racket.Match
	// These are columns.
	id, pbp, winner, score int
	servers                []int
}

type pbpRow struct {
	*table.Row
	columns *PBP
	pbp     []byte
	winner  sideCell
	score   statedScore
}

// NewPBP returns the auditor of a table, or says what is wrong with its header or options.
func NewPBP(header *table.Header, sport racket.Sport, options Options) (*PBP, error) {
	starts, err := startsOf(sport, options)
	isShort := func(m racket.Match) bool { return m.Format().BestOf() < 5 }
	return &PBP{
		header: header, options: options, starts: starts, longStarts: slices.DeleteFunc(slices.Clone(starts), isShort),
		id: header.Index("pbp_id", "id"), servers: indexes(header, "server1", "server2"),
		pbp: header.Index("pbp"), winner: header.Index("winner"), score: header.Index("score"),
	}, cmp.Or(err, header.Unique("pbp_id", "pbp", "winner", "score"))
}

// Audit rules on one sound row.
func (p *PBP) Audit(row *table.Row) (audited judge.Judged) {
	r := &pbpRow{Row: row, columns: p, winner: readSide(row.Cell(p.winner)), score: readScore(row.Cell(p.score))}
	// Marks after the last point say nothing, and five-set matches have a spare one.
	r.pbp = bytes.TrimRight(row.Cell(p.pbp), pbpPadding)
	var walk pbpWalker
	if refusal := r.refusal(); refusal != nil {
		walk.scoring = newScoring(&p.starts[0], scoreOnly)
		audited = walk.verdict([]ruling.Fault{*row.At(p.pbp, refusal)}, p.options, r.players)
		audited.State, audited.Detail = "", nil
	} else {
		audited = walk.verdict(p.walk(r, &walk), p.options, r.players)
	}
	audited.Line = row.Line
	if r.winner.isSide() {
		audited.Declared = ruling.WonBy(r.winner.side().Ruling(), reasons[r.score.Ending])
	}
	if p.options.Keep {
		audited.ID = string(record.Whole(row.Cell(p.id)))
		tags := tagsOf(p.header, row, append([]int{p.id, p.pbp, p.winner}, p.servers...))
		walk.addRecord(&audited, record.Record{From: p.options.From, Players: r.players(), Tags: tags}, nil)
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

// walk sets best to the walk that fits the row best, and returns its faults.
func (p *PBP) walk(r *pbpRow, best *pbpWalker) (faults []ruling.Fault) {
	starts := p.starts
	if r.score.needsFiveSets() && len(p.longStarts) > 0 {
		starts = p.longStarts
	}
	// Most matches are sound and in the likeliest format. Trying that here allocates nothing, unlike bestWalk.
	*best = pbpWalker{scoring: newScoring(&starts[0], p.options.extent()), row: r}
	if !best.Walk() && (best.match.Over() || r.score.Ending != scoreline.NoEnding) {
		return nil
	}
	begin := func(s scoring) pbpWalker { return pbpWalker{scoring: s, row: r} }
	*best, faults = bestWalk(starts, p.options.extent(), begin)
	best.settleGuesses()
	return faults
}

func (r *pbpRow) players() [2]string {
	return [2]string{r.String(r.columns.servers[racket.A]), r.String(r.columns.servers[racket.B])}
}

// name returns a side's letter, with its player's name if the row has it.
func (r *pbpRow) name(side racket.Side) string {
	if player := r.players()[side]; player != "" {
		return player + " (" + side.String() + ")"
	}
	return side.String()
}
