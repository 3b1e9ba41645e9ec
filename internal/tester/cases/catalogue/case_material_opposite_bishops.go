package catalogue

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(materialOppositeBishopsCase) }

func materialOppositeBishopsCase() Case {
	return Case{
		ID:       "material-opposite-bishops",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Bishops on opposite colours are a draw",

		Symptom: `With a bishop each, on opposite colours, the game is ended as a draw.`,
		Cause: `Bishop against bishop is taken for a draw whatever their squares. On opposite colours one bishop can
			wall in its own king while the other mates.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Taking a square's colour from whether its number is even. On a board eight wide that tells the
			file, not the colour.`,
		Impact:    `A game that can still be won is ended, and a win on time becomes a draw.`,
		Scope:     `Material alone. A position that is dead because its pawns are locked is not judged.`,
		Reference: "https://github.com/chesskit-app/chesskit-swift/pull/27",

		Failure: plain.Chess{Insufficient: anyBishopEach}.Implementation(),
		Attempt: plain.Chess{Insufficient: colorBySquareNumber}.Implementation(),
		Rules:   []string{"chess.Position.IsInsufficientMaterial"},
		Variants: statuses(
			chessFixture{"opposite colours, on one rank", "4k3/8/8/8/8/8/8/2B1Kb2 w - - 0 1", "", ""},
			chessFixture{"opposite colours, on one file", "2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1", "", ""},
			chessFixture{"one colour", "4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1", "", "insufficient"},
		),
	}
}

// anyBishopEach does not look at their squares.
func anyBishopEach(b *plain.Board) bool {
	knights, bishops, onlyMinors := b.Material()
	return b.Insufficient() || onlyMinors && knights == 0 && bishops.Count() == 2 && b.Ours(chess.Bishop).Count() == 1
}

// colorBySquareNumber needs the file plus the rank.
func colorBySquareNumber(b *plain.Board) bool {
	knights, bishops, onlyMinors := b.Material()
	var onColor [2]int
	for square := range bishops.All() {
		onColor[square%2]++
	}
	return onlyMinors && ((knights|bishops).Count() <= 1 || knights == 0 && min(onColor[0], onColor[1]) == 0)
}
