package read

import (
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/racket"
)

func isPBP(in *input) bool {
	_, found := table.Sniff(in.head, rallylog.IsPBP)
	return found
}

func readPBP(in *input) error {
	header, _ := table.Sniff(in.head, rallylog.IsPBP)
	sport := tennisOrPadel(in.options)
	matches, err := rallylog.NewPBP(header, sport, rallyOptions(in.options))
	if err != nil {
		return err
	}
	return auditEachRow(in, header, sport, matches.Audit)
}

// auditEachRow serves the tables with a racket match on each row.
func auditEachRow(in *input, header *table.Header, sport racket.Sport, audit func(*table.Row) rallylog.Audited) error {
	// Even a row too broken to read is of that sport.
	options := *in.options
	options.Defaults.Game, in.options = sport.String(), &options
	return judgeEachRow(in, header, func(row *table.Row) judge.Judged { return judged(audit(row), in.options) })
}

func judged(match rallylog.Audited, options *Options) judge.Judged {
	verdict := judge.Judged{Verdict: match.Verdict}
	if match.Record != nil {
		verdict.Played = judge.Record(*match.Record, judge.Options{Brief: true, Keep: options.Judging.Keep}).Played
		verdict.Played.ID, verdict.Played.Declared = verdict.ID, verdict.Declared
	}
	return verdict
}

// tennisOrPadel returns the sport of a file whose notation is that of tennis.
func tennisOrPadel(options *Options) racket.Sport {
	if options.Defaults.Game == racket.Padel.String() {
		return racket.Padel
	}
	return racket.Tennis
}

func rallyOptions(options *Options) rallylog.Options {
	return rallylog.Options{Rules: options.Defaults.Rules, From: options.Defaults.From, Brief: options.Judging.Brief, Keep: options.Judging.Keep != judge.KeepNothing}
}
