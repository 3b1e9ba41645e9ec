package catalogue

import (
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(crazyhousePawnOnBackRankCase) }

func crazyhousePawnOnBackRankCase() Case {
	return Case{
		ID:       "crazyhouse-pawn-on-back-rank",
		Group:    "crazyhouse",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn is dropped on a back rank",

		Symptom:   `In Crazyhouse, P@a1 is listed.`,
		Cause:     `Every piece in the pocket may be dropped on every empty square.`,
		Repair:    `Leave the first and the eighth rank out of a pawn's drops.`,
		DeadEnd:   `Barring the rank on which the pawn would promote. Its own back rank is barred too.`,
		Impact:    `The position that follows is one that no other program will load.`,
		Scope:     `Drops with no check on the board.`,
		Reference: "https://github.com/alexobviously/bishop/issues/14",

		Failure: plain.Variant{Rules: variant.Crazyhouse, Moves: dropsOnBothBackRanks}.Implementation(),
		Attempt: plain.Variant{Rules: variant.Crazyhouse, Moves: dropsOnItsOwnBackRank}.Implementation(),
		Rules:   []string{"chess/variant.Position.dropSquares"},
		Variants: legalMoves(
			chessFixture{"a pawn in the pocket", "crazyhouse 7k/8/8/8/8/8/8/7K[P] w - - 0 1", "",
				`P@a2 P@a3 P@a4 P@a5 P@a6 P@a7 P@b2 P@b3 P@b4 P@b5 P@b6 P@b7 P@c2 P@c3 P@c4 P@c5 P@c6 P@c7 P@d2 P@d3 P@d4 P@d5
				P@d6 P@d7 P@e2 P@e3 P@e4 P@e5 P@e6 P@e7 P@f2 P@f3 P@f4 P@f5 P@f6 P@f7 P@g2 P@g3 P@g4 P@g5 P@g6 P@g7 P@h2 P@h3
				P@h4 P@h5 P@h6 P@h7 h1g1 h1g2 h1h2`},
			chessFixture{"an empty pocket", "crazyhouse 7k/8/8/8/8/8/8/7K[p] w - - 0 1", "",
				"h1g1 h1g2 h1h2"},
		),
	}
}

// dropsOnBothBackRanks treats a pawn like any piece.
func dropsOnBothBackRanks(p *variant.Position, legal []string) []string {
	return withPawnDrops(p, legal, plain.HomeRank(chess.White)|plain.HomeRank(chess.Black))
}

// dropsOnItsOwnBackRank only keeps a pawn from having nowhere to go.
func dropsOnItsOwnBackRank(p *variant.Position, legal []string) []string {
	return withPawnDrops(p, legal, plain.HomeRank(p.Turn()))
}

// withPawnDrops adds a drop on each of the squares that is empty.
func withPawnDrops(p *variant.Position, legal []string, squares chess.SquareSet) []string {
	if p.IsCheck() || !strings.ContainsAny(p.Pocket(p.Turn()), "Pp") {
		return legal
	}
	for square := range (squares &^ p.Occupied()).All() {
		legal = append(legal, "P@"+square.String())
	}
	return legal
}
