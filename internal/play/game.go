// Package play says what a game in progress and a family of games are, whatever the game.
// Each family's side of that is in a package below this one.
//
// The umpire's page runs these packages as WebAssembly, so they import little.
package play

import (
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A Game is play in progress. Files, live matches and engine matches all play through one.
type Game interface {
	// Play applies a move, a rally or an ending, and returns a spelling of it that will
	// always mean the same. A refusal is a *ruling.Fault, and changes nothing.
	Play(event string) (string, error)
	// Undo takes back the latest event. There must be one.
	Undo()
	// Latest describes the latest event. There must be one.
	Latest() Step
	// Turn is the side to move or to serve.
	Turn() ruling.Side
	// Outcome is how play stands, resignations and the like included.
	Outcome() ruling.Outcome
	// Verdict costs no more for a long game than for a short one. Its place is left to the caller.
	Verdict() ruling.Verdict
	// Record returns the record that the game started from, with the play that stands and its end.
	Record() record.Record
}

// A Step says what one event did.
type Step struct {
	// Text is the event as a person reads it: SAN for a chess move.
	Text string `json:"text"`
	// Side is the side that moved, or that gained by a rally or a penalty.
	Side ruling.Side `json:"side,omitempty"`
	// Server and Won belong to racket games. Won is the most that the event
	// won: "point", "game", "set" or "match".
	Server ruling.Side `json:"server,omitempty"`
	Won    string      `json:"won,omitempty"`
	// State is the position or score after the event.
	State string `json:"state"`
}

// A BoardGame is a game of the chess or grid family.
type BoardGame interface {
	Game
	Board() *Board
}

// A Board is what a page needs to draw a chess or grid game and take a move.
type Board struct {
	Rows   []string        `json:"rows" doc:"Top first: FEN letters, or X and O, with a dot for an empty square."`
	Turn   ruling.Side     `json:"turn,omitempty"`
	Legal  []string        `json:"legal" doc:"Moves in UCI, with a drop as N@f3, or cells."`
	Last   []string        `json:"last,omitempty" doc:"The squares of the last move."`
	Marked []string        `json:"marked,omitempty" doc:"The king in check, or the winning line."`
	Claims []ruling.Reason `json:"claims,omitempty"`

	Pockets map[ruling.Side]string `json:"pockets,omitempty" doc:"In Crazyhouse, the FEN letters of what each may drop."`
	Checks  map[ruling.Side]int    `json:"checks,omitempty" doc:"In Three-check, the checks that each side has given."`

	Forbidden []string `json:"forbidden,omitempty" doc:"The cells on which X would lose at renju."`
	Gravity   bool     `json:"gravity,omitempty"`
	Note      string   `json:"note,omitempty" doc:"Why the result is not what one might expect."`
}
