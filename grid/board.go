package grid

import (
	"iter"
	"math/bits"

	"github.com/referee/referee/ruling"
)

// A Board is a game under way, with its moves so that they can be taken back. It holds no slices or maps, so a copy
// of the value is an independent game. Methods that change nothing may be called from several goroutines at once.
type Board struct {
	rules  Rules
	stones [2]stones
	filled int
	turn   Mark
	end    ending
	// foulCell is the forbidden move, when end is lostByFoul.
	foulCell Cell
	// declared is the outcome when end is declared.
	declared ruling.Outcome
	played   int
	// history has room for a pass before every stone.
	history [2 * MaxSize * MaxSize]struct{ col, row int8 }
}

// An ending says whether the game is over, and how.
type ending uint8

const (
	inPlay ending = iota
	wonByLine
	lostByFoul
	boardFull
	bothPassed
	declared
)

// NewBoard returns an empty board with X to move.
func NewBoard(rules Rules) *Board { return &Board{rules: rules, turn: X} }

// Rules returns the rules that the board is played by.
func (b *Board) Rules() Rules { return b.rules }

// At returns what a cell holds. A cell off the board is Empty.
func (b *Board) At(c Cell) Mark {
	switch {
	case !b.rules.contains(c):
		return Empty
	case b.of(X).has(c):
		return X
	case b.of(O).has(c):
		return O
	}
	return Empty
}

// Turn returns the mark that moves next, which is Empty once the game is over.
func (b *Board) Turn() Mark {
	if b.end != inPlay {
		return Empty
	}
	return b.turn
}

// Outcome returns how play stands. A line on the last cell is a win, not a draw.
func (b *Board) Outcome() ruling.Outcome {
	switch b.end {
	case wonByLine:
		return ruling.WonBy(b.turn.other().Side(), ByLine)
	case lostByFoul:
		return ruling.WonBy(ruling.O, ByFoul)
	case boardFull:
		return ruling.Drawn(FullBoard)
	case bothPassed:
		return ruling.Drawn(TwoPasses)
	case declared:
		return b.declared
	}
	return ruling.InPlay()
}

// Play puts the next mark on a cell. With gravity, that must be the lowest empty
// cell of its column. A move that renju forbids is played, and loses: ask
// [Board.Forbidden] first to refuse it instead. Gomoku and renju also take [Pass].
func (b *Board) Play(c Cell) error {
	if b.end != inPlay || !b.vacant(c) || b.rules.gravity && c.Row != b.height(c.Col) {
		if c == Pass && b.end == inPlay && b.rules.passes {
			b.pass()
			return nil
		}
		return b.refusal(c)
	}
	mover := b.turn
	var forbidden ruling.Code
	if b.rules.fouls && mover == X {
		forbidden = b.foulAt(c).code
		if forbidden == ruling.LimitExceeded {
			return b.explainFoul(c)
		}
	}
	b.of(mover).flip(c)
	b.filled++
	b.endTurn(c)
	switch {
	case b.completes(mover, c):
		b.end = wonByLine
	case forbidden != "":
		b.end, b.foulCell = lostByFoul, c
	case b.isFull():
		b.end = boardFull
	}
	return nil
}

// pass draws the game if the last move was a pass too, by section 10.3 of the RIF's rules.
func (b *Board) pass() {
	if b.played > 0 && b.move(b.played-1) == Pass {
		b.end = bothPassed
	}
	b.endTurn(Pass)
}

func (b *Board) endTurn(move Cell) {
	b.history[b.played].col, b.history[b.played].row = int8(move.Col), int8(move.Row)
	b.played++
	b.turn = b.turn.other()
}

// Declare ends the game in a way that is no move, such as a resignation, a flag fall or an agreed draw.
// It refuses an outcome that only the board can give.
func (b *Board) Declare(outcome ruling.Outcome) error {
	if b.end != inPlay {
		return b.gameOver()
	}
	if err := outcome.CheckDeclared(ruling.X, ruling.O); err != nil {
		return err
	}
	b.end, b.declared = declared, outcome
	return nil
}

// Undo takes back the ending that was declared, or else the last move. It reports whether there was either.
// The marks of a diagram are not moves.
func (b *Board) Undo() bool {
	if b.end == declared {
		b.end, b.declared = inPlay, ruling.Outcome{}
		return true
	}
	if b.played == 0 {
		return false
	}
	b.played--
	b.turn, b.end = b.turn.other(), inPlay
	if move := b.move(b.played); move != Pass {
		b.of(b.turn).flip(move)
		b.filled--
	}
	return true
}

// Played returns the number of moves made since the board was started or parsed.
func (b *Board) Played() int { return b.played }

// Moves returns the moves made since the board was started or parsed, in order.
// Any of them may be [Pass].
func (b *Board) Moves() []Cell {
	moves := make([]Cell, b.played)
	for i := range moves {
		moves[i] = b.move(i)
	}
	return moves
}

// LegalMoves returns the legal moves other than [Pass], column by column from a1. The list is empty only when the
// game is over. Renju's forbidden moves are left out, unless X has no other move.
func (b *Board) LegalMoves() []Cell { return b.AppendLegalMoves(nil) }

// AppendLegalMoves is LegalMoves for a buffer.
func (b *Board) AppendLegalMoves(moves []Cell) []Cell {
	if b.end != inPlay {
		return moves
	}
	start := len(moves)
	for col := range b.rules.width {
		for free := ^b.column(col) & (1<<b.rules.height - 1); free != 0; free &= free - 1 {
			moves = append(moves, Cell{col, bits.TrailingZeros32(free)})
			if b.rules.gravity {
				break
			}
		}
	}
	if !b.rules.fouls || b.turn != X {
		return moves
	}
	allowed := moves[:start]
	for _, c := range moves[start:] {
		if b.foulAt(c).code == "" {
			allowed = append(allowed, c)
		}
	}
	if len(allowed) == start {
		return moves
	}
	return allowed
}

func (b *Board) of(m Mark) *stones { return &b.stones[(m-X)&1] }

func (b *Board) move(i int) Cell { return Cell{int(b.history[i].col), int(b.history[i].row)} }

func (b *Board) isFull() bool { return b.filled == b.rules.width*b.rules.height }

// column has a bit for each row that is taken.
func (b *Board) column(col int) uint32 { return b.of(X)[upward][col] | b.of(O)[upward][col] }

// height returns the lowest empty row of a column.
func (b *Board) height(col int) int { return bits.TrailingZeros32(^b.column(col)) }

func (b *Board) vacant(c Cell) bool {
	return b.rules.contains(c) && b.column(c.Col)>>(c.Row&31)&1 == 0
}

// cellsOf yields the cells that hold a mark, row by row from a1.
func (b *Board) cellsOf(m Mark) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range b.rules.height {
			for word := b.of(m)[across][row]; word != 0; word &= word - 1 {
				if !yield(Cell{bits.TrailingZeros32(word), row}) {
					return
				}
			}
		}
	}
}
