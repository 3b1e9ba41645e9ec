package pgn

import (
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/record"
)

// An Eval is an engine's opinion of the position after a move. Positive is good for White.
type Eval struct {
	// Centipawns holds if Mate is 0.
	Centipawns int
	// Mate is the number of moves in which White mates or, if negative, Black.
	Mate int
}

// Clock returns the time that the mover has left, from "[%clk 0:02:31.5]" or an
// engine's "tl=" field. It reports false if no comment gives one that can be read.
func (n *Node) Clock() (time.Duration, bool) {
	for _, comment := range n.Comments {
		if left, ok := new(record.Clocks).Left(comment); ok {
			return left, true
		}
	}
	return 0, false
}

// Eval returns the evaluation in "[%eval 0.17]" or "[%eval #-3]", in TCEC's
// "wv=" field, or at the start of a comment by cutechess or fastchess, "+0.44/12".
// The last is from the mover's side, which is why it takes the mover.
//
// It reports false if no comment gives one that can be read, and for a mate
// that is already on the board.
func (n *Node) Eval(mover chess.Color) (Eval, bool) {
	for _, comment := range n.Comments {
		if eval, ok := record.EvalIn(comment, mover == chess.Black); ok {
			return Eval(eval), true
		}
	}
	return Eval{}, false
}
