package read

import (
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/racket"
)

// sniffResults needs to be told the sport, but for the tables of the tennis tours.
func sniffResults(in *input) (*table.Header, bool) {
	if _, isRacket := racket.SportNamed(in.options.Defaults.Game); isRacket {
		return table.Sniff(in.head, func(h *table.Header) bool { return rallylog.IsResults(h) && !h.Has("play") })
	}
	return table.Sniff(in.head, rallylog.IsTourResults)
}

func isResultTable(in *input) bool {
	_, found := sniffResults(in)
	return found
}

func readResultTable(in *input) error {
	header, _ := sniffResults(in)
	return auditResults(in, header, "score")
}

func auditResults(in *input, header *table.Header, column string) error {
	sport, isRacket := racket.SportNamed(in.options.Defaults.Game)
	if !isRacket {
		sport = racket.Tennis
	}
	results, err := rallylog.NewResults(header, column, sport, rallyOptions(in.options))
	if err != nil {
		return err
	}
	return auditEachRow(in, header, sport, results.Audit)
}
