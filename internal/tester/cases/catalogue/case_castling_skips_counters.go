package catalogue

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingSkipsCountersCase) }

func castlingSkipsCountersCase() Case {
	return Case{
		ID:       "castling-skips-counters",
		Group:    "move-number",
		Contract: contract.ChessFEN.Contract,
		Title:    "Castling does not advance the counters",

		Symptom: `After Black castles, the FEN has the clock and the move number of the position before.`,
		Cause:   `Castling is made by a routine of its own, which returns before the counters are updated.`,
		Repair:  `End every turn in one place, whatever the kind of move.`,
		DeadEnd: `Adding the clock to that routine. The move number is still passed over, which shows only when
			Black castles.`,
		Impact:    `Every later FEN of the game is a move behind.`,
		Scope:     `The two counters. Castling itself is right here.`,
		Reference: "https://github.com/chesslablab/php-chess/issues/763",

		Failure: plain.Chess{ClockAfter: clockStandsForCastling, MoveNumber: numberStandsForCastling}.Implementation(),
		Attempt: plain.Chess{MoveNumber: numberStandsForCastling}.Implementation(),
		Rules:   []string{"chess.Position.Apply", "chess.Position.endTurn"},
		Variants: fens(
			chessFixture{"White castles", "4k2r/8/8/8/8/8/8/4K2R w Kk - 2 5", "e1g1",
				"4k2r/8/8/8/8/8/8/5RK1 b k - 3 5"},
			chessFixture{"Black castles", "4k2r/8/8/8/8/8/8/4K2R b Kk - 2 5", "e8g8",
				"5rk1/8/8/8/8/8/8/4K2R w K - 3 6"},
			chessFixture{"the king takes one step", "4k2r/8/8/8/8/8/8/4K2R b Kk - 2 5", "e8f8",
				"5k1r/8/8/8/8/8/8/4K2R w K - 3 6"},
		),
	}
}

// clockStandsForCastling leaves the clock as it was.
func clockStandsForCastling(b *plain.Board, m plain.Move) int {
	if m.Castling != nil {
		return b.Clock
	}
	return b.ClockAfter(m)
}

// numberStandsForCastling counts Black's other moves.
func numberStandsForCastling(g *plain.Game) int {
	number := g.FirstNumber
	for i, m := range g.Moves {
		if g.Boards[i].Turn == chess.Black && m.Castling == nil {
			number++
		}
	}
	return number
}
