// Package grid rules on games of k in a row: tic-tac-toe, m,n,k games, Connect
// Four, gomoku and renju, on boards of up to 26 by 26.
//
// [ParseRules] names a game. [NewBoard] starts it, or [ParseBoard] takes it up
// from a diagram, and [Board.Play] judges each move in constant time with no
// allocation. X always moves first; in gomoku and renju, X is Black.
//
// Every refusal is a [*ruling.Fault], and leaves the board unchanged.
package grid

import "github.com/referee/referee/ruling"

// The reasons for which a game ends.
const (
	ByLine    ruling.Reason = "line"
	ByFoul    ruling.Reason = "foul"
	FullBoard ruling.Reason = "full-board"
	TwoPasses ruling.Reason = "two-passes"
)

// The codes for a move that is refused.
const (
	Occupied   ruling.Code = "occupied"
	OffBoard   ruling.Code = "off-board"
	ColumnFull ruling.Code = "column-full"
	Floating   ruling.Code = "floating"
)

// The codes for the moves that renju forbids to X, and that lose the game.
const (
	Overline    ruling.Code = "overline"
	DoubleFour  ruling.Code = "double-four"
	DoubleThree ruling.Code = "double-three"
)
