package repair

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/record"
)

// After a game on an electronic board, the arbiter sets both kings in the centre to enter the result.
// The board may record that as moves.

const signalled = "electronic boards signal the result by kings set in the centre"

// centralKing matches a king's move to one of the four middle squares, with no capture.
var centralKing = lazy.Regexp(`^[K♔♚](?:[a-h][1-8]-?)?([de][45])\+?$`)

// signalSquares returns the squares of the last moves, at most two, that put a king in the centre.
func (s *sheet) signalSquares() (squares []chess.Square) {
	for i := len(s.entries) - 1; i >= 0 && len(squares) < 2; i-- {
		found := centralKing().FindStringSubmatch(s.entries[i].text)
		if found == nil {
			break
		}
		square, _ := chess.ParseSquare(found[1])
		squares = append(squares, square)
	}
	return squares
}

func (f *finder) tryDroppingSignal() {
	count := len(f.signalSquares())
	if at := len(f.entries) - count; at <= f.fault() {
		if e := f.try(at, count); e != nil {
			e.kind, e.slip, e.why = ExtraMoves, resultSignal, signalled
		}
	}
}

// signalsResult reports whether the last two moves put the kings on the squares that mean the game's result.
// Two light squares mean that White won, two dark ones that Black won, and one of each a draw.
func (s *sheet) signalsResult() bool {
	squares := s.signalSquares()
	if len(squares) < 2 || squares[0] == squares[1] {
		return false
	}
	light := 0
	for _, square := range squares {
		light += (square.File() + square.Rank()) % 2
	}
	return s.Result == [...]record.Score{"0-1", "1/2-1/2", "1-0"}[light]
}
