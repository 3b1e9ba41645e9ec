package rallytable

import (
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/racket"
)

func readPBP(in *read.Input, header *table.Header) error {
	sport := tennisOrPadel(in.Options)
	matches, err := rallylog.NewPBP(header, sport, rallyOptions(in.Options))
	if err != nil {
		return err
	}
	return auditEachRow(in, header, sport, matches.Audit)
}

// auditEachRow serves the tables with a racket match on each row.
func auditEachRow(in *read.Input, header *table.Header, sport racket.Sport, audit func(*table.Row) judge.Judged) error {
	// Even a row too broken to read is of that sport.
	in.DefaultTo(sport.String())
	return in.Rows(header, audit)
}

// tennisOrPadel returns the sport of a file whose notation is that of tennis.
func tennisOrPadel(options *read.Options) racket.Sport {
	if options.Defaults.Game == racket.Padel.String() {
		return racket.Padel
	}
	return racket.Tennis
}

func rallyOptions(options *read.Options) rallylog.Options {
	return rallylog.Options{Rules: options.Defaults.Rules, From: options.Defaults.From, Brief: options.Judging.Brief, Keep: options.Judging.Keep != judge.KeepNothing}
}
