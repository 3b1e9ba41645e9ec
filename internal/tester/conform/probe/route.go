package probe

import "github.com/referee/referee/chess"

// maxRoutePlies is how long a game may take to reach a setup.
const maxRoutePlies = 70

// playTo plays from the usual start until the pieces of a setup stand on their squares, with its side
// to move and the lines between them open. Other pieces stay on the board. It is nil if that was not reached.
func playTo(rng random, target setup) *chess.Game {
	game, open := chess.NewGame(chess.Start()), squaresToOpen(target)
	isReached := func(p *chess.Position) bool {
		for square, piece := range target.Board {
			if piece != chess.NoPiece && p.PieceAt(chess.Square(square)) != piece {
				return false
			}
		}
		return p.Turn() == target.Turn && p.Occupied()&open == 0
	}
	for p := game.Position(); !isReached(p); {
		plan, ok := planFor(p, &target, open)
		if !ok || game.Plies() == maxRoutePlies {
			return nil
		}
		move := weighted(rng, p.LegalMoves(), func(m chess.Move) int {
			weight := plan.weight(p, m)
			if weight == 0 {
				return 0
			}
			// A check would drive a king from its place, so only the last move may give one.
			if after := p.After(m); after.IsCheck() && !isReached(&after) {
				return 0
			}
			return weight
		})
		if move == (chess.Move{}) {
			return nil
		}
		game.Push(move)
	}
	return game
}

// squaresToOpen returns the squares that must be empty for a setup to work: those in front of a pawn on its starting
// rank, and those between a piece and a king or a castling's path.
func squaresToOpen(target setup) chess.SquareSet {
	var occupied, targets chess.SquareSet
	for square, piece := range target.Board {
		if piece != chess.NoPiece {
			occupied |= 1 << square
		}
		if piece.Role() == chess.King {
			targets |= 1 << square
		}
	}
	for rook := range target.CastlingRooks.All() {
		targets |= 0x7e << (rook &^ 7)
	}
	open := target.open
	for from := range occupied.All() {
		switch piece := target.Board[from]; piece.Role() {
		case chess.Pawn:
			if from.Rank() == 1+5*int(piece.Color()) {
				open |= ahead(piece.Color(), from.Set()|ahead(piece.Color(), from.Set()))
			}
		case chess.Bishop, chess.Rook, chess.Queen:
			for to := range (chess.Attacks(piece, from, 0) & targets).All() {
				open |= between(from, to)
			}
		}
	}
	return open &^ occupied
}

func ahead(color chess.Color, squares chess.SquareSet) chess.SquareSet {
	if color == chess.White {
		return squares << 8
	}
	return squares >> 8
}

// between returns the squares between two that share a rank, file or diagonal.
func between(a, b chess.Square) chess.SquareSet {
	slider := pieceOf('B')
	if a.File() == b.File() || a.Rank() == b.Rank() {
		slider = pieceOf('R')
	}
	return chess.Attacks(slider, a, b.Set()) & chess.Attacks(slider, b, a.Set())
}
