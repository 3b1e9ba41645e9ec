package catalogue

import (
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(atomicTouchingKingsCase) }

func atomicTouchingKingsCase() Case {
	return Case{
		ID:       "atomic-touching-kings",
		Group:    "atomic",
		Contract: contract.ChessMoves.Contract,
		Title:    "In Atomic a king may not take shelter beside the other",

		Symptom: `A king may not step next to the enemy king if a rook attacks that square.`,
		Cause: `Check is tested as in chess. In Atomic, taking a king that touches your own would explode both, so
			it is not attacked there.`,
		Repair: `A king that stands next to the enemy king is never in check.`,
		DeadEnd: `Dropping the test while the kings already touch. The move that first brings them together is still
			refused.`,
		Impact:    `Clinging to the other king is the standard defence in an Atomic ending.`,
		Scope:     `The king's own steps.`,
		Reference: "https://github.com/pychess/pychess/pull/1357",

		Failure: plain.Variant{Rules: variant.Atomic, Moves: attackedBesideTheKing}.Implementation(),
		Attempt: plain.Variant{Rules: variant.Atomic, Moves: unlessAlreadyTouching}.Implementation(),
		Rules:   []string{"chess/variant.atomic.kingAttackers"},
		Variants: legalMoves(
			chessFixture{"the king steps up to the other", "atomic 8/8/4k3/r7/4K3/8/8/8 w - - 0 1", "",
				"e4d3 e4d4 e4d5 e4e3 e4e5 e4f3 e4f4 e4f5"},
			chessFixture{"it stays beside the other", "atomic 8/8/r3k3/4K3/8/8/8/8 w - - 0 1", "",
				"e5d4 e5d5 e5d6 e5e4 e5f4 e5f5 e5f6"},
			chessFixture{"the kings are far apart", "atomic 7k/8/8/r7/4K3/8/8/8 w - - 0 1", "",
				"e4d3 e4d4 e4e3 e4f3 e4f4"},
		),
	}
}

// attackedBesideTheKing keeps the king off every square that a piece attacks.
func attackedBesideTheKing(p *variant.Position, legal []string) []string {
	return slices.DeleteFunc(legal, func(uci string) bool {
		from, _ := chess.ParseSquare(uci[:2])
		to, _ := chess.ParseSquare(uci[2:4])
		for square := range p.Occupied().All() {
			piece := p.PieceAt(square)
			attacks := chess.Attacks(piece, square, p.Occupied()&^from.Set()).Has(to)
			if attacks && piece.Color() != p.Turn() && piece.Role() != chess.King {
				return p.PieceAt(from).Role() == chess.King
			}
		}
		return false
	})
}

// unlessAlreadyTouching looks at the board before the move.
func unlessAlreadyTouching(p *variant.Position, legal []string) []string {
	king := p.Pieces(p.Turn(), chess.King).First()
	if chess.Attacks(p.PieceAt(king), king, 0)&p.Pieces(p.Turn().Other(), chess.King) != 0 {
		return legal
	}
	return attackedBesideTheKing(p, legal)
}
