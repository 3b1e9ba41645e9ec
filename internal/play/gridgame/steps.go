package gridgame

import (
	"slices"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/ruling"
)

// Steps are the moves of a game that has been judged.
type Steps struct {
	game *Game
	// before has how play stood before each move, once that has been asked for.
	before []standing
}

type standing struct {
	board string
	move  grid.Cell
	turn  ruling.Side
}

// Rules returns the size of the board.
func (s *Steps) Rules() string { return s.game.board.Rules().String() }

// Len counts the moves.
func (s *Steps) Len() int { return s.game.board.Played() }

// at takes the moves back on a copy of the board.
func (s *Steps) at(i int) *standing {
	if s.before == nil {
		s.before = make([]standing, s.Len())
		board := *s.game.board
		for k, move := range slices.Backward(board.Moves()) {
			board.Undo()
			s.before[k] = standing{board: board.String(), move: move, turn: board.Turn().Side()}
		}
	}
	return &s.before[i]
}

// Side returns the side that makes a move.
func (s *Steps) Side(i int) ruling.Side { return s.at(i).turn }

// AppendStep writes the cell of a move.
func (s *Steps) AppendStep(dst []byte, i int) []byte { return append(dst, s.at(i).move.String()...) }

// AppendState writes the board.
func (s *Steps) AppendState(dst []byte, moves int) []byte {
	if moves == s.Len() {
		return append(dst, s.game.board.String()...)
	}
	return append(dst, s.at(moves).board...)
}

// AppendPlay writes cells, or columns where there is gravity.
func (s *Steps) AppendPlay(dst []byte) []byte { return append(dst, s.game.Record().Play...) }
