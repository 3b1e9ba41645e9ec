package rallylog_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

func open(text string, recognise func(*table.Header) bool) (*table.Header, *table.Reader) {
	header, ok := table.Sniff([]byte(text), recognise)
	if !ok {
		return nil, nil
	}
	return header, table.NewReader(strings.NewReader(text), header)
}

var keep = rallylog.Options{Keep: true}

// checked holds every test's valid matches to their records, which must replay to the same end.
func checked(audited judge.Judged) ruling.Verdict {
	if !audited.Valid {
		return audited.Verdict
	}
	again, _ := (racketgame.Family{}).Judge(audited.Played.Record, false, false)
	if len(again.Faults) > 0 || again.Outcome != audited.Outcome ||
		audited.State != "" && again.State != audited.State {
		panic(fmt.Sprintf("%+v replays to %+v, not to %+v", audited.Played.Record, again, audited.Verdict))
	}
	return audited.Verdict
}

func auditPBP(tb testing.TB, text string, options rallylog.Options) (verdicts []ruling.Verdict) {
	tb.Helper()
	header, rows := open(text, rallylog.IsPBP)
	if header == nil {
		return nil
	}
	options.Keep = true
	pbp, err := rallylog.NewPBP(header, racket.Tennis, options)
	for err == nil && rows.Next() {
		if rows.Row().Fault == nil {
			verdicts = append(verdicts, checked(pbp.Audit(rows.Row())))
		}
	}
	return verdicts
}

func auditAll(rallies *rallylog.Table, rows *table.Reader) (verdicts []ruling.Verdict) {
	for match := range rallies.Matches(rows) { // text in memory gives no error
		verdicts = append(verdicts, checked(match.Audit()))
	}
	return verdicts
}

func auditSlam(text string) []ruling.Verdict {
	header, rows := open(text, rallylog.IsSlam)
	if header == nil {
		return nil
	}
	rallies, err := rallylog.NewSlam(header, racket.Tennis, keep)
	if err != nil {
		return nil
	}
	return auditAll(rallies, rows)
}

func auditCharting(text string) []ruling.Verdict {
	header, rows := open(text, rallylog.IsCharting)
	if header == nil {
		return nil
	}
	rallies, err := rallylog.NewCharting(header, racket.Tennis, keep)
	if err != nil {
		return nil
	}
	return auditAll(rallies, rows)
}

func auditTable(text string, sport racket.Sport, columns rallylog.Columns) []ruling.Verdict {
	header, rows := open(text, func(h *table.Header) bool { return h.Has(columns.Names()...) })
	if header == nil {
		return nil
	}
	rallies, err := rallylog.NewTable(header, columns, sport, keep)
	if err == nil && columns.Order != "" {
		err = rallies.SortBy(columns.Order)
	}
	if err != nil {
		return nil
	}
	return auditAll(rallies, rows)
}

// brief gives each verdict as its id and state, and each fault's place and code.
func brief(verdicts []ruling.Verdict) string {
	var all []string
	for _, v := range verdicts {
		words := strings.TrimSpace(v.ID + " " + v.State)
		for _, fault := range v.Faults {
			words += fmt.Sprintf(", %d:%d %s", fault.Line, fault.Column, fault.Code)
		}
		all = append(all, words)
	}
	return strings.Join(all, "; ")
}

func formatOf(v ruling.Verdict) string { return v.Detail.(*racketgame.Detail).Format }

// A step is one rally of a made-up match.
type step struct {
	before, after racket.Match
	winner        racket.Side
	progress      racket.Progress
}

func randomMatch(tb testing.TB, random *rand.Rand, sport racket.Sport, rules string) (steps []step) {
	tb.Helper()
	format, err := racket.ParseFormat(sport, rules)
	if err != nil {
		tb.Fatal(err)
	}
	for match := racket.NewMatch(format); !match.Over(); {
		s := step{before: match, winner: match.Server()}
		if random.IntN(100) < 38 {
			s.winner = s.winner.Other()
		}
		s.progress = match.Rally(s.winner)
		s.after = match
		steps = append(steps, s)
	}
	return steps
}

func finalScore(steps []step) string { return steps[len(steps)-1].after.Score() }

// A mistakeCount measures how often one mistake gives one fault.
type mistakeCount struct{ tried, missed, single int }

func (c *mistakeCount) add(v ruling.Verdict) {
	c.tried++
	switch len(v.Faults) {
	case 0:
		c.missed++
	case 1:
		c.single++
	}
}
