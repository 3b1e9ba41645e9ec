package play

import (
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A Family is a group of games that share a rules package and a notation.
type Family interface {
	// Name is that of the family, and Games lists the names of its games.
	Name() string
	Games() []string
	Sides() record.Sides
	// Start returns the game at a record's start. It does not read the play.
	Start(record.Record) (Game, error)
}

// A Judge is a Family that rules on whole records itself. Chess does not, since its records are PGN.
type Judge interface {
	// Judge plays a record once. If brief, a verdict with no faults has no state or detail.
	// The Steps are nil if the record cannot start, and may be so unless keep asks for them.
	Judge(claimed record.Record, brief, keep bool) (ruling.Verdict, Steps)
}

// Steps are the moves or rallies of a record that were accepted. Conditions, tables and writers
// read them, so that none has to play the record again. Steps count from 0.
type Steps interface {
	// Rules spells out the match format or the board's size. Chess has none.
	Rules() string
	Len() int
	// Side is the side that moved, or that gained by a rally or a penalty. It may be none.
	Side(i int) ruling.Side
	// AppendStep writes one step as a person reads it.
	AppendStep(dst []byte, i int) []byte
	// AppendState writes the position or score after so many steps.
	AppendState(dst []byte, steps int) []byte
	// AppendPlay writes all the steps in their family's standard notation.
	AppendPlay(dst []byte) []byte
}
