package rallytable

import (
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/racket"
)

// sniffResults needs to be told the sport, but for the tables of the tennis tours.
func sniffResults(in *read.Input) (*table.Header, bool) {
	if _, isRacket := racket.SportNamed(in.Options.Defaults.Game); isRacket {
		return table.Sniff(in.Head, func(h *table.Header) bool { return rallylog.IsResults(h) && !h.Has("play") })
	}
	return table.Sniff(in.Head, rallylog.IsTourResults)
}

func auditResults(in *read.Input, header *table.Header, column string) error {
	sport, isRacket := racket.SportNamed(in.Options.Defaults.Game)
	if !isRacket {
		sport = racket.Tennis
	}
	results, err := rallylog.NewResults(header, column, sport, rallyOptions(in.Options))
	if err != nil {
		return err
	}
	return auditEachRow(in, header, sport, results.Audit)
}
