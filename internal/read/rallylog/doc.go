// Package rallylog audits tables of racket matches against the rules. There are three kinds of table.
//
//   - [Results] has a final score on each row (results*.go).
//   - [PBP] has a whole match of tennis on each row, with a letter for each point (pbp*.go).
//   - [Table] has a rally on each row. It gathers the rows of each [Match], whose layout is that of the Grand Slam
//     files, of the Match Charting Project, or one that the user names. A rallyWalker then checks them (rally*.go).
//
// The points of a match are called its log, and to walk a log is to play it with the scorer. A log is walked under
// each real format in turn, and the one that fits best is kept. Where the log disagrees with the rules, the walk
// reports one fault, tries a repair for each likely cause, and goes on with the one that explains the most of what
// follows (recover.go). Repairs only serve to find later faults: [Match.Mend] alone changes a row.
package rallylog

import "github.com/referee/referee/ruling"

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
