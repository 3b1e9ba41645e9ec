package grid

import (
	"fmt"
	"slices"

	"github.com/referee/referee/ruling"
)

// refusal works out why Play would not take a move.
func (b *Board) refusal(c Cell) *ruling.Fault {
	r := &b.rules
	switch {
	case b.end != inPlay:
		return b.gameOver()
	case c == Pass:
		return ruling.Errorf(ruling.Syntax, "a player cannot pass in %s", r.game)
	case r.gravity && r.contains(Cell{c.Col, 0}) && b.height(c.Col) == r.height:
		return withCells(ruling.Errorf(ColumnFull, "column %d is full", c.Col+1), Cell{c.Col, r.height - 1})
	case !r.contains(c):
		return r.offBoard(c.String())
	case b.At(c) != Empty:
		return withCells(ruling.Errorf(Occupied, "%s is already taken by %s%s", c, b.At(c), b.takenAt(c)), c)
	}
	landing := Cell{c.Col, b.height(c.Col)}
	fault := ruling.Errorf(Floating, "%s has nothing under it: a disc in that column falls to %s", c, landing)
	return withCells(fault, c, landing)
}

func (r *Rules) offBoard(name string) *ruling.Fault {
	return ruling.Errorf(OffBoard, "%s is off the board, which runs from a1 to %s", name,
		Cell{r.width - 1, r.height - 1})
}

// takenAt says which move took a cell, if a move did.
func (b *Board) takenAt(c Cell) string {
	if i := slices.Index(b.Moves(), c); i >= 0 {
		return fmt.Sprintf(", at move %d", i+1)
	}
	return ""
}

func (b *Board) gameOver() *ruling.Fault {
	switch b.end {
	case wonByLine:
		winner := b.turn.other()
		line := b.winningRuns(winner)[0]
		fault := ruling.Errorf(ruling.GameOver, "the game is over: %s has won with the line %s", winner, line)
		return withCells(fault, line.cells()...)
	case lostByFoul:
		fault := ruling.Errorf(ruling.GameOver, "the game is over: X has lost by a foul on %s", b.foulCell)
		return withCells(fault, b.foulCell)
	case declared:
		return ruling.Errorf(ruling.GameOver, "the game is over: %s", b.declared)
	case bothPassed:
		return ruling.Errorf(ruling.GameOver, "the game is over: both sides have passed, and it is a draw")
	}
	return ruling.Errorf(ruling.GameOver, "the game is over: the board is full, and it is a draw")
}
