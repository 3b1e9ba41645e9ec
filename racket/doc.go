// Package racket scores tennis, padel, table tennis, badminton, squash and
// pickleball, in singles and doubles, with one scorer whose formats are data.
//
// A [Format] comes from a TODS format code or the name of a preset. A [Match]
// takes one [Event] at a time, and after each knows the score, the next serve,
// what is due before it, what is at stake and what the umpire says. [Stats]
// keeps the figures beside it.
//
// A Match is a small comparable value with no pointers in it. To undo, keep a
// copy; to correct an earlier rally, [Replay] the corrected events.
//
// Every refusal is a [*ruling.Fault], and leaves the match unchanged.
package racket

import "github.com/referee/referee/ruling"

// The faults that only this package gives.
const (
	// InvalidPoint is a character of a rally log that names neither side.
	InvalidPoint ruling.Code = "invalid-point"
	// InvalidEvent is an event that cannot happen in this sport or at this score.
	InvalidEvent ruling.Code = "invalid-event"
)

// The ways in which a match ends.
const (
	Completed  ruling.Reason = "completed"
	Retirement ruling.Reason = "retirement"
	WalkedOver ruling.Reason = "walkover"
	Defaulted  ruling.Reason = "default"
)
