package catalogue

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(materialSameColorBishopsCase) }

func materialSameColorBishopsCase() Case {
	return Case{
		ID:       "material-same-color-bishops",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Bishops on one colour are not a draw",

		Symptom: `With a bishop each, both on dark squares, the game goes on.`,
		Cause: `The draws are a list of piece counts: bare kings, and one bishop or knight. Counts do not show the
			colour of a square.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Adding a bishop each on one colour to the list. After a promotion there can be three, or two on
			one side.`,
		Impact:    `The game cannot be won, and yet a player can lose it on time.`,
		Scope:     `Material alone. A position that is dead because its pawns are locked is not judged.`,
		Reference: "https://github.com/niklasf/python-chess/issues/634",

		Failure: plain.Chess{Insufficient: oneMinorAtMost}.Implementation(),
		Attempt: plain.Chess{Insufficient: orABishopEach}.Implementation(),
		Rules:   []string{"chess.Position.IsInsufficientMaterial"},
		Variants: statuses(
			chessFixture{"a bishop each on dark squares", "4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1", "", "insufficient"},
			chessFixture{"three bishops on dark squares", "4kb2/8/8/8/8/4B3/8/2B1K3 w - - 0 1", "", "insufficient"},
			chessFixture{"a bishop on each colour", "4k3/8/8/8/8/8/8/2B1KB2 w - - 0 1", "", ""},
		),
	}
}

// orABishopEach adds one more row to the list.
func orABishopEach(b *plain.Board) bool {
	knights, bishops, onlyMinors := b.Material()
	oneEach := bishops.Count() == 2 && b.Ours(chess.Bishop).Count() == 1
	return oneMinorAtMost(b) || onlyMinors && knights == 0 && oneEach && (bishops&plain.DarkSquares).Count() != 1
}

// oneMinorAtMost only counts.
func oneMinorAtMost(b *plain.Board) bool {
	knights, bishops, onlyMinors := b.Material()
	return onlyMinors && (knights|bishops).Count() <= 1
}
