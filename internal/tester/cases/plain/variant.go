package plain

import (
	"slices"

	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/tester/contract"
)

// Variant is one variant of chess. It has no model of its own: package variant plays the
// line, and a step changes the right answer for its end. A step that is left nil changes nothing.
type Variant struct {
	Rules variant.Rules
	// Moves is given the legal moves in UCI.
	Moves func(p *variant.Position, legal []string) []string
	// Mated judges a king in check.
	Mated func(*variant.Position) bool
}

// Implementation answers chess-moves and chess-status.
func (v Variant) Implementation() contract.Implementation {
	return contract.Implementation{
		contract.ChessMoves.Name: contract.ChessMoves.Implement(func(line contract.Line) ([]string, error) {
			moves, err := contract.ChessMoves.Rules(line)
			if err == nil && v.Moves != nil && line.Variant == v.Rules.String() {
				moves = v.Moves(endOf(line), moves)
				slices.Sort(moves)
			}
			return moves, err
		}),
		contract.ChessStatus.Name: contract.ChessStatus.Implement(func(line contract.Line) (contract.Status, error) {
			status, err := contract.ChessStatus.Rules(line)
			if status.Check && v.Mated != nil && line.Variant == v.Rules.String() {
				status.Checkmate = v.Mated(endOf(line))
			}
			return status, err
		}),
	}
}

// endOf takes a line of a variant that the contract has accepted.
func endOf(line contract.Line) *variant.Position {
	position, _ := line.Position()
	_, end := position.Unwrap()
	return end
}
