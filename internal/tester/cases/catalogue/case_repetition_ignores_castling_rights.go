package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(repetitionIgnoresCastlingRightsCase) }

func repetitionIgnoresCastlingRightsCase() Case {
	return Case{
		ID:       "repetition-ignores-castling-rights",
		Group:    "repetition-identity",
		Contract: contract.ChessStatus.Contract,
		Title:    "Repetition ignores lost castling rights",

		Symptom: `A rook goes out and back twice, and a draw is offered although the first position still had the
			right to castle.`,
		Cause:  `Positions are compared without their castling rights.`,
		Repair: `Compare the rights too, whether or not castling could be played at that moment.`,
		DeadEnd: `Comparing whether castling is possible now. A right that is blocked for the moment is still a
			right, and losing it still makes a new position.`,
		Impact:    `A game is drawn one round of moves early, perhaps against a player who was about to vary.`,
		Scope:     `Whether the position on the board has occurred three times.`,
		Reference: "https://github.com/bhlangonijr/chesslib/issues/39",

		Failure: plain.Chess{KeyOf: func(b *plain.Board) plain.Key {
			key := plain.Key{Squares: b.Squares, Turn: b.Turn, EnPassant: plain.NoSquare}
			for _, capture := range b.EnPassants() {
				if plain.Legal(b, capture) {
					key.EnPassant = b.EnPassant
				}
			}
			return key
		}},
		Attempt: plain.Chess{KeyOf: func(b *plain.Board) plain.Key {
			key := plain.Key{Squares: b.Squares, Turn: b.Turn, EnPassant: plain.NoSquare}
			for _, c := range b.Castlings(b.Rights) {
				if plain.Unblocked(b, c) && plain.MayCastle(b, c) {
					key.Rights = key.Rights.With(c.Rook)
				}
			}
			for _, capture := range b.EnPassants() {
				if plain.Legal(b, capture) {
					key.EnPassant = b.EnPassant
				}
			}
			return key
		}},

		Variants: statuses(
			chessFixture{"the right is lost on the way", "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
				"h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8", ""},
			chessFixture{"a blocked right is lost on the way", "4k3/8/8/8/8/8/8/4K1NR w K - 0 1",
				"h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8", ""},
			chessFixture{"one more round", "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
				"h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8", "threefold"},
		),
	}
}
