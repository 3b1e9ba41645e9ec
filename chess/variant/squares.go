package variant

import "github.com/referee/referee/chess"

const (
	rank1       chess.SquareSet = 0xff
	rank8                       = rank1 << 56
	backRanks                   = rank1 | rank8
	darkSquares chess.SquareSet = 0xaa55aa55aa55aa55
)

// rankFor returns the nth rank from a side's end of the board, counting from 1.
func rankFor(side chess.Color, n int) chess.SquareSet {
	return rank1 << (8 * ((n - 1) ^ 7*int(side&1)))
}

// emptyBoardTable is indexed by piece and square.
var emptyBoardTable = func() (all [16][64]chess.SquareSet) {
	for piece := range chess.Piece(16) {
		for square := range chess.Square(64) {
			all[piece][square] = chess.Attacks(piece, square, 0)
		}
	}
	return all
}()

// emptyBoardAttacks is a cheap test before [chess.Attacks].
func emptyBoardAttacks(side chess.Color, role chess.Role, from chess.Square) chess.SquareSet {
	return emptyBoardTable[chess.PieceOf(side, role)&15][from&63]
}

func neighbours(square chess.Square) chess.SquareSet {
	return emptyBoardAttacks(chess.White, chess.King, square)
}
