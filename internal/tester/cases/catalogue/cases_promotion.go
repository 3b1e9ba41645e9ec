package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func promotionCases() []Case {
	return []Case{{
		ID:       "antichess-no-king-promotion",
		Group:    "promotion",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn cannot become a king in Antichess",

		Symptom:   `a7a8k is missing from the legal moves.`,
		Cause:     `The four promotions are those of chess. In Antichess the king is a piece like any other.`,
		Repair:    `Take the list of promotions from the variant.`,
		DeadEnd:   `Adding the king for a step forward. Captures are generated elsewhere.`,
		Impact:    `The king is the usual choice in an Antichess ending, so real games are refused.`,
		Scope:     `Antichess.`,
		Reference: "https://github.com/pychess/pychess/issues/1404",

		Failure: plain.Chess{
			Game: "antichess",
			AntichessPromotions: func(m plain.Move) (moves []plain.Move) {
				roles := []plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}
				for _, role := range roles {
					moves = append(moves, plain.Move{From: m.From, To: m.To, Promotion: role})
				}
				return moves
			},
		},
		Attempt: plain.Chess{
			Game: "antichess",
			AntichessPromotions: func(m plain.Move) (moves []plain.Move) {
				roles := []plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}
				if m.From.File() == m.To.File() {
					roles = append(roles, plain.King)
				}
				for _, role := range roles {
					moves = append(moves, plain.Move{From: m.From, To: m.To, Promotion: role})
				}
				return moves
			},
		},

		Variants: legalMoves(
			chessFixture{"a step forward", "antichess 8/P7/8/7p/8/8/8/8 w - - 0 1", "",
				"a7a8b a7a8k a7a8n a7a8q a7a8r"},
			chessFixture{"a capture", "antichess 1n6/P7/8/7p/8/8/8/8 w - - 0 1", "",
				"a7b8b a7b8k a7b8n a7b8q a7b8r"},
			chessFixture{"a rank short", "antichess 8/8/P7/7p/8/8/8/8 w - - 0 1", "",
				"a6a7"},
		),
	}, {
		ID:       "promotion-only-to-queen",
		Group:    "promotion",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn can only become a queen",

		Symptom: `e7e8q is listed, and e7e8r, e7e8b and e7e8n are not.`,
		Cause:   `A promotion is one move with a fixed result, where the rules have four moves.`,
		Repair:  `List four moves for every way in which a pawn reaches the last rank.`,
		DeadEnd: `Listing all four for a step forward. Captures are generated elsewhere, and still make only a
			queen.`,
		Impact: `Games with an underpromotion cannot be replayed, and a win that needs a rook becomes stalemate.`,
		Scope:  `Which promotions are listed. A program may well offer only a queen by design.`,

		Failure: plain.Chess{Promotions: func(m plain.Move) (moves []plain.Move) {
			roles := []plain.Role{plain.Queen}
			for _, role := range roles {
				moves = append(moves, plain.Move{From: m.From, To: m.To, Promotion: role})
			}
			return moves
		}},
		Attempt: plain.Chess{Promotions: func(m plain.Move) (moves []plain.Move) {
			roles := []plain.Role{plain.Queen}
			if m.From.File() == m.To.File() {
				roles = append(roles, plain.Rook, plain.Bishop, plain.Knight)
			}
			for _, role := range roles {
				moves = append(moves, plain.Move{From: m.From, To: m.To, Promotion: role})
			}
			return moves
		}},

		Variants: legalMoves(
			chessFixture{"a step forward", "7k/1P6/8/8/8/8/8/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 b7b8b b7b8n b7b8q b7b8r"},
			chessFixture{"a capture", "nn5k/1P6/8/8/8/8/8/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 b7a8b b7a8n b7a8q b7a8r"},
			chessFixture{"a rank short", "7k/8/1P6/8/8/8/8/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 b6b7"},
		),
	}, {
		ID:       "read-san-promotion-guessed",
		Group:    "new-piece",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A promotion that names no piece makes a knight",

		Symptom: `axb8 is played as axb8=N.`,
		Cause:   `A missing piece is taken to fit any promotion, and the first in the list is the knight.`,
		Repair:  `Refuse a promotion that names no piece.`,
		DeadEnd: `Refusing it for a capture, where it was seen. A step forward still makes a knight.`,
		Impact:  `The game goes on with the wrong piece, and fails some moves later.`,
		Scope: `A program may well promote to a queen by design, and say so. The reference is a published
			package that has the fault.`,
		Reference: "https://www.npmjs.com/package/chess.js/v/1.4.0",

		Failure: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			if role == 0 {
				return plain.Knight, true
			}
			return role, slices.Contains([]plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}, role)
		}},
		Attempt: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			if role == 0 && !b.Captures(m) {
				return plain.Knight, true
			}
			return role, slices.Contains([]plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}, role)
		}},

		Variants: readings(
			question{"a capture names no piece", "1r6/P7/8/8/4k3/8/8/K7 w - - 0 1", "", "axb8", "illegal"},
			question{"a step names no piece", "1r6/P7/8/8/4k3/8/8/K7 w - - 0 1", "", "a8", "illegal"},
			question{"a knight is named", "1r6/P7/8/8/4k3/8/8/K7 w - - 0 1", "", "axb8=N", "a7b8n"},
		),
	}, {
		ID:       "try-pawn-stays-unpromoted",
		Group:    "new-piece",
		Contract: contract.ChessTry.Contract,
		Title:    "A pawn may stay a pawn on the last rank",

		Symptom:   `a7a8 is accepted, and the FEN has a pawn on a8.`,
		Cause:     `The fifth letter is checked when it is there. Nothing asks for it when it is needed.`,
		Repair:    `Require a new piece whenever a pawn reaches its last rank.`,
		DeadEnd:   `Requiring it on the eighth rank. Black's pawns promote on the first.`,
		Impact:    `Other programs refuse the position, and the next search for its moves runs off the board.`,
		Scope:     `A move that is offered. The reference is a published package that has the fault.`,
		Reference: "https://www.npmjs.com/package/chess-legal-moves/v/2.3.2",

		Failure: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			return role, role == 0 || slices.Contains([]plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}, role)
		}},
		Attempt: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			return role, role == 0 && m.To.Rank() != 7 || slices.Contains([]plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}, role)
		}},

		Variants: tries(
			question{"a white pawn", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8", "illegal"},
			question{"a black pawn", "k7/8/8/8/8/7K/p7/8 b - - 0 1", "", "a2a1", "illegal"},
			question{"a queen is named", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8q", "Q7/8/7k/8/8/8/8/K7 b - - 0 1"},
		),
	}, {
		ID:       "try-promotion-to-king",
		Group:    "new-piece",
		Contract: contract.ChessTry.Contract,
		Title:    "A pawn may be promoted to a king",

		Symptom:   `a7a8k is accepted, and White has two kings.`,
		Cause:     `The move is checked by its two squares, and the letter is looked up among all six pieces.`,
		Repair:    `Accept only a queen, a rook, a bishop or a knight.`,
		DeadEnd:   `Refusing the king. A pawn may still be promoted to a pawn.`,
		Impact:    `An engine or a client can bring about a position that the rest of the program cannot handle.`,
		Scope:     `A move that is offered. The list of legal moves is right here.`,
		Reference: "https://github.com/pychess/pychess/issues/734",

		Failure: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			return role, role != 0
		}},
		Attempt: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			return role, role != 0 && role != plain.King
		}},

		Variants: tries(
			question{"to a king", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8k", "illegal"},
			question{"to a pawn", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8p", "illegal"},
			question{"to a knight", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8n", "N7/8/7k/8/8/8/8/K7 b - - 0 1"},
		),
	}}
}
