package probe

import "github.com/referee/referee/chess"

// A plan says which piece is to go to which square of a setup, from one position.
type plan struct {
	// arrived has the pieces that are in place, and chosen has those and the ones on their way.
	arrived, chosen chess.SquareSet
	// nearer has, for each piece on its way, the squares that are fewer moves from its goal.
	nearer [64]chess.SquareSet
	// clear has the squares that other pieces must leave.
	clear chess.SquareSet
}

// planFor gives each empty place of a setup the nearest piece of its kind. It reports false if there is none.
func planFor(p *chess.Position, target *setup, open chess.SquareSet) (*plan, bool) {
	plan := &plan{clear: open}
	var goals chess.SquareSet
	for square, piece := range target.Board {
		switch {
		case piece == chess.NoPiece:
		case p.PieceAt(chess.Square(square)) == piece:
			plan.arrived |= 1 << square
		default:
			goals |= 1 << square
		}
	}
	plan.chosen = plan.arrived
	plan.clear |= goals
	for goal := range goals.All() {
		piece := target.Board[goal]
		if !plan.choose(p, piece, goal, p.Occupied()) && !plan.choose(p, piece, goal, 0) {
			return nil, false
		}
	}
	return plan, true
}

// choose finds the nearest free piece that can reach a goal, by searching backwards from the goal. It reports
// whether there is one. With no obstacles given, it also finds a piece whose way is blocked for now.
func (plan *plan) choose(p *chess.Position, piece chess.Piece, goal chess.Square, obstacles chess.SquareSet) bool {
	color := piece.Color()
	free := p.Pieces(color, piece.Role()) &^ plan.chosen
	enemies := obstacles & p.ByColor(color.Other()) &^ plan.chosen
	for seen, latest := goal.Set(), goal.Set(); latest != 0; seen |= latest {
		var origins chess.SquareSet
		for to := range latest.All() {
			switch {
			case piece.Role() != chess.Pawn:
				origins |= chess.Attacks(piece, to, obstacles)
			case enemies.Has(to):
				origins |= chess.Attacks(chess.PieceOf(color.Other(), chess.Pawn), to, 0)
			default:
				origins |= ahead(color.Other(), to.Set())
			}
		}
		if found := origins & free; found != 0 {
			plan.chosen |= found.First().Set()
			plan.nearer[found.First()] = seen
			if piece.Role() == chess.Pawn && obstacles == 0 {
				plan.clear |= seen
			}
			return true
		}
		latest = origins &^ seen &^ (obstacles &^ enemies)
	}
	return false
}

// weight is highest for a move that brings a piece nearer, and zero for one that undoes something.
func (plan *plan) weight(p *chess.Position, m chess.Move) int {
	from, to := m.From(), m.To()
	isPawn := p.PieceAt(from).Role() == chess.Pawn
	switch {
	case plan.arrived.Has(from), plan.chosen.Has(to), m.IsCastling(), m.IsEnPassant():
		return 0
	case plan.nearer[from].Has(to):
		return 2000
	case plan.chosen.Has(from) && isPawn:
		return 0
	case plan.clear.Has(from) && (isPawn || !plan.clear.Has(to)), plan.clear.Has(to) && p.IsCapture(m):
		return 400
	case plan.clear.Has(to), plan.chosen.Has(from):
		return 1
	case chess.Attacks(p.PieceAt(from), to, p.Occupied())&plan.clear&p.ByColor(p.Turn().Other())&^plan.chosen != 0:
		return 60 // it can take a piece that is in the way
	case p.IsCapture(m),
		isPawn && chess.Attacks(pieceOf('K'), from, 0)&plan.chosen&^plan.arrived&p.ByColor(p.Turn()) != 0:
		return 40 // it thins the board, or lets a piece out
	}
	return 4
}
