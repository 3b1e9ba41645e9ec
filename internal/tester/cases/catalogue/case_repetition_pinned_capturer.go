package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(repetitionPinnedCapturerCase) }

func repetitionPinnedCapturerCase() Case {
	return Case{
		ID:       "repetition-pinned-capturer",
		Group:    "repetition-identity",
		Contract: contract.ChessStatus.Contract,
		Title:    "An illegal en passant capture hides a repetition",

		Symptom: `A position that first arose from a double step beside a pinned pawn comes up a third time, and no
			draw can be claimed.`,
		Cause: `The en passant square counts whenever an enemy pawn stands beside the one that moved. A pawn that
			may not capture leaves the legal moves as they are.`,
		Repair: `Let the square tell positions apart only when the capture is legal, by the same test that the move
			generator uses.`,
		DeadEnd: `Discounting pawns that are pinned. The capture is also illegal when it clears a rank to the king
			or ignores a check, and it is legal along the pin.`,
		Impact: `Two programs that both claim to follow the laws disagree on whether a game is drawn.`,
		Scope: `Whether the position on the board has occurred three times. It says nothing of which square a FEN
			should show.`,
		Reference: "https://github.com/cutechess/cutechess/issues/817",

		Failure: plain.Chess{KeyOf: func(b *plain.Board) plain.Key {
			key := plain.Key{Squares: b.Squares, Turn: b.Turn, EnPassant: plain.NoSquare}
			key.Rights = b.Rights
			if len(b.EnPassants()) > 0 {
				key.EnPassant = b.EnPassant
			}
			return key
		}},
		Attempt: plain.Chess{KeyOf: func(b *plain.Board) plain.Key {
			key := plain.Key{Squares: b.Squares, Turn: b.Turn, EnPassant: plain.NoSquare}
			key.Rights = b.Rights
			for _, capture := range b.EnPassants() {
				if b.Pinners(capture.From) == 0 {
					key.EnPassant = b.EnPassant
				}
			}
			return key
		}},

		Variants: statuses(
			chessFixture{"the capturer is pinned", "3k4/8/8/8/3p4/8/4P3/3RK3 w - - 0 1",
				"e2e4 d8d7 e1f1 d7d8 f1e1 d8d7 e1f1 d7d8 f1e1", "threefold"},
			chessFixture{"the capture would clear the rank", "8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1",
				"e2e4 a4a5 e1d1 a5a4 d1e1 a4a5 e1d1 a5a4 d1e1", "threefold"},
			chessFixture{"the capture was legal", "4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1",
				"e2e4 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1", ""},
		),
	}
}
