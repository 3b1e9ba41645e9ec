// Package rallylog audits tables of racket matches that state the score: a result or
// a match in pbp notation on each row, or a rally on each row.
//
// A log is walked under each real format in turn, and the one that fits best is
// kept. Where the log and the rules part, the walk reports one fault, tries each
// likely cause, and goes on with the one that explains the most of what follows.
package rallylog

import (
	"github.com/referee/referee/ruling"
)

// The faults that only this package gives.
const (
	ScoreMismatch    ruling.Code = "score-mismatch"
	ServerMismatch   ruling.Code = "server-mismatch"
	BoundaryMismatch ruling.Code = "boundary-mismatch"
	CountMismatch    ruling.Code = "count-mismatch"
)

const (
	// MaxRallies is the most rows in one match, or characters in its pbp.
	MaxRallies = 10_000
	// MaxFaults is the most faults reported for one match.
	MaxFaults = 100
)

// Options are what the user has said about every match in a file.
type Options struct {
	// Rules, if given, is the format, and none is inferred.
	Rules string
	From  string
	// Brief allows State and Detail to be left out of a verdict with no faults.
	Brief bool
	// Keep asks for the record and the steps of each match, valid or not.
	Keep bool
}

// needsOnlyFaults reports whether a match with no faults can be walked without counting or keeping anything.
func (o Options) needsOnlyFaults() bool { return o.Brief && !o.Keep }
