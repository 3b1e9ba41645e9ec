package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func drawClaimCases() []Case {
	return []Case{{
		ID:       "repetition-equal-hashes",
		Group:    "repetition-count",
		Contract: contract.ChessStatus.Contract,
		Title:    "Equal hashes are taken for a repetition",

		Symptom: `A draw by repetition is reported in an ending where no position has occurred three times.`,
		Cause: `Positions are compared by a hash that adds up small numbers for each piece and its square. One piece
			a step to the right and another a step to the left leave it as it was.`,
		Repair: `Compare the positions themselves, or at least use a wide random key for each pair of piece and
			square.`,
		DeadEnd: `Giving each square a wide random key, and each piece another. Two pieces that change places still
			leave the hash as it was.`,
		Impact:    `A game that is being won is drawn, and the position looks innocent in the report.`,
		Scope:     `Hashes with a structure that play meets. A chance collision of 64 bits is beyond any test.`,
		Reference: "https://github.com/bhlangonijr/chesslib/pull/16",

		Failure: plain.Chess{Threefold: func(_ *plain.Board, keys []plain.Key) bool {
			type hash struct {
				pieces uint64
				rest   plain.Key
			}
			times := map[hash]int{}
			var now hash
			for _, key := range keys {
				now = hash{rest: plain.Key{Turn: key.Turn, Rights: key.Rights, EnPassant: key.EnPassant}}
				for square, piece := range key.Squares {
					if piece != plain.Empty {
						now.pieces += 31*uint64(piece) + uint64(square)
					}
				}
				times[now]++
			}
			return times[now] >= 3
		}},
		Attempt: plain.Chess{Threefold: func(_ *plain.Board, keys []plain.Key) bool {
			type hash struct {
				pieces uint64
				rest   plain.Key
			}
			times := map[hash]int{}
			var now hash
			for _, key := range keys {
				now = hash{rest: plain.Key{Turn: key.Turn, Rights: key.Rights, EnPassant: key.EnPassant}}
				for square, piece := range key.Squares {
					if piece != plain.Empty {
						now.pieces += 0x9e3779b97f4a7c15*uint64(piece) + 1<<square
					}
				}
				times[now]++
			}
			return times[now] >= 3
		}},

		Variants: statuses(
			chessFixture{"the kings walk in opposite directions", "7k/p7/8/8/8/8/P7/3K4 w - - 0 1", "d1e1 h8g8 e1f1 g8f8", ""},
			chessFixture{"king and rook change places", "7k/8/8/8/8/8/8/1KR5 w - - 0 1",
				"c1c2 h8h7 c2c1 h7h8 b1b2 h8h7 c1b1 h7g8 b2c2 g8h7 c2c1 h7h8", ""},
			chessFixture{"a real repetition", "7k/p7/8/8/8/8/P7/3K4 w - - 0 1",
				"d1e1 h8h7 e1d1 h7h8 d1e1 h8h7 e1d1 h7h8", "threefold"},
		),
	}, {
		ID:       "threefold-stays-true",
		Group:    "repetition-count",
		Contract: contract.ChessStatus.Contract,
		Title:    "Threefold stays true after the position changes",

		Symptom: `A position occurs three times, nobody claims, play moves on, and every later position is reported
			as a draw.`,
		Cause:  `The test asks whether any position of the game has occurred three times.`,
		Repair: `Count only the position that is now on the board.`,
		DeadEnd: `Forgetting the history at each capture or pawn move. The claim still lingers through any quiet
			move.`,
		Impact:    `A player who is losing can claim a draw long after the chance has gone.`,
		Scope:     `The claim at three. The automatic draw at five is not judged.`,
		Reference: "https://github.com/jhlywa/chess.js/issues/144",

		Failure: plain.Chess{Threefold: func(_ *plain.Board, keys []plain.Key) bool {
			times := map[plain.Key]int{}
			for _, key := range keys {
				times[key]++
			}
			return slices.ContainsFunc(keys, func(key plain.Key) bool { return times[key] >= 3 })
		}},
		Attempt: plain.Chess{Threefold: func(b *plain.Board, keys []plain.Key) bool {
			keys = keys[max(len(keys)-1-b.Clock, 0):]
			times := map[plain.Key]int{}
			for _, key := range keys {
				times[key]++
			}
			return slices.ContainsFunc(keys, func(key plain.Key) bool { return times[key] >= 3 })
		}},

		Variants: statuses(
			chessFixture{"the third time", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1",
				"e1d1 e8d8 d1e1 d8e8 e1d1 e8d8 d1e1 d8e8", "threefold"},
			chessFixture{"a pawn moves on", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1",
				"e1d1 e8d8 d1e1 d8e8 e1d1 e8d8 d1e1 d8e8 a2a3", ""},
			chessFixture{"a king moves on", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1",
				"e1d1 e8d8 d1e1 d8e8 e1d1 e8d8 d1e1 d8e8 e1f1", ""},
		),
	}, {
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
	}, {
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
	}, {
		ID:       "repetition-unusable-en-passant",
		Group:    "repetition-identity",
		Contract: contract.ChessStatus.Contract,
		Title:    "An unusable en passant square hides a repetition",

		Symptom: `A position that first arose from a double step comes up a third time, and no draw can be claimed.`,
		Cause: `Positions are compared with their en passant square, which is set after every double step. With no
			pawn to capture, the square changes nothing about the position.`,
		Repair: `Let the square tell positions apart only when the capture is legal.`,
		DeadEnd: `Leaving the square out altogether. A position in which the capture was legal now counts as a
			repeat, and the draw comes too soon.`,
		Impact: `A rightful claim is refused, and the game can be lost in the moves that follow.`,
		Scope: `Whether the position on the board has occurred three times. A claim made with the move that would
			repeat it is not judged.`,
		Reference: "https://github.com/CorentinGS/chess/pull/98",

		Failure: plain.Chess{KeyOf: func(b *plain.Board) plain.Key {
			key := plain.Key{Squares: b.Squares, Turn: b.Turn, EnPassant: plain.NoSquare}
			key.Rights = b.Rights
			key.EnPassant = b.EnPassant
			return key
		}},
		Attempt: plain.Chess{KeyOf: func(b *plain.Board) plain.Key {
			key := plain.Key{Squares: b.Squares, Turn: b.Turn, EnPassant: plain.NoSquare}
			key.Rights = b.Rights
			return key
		}},

		Variants: statuses(
			chessFixture{"no pawn could capture", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
				"e2e4 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1", "threefold"},
			chessFixture{"the capture was legal", "4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1",
				"e2e4 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1", ""},
			chessFixture{"after a single step", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
				"e2e3 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1", "threefold"},
		),
	}, {
		ID:       "fifty-counts-plies",
		Group:    "fifty-moves",
		Contract: contract.ChessStatus.Contract,
		Title:    "A draw comes after 50 plies, not 50 moves",

		Symptom:   `A draw is reported after each side has made 25 moves with no capture or pawn move.`,
		Cause:     `The clock counts plies, and is compared with 50. A move in this rule is one by each side.`,
		Repair:    `Allow the claim once the clock has reached 100.`,
		DeadEnd:   `Asking for more than 100. The claim is good on the hundredth ply itself.`,
		Impact:    `Bishop and knight can need 33 moves to mate, so won endings are drawn.`,
		Scope:     `The claim at fifty moves. The automatic draw at seventy-five is not judged.`,
		Reference: "https://github.com/shiro-nya/2025-chess-bot-tournament/issues/21",

		Failure: plain.Chess{Fifty: func(b *plain.Board, mated bool) bool {
			return b.Clock >= 50 && !mated
		}},
		Attempt: plain.Chess{Fifty: func(b *plain.Board, mated bool) bool {
			return b.Clock > 100 && !mated
		}},

		Variants: statuses(
			chessFixture{"the fiftieth ply", "7k/8/8/8/8/8/8/R3K3 w - - 49 80", "a1a2", ""},
			chessFixture{"the ninety-ninth ply", "7k/8/8/8/8/8/8/R3K3 w - - 98 80", "a1a2", ""},
			chessFixture{"the hundredth ply", "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a2", "fifty"},
		),
	}, {
		ID:       "fifty-overrules-mate",
		Group:    "fifty-moves",
		Contract: contract.ChessStatus.Contract,
		Title:    "Mate on the hundredth ply is a draw",

		Symptom: `The move that mates is also the hundredth ply with no capture or pawn move, and a draw is
			reported.`,
		Cause:  `The clock is tested before mate, or without regard to it.`,
		Repair: `Mate ends the game at once. The claim needs 100 plies and no mate on the board.`,
		DeadEnd: `Withholding the claim whenever the king is in check. A check that can be answered does not stop
			it.`,
		Impact:    `Long endings such as rook and bishop against rook are decided at just this boundary.`,
		Scope:     `The claim at fifty moves. The automatic draw at seventy-five is not judged.`,
		Reference: "https://github.com/deanmchris/blunder/issues/14",

		Failure: plain.Chess{Fifty: func(b *plain.Board, _ bool) bool {
			return b.Clock >= 100
		}},
		Attempt: plain.Chess{Fifty: func(b *plain.Board, _ bool) bool {
			return b.Clock >= 100 && b.Checkers() == 0
		}},

		Variants: statuses(
			chessFixture{"the hundredth ply mates", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8", "check checkmate"},
			chessFixture{"the hundredth ply checks", "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a8", "check fifty"},
			chessFixture{"the hundredth ply is quiet", "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a2", "fifty"},
		),
	}}
}
