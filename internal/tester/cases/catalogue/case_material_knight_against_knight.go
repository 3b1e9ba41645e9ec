package catalogue

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(materialKnightAgainstKnightCase) }

func materialKnightAgainstKnightCase() Case {
	return Case{
		ID:       "material-knight-against-knight",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Knight against knight is a draw",

		Symptom: `With a knight each the game is ended as a draw, even on a board that shows mate.`,
		Cause: `Each side's material is judged alone, and a lone knight cannot mate a lone king. The other side's
			piece can take its own king's last square.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Making an exception for two knights. Knight against bishop can end in mate in the same way.`,
		Impact: `The laws ask whether mate is possible, not whether it can be forced. The result of a game lost on
			time depends on it.`,
		Scope:     `Material alone. A position that is dead because its pawns are locked is not judged.`,
		Reference: "https://github.com/bhlangonijr/chesslib/issues/67",

		Failure: plain.Chess{Insufficient: eachSideAlone}.Implementation(),
		Attempt: plain.Chess{Insufficient: unlessTwoKnights}.Implementation(),
		Rules:   []string{"chess.Position.IsInsufficientMaterial"},
		Variants: statuses(
			chessFixture{"a knight each", "1n2k3/8/8/8/8/8/8/1N2K3 w - - 0 1", "", ""},
			chessFixture{"a knight mates", "kn6/8/1K6/3N4/8/8/8/8 w - - 0 1", "d5c7", "check checkmate"},
			chessFixture{"knight against bishop", "2b1k3/8/8/8/8/8/8/1N2K3 w - - 0 1", "", ""},
			chessFixture{"one knight", "4k3/8/8/8/8/8/8/1N2K3 w - - 0 1", "", "insufficient"},
		),
	}
}

// unlessTwoKnights mends the one ending that was reported.
func unlessTwoKnights(b *plain.Board) bool {
	return eachSideAlone(b) && b.All(chess.Knight).Count() != 2
}

// eachSideAlone forgets that a defender's piece can get in its king's way.
func eachSideAlone(b *plain.Board) bool {
	knights, _, onlyMinors := b.Material()
	if knights == 0 {
		return b.Insufficient()
	}
	return onlyMinors && b.Pieces(chess.White).Count() <= 2 && b.Pieces(chess.Black).Count() <= 2
}
