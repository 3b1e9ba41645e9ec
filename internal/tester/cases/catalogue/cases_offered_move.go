package catalogue

import (
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func offeredMoveCases() []Case {
	return []Case{{
		ID:       "uci-length-unbounded",
		Group:    "uci-syntax",
		Contract: contract.UCIMove.Contract,
		Title:    "A UCI move of six characters gets past the syntax check",

		Symptom: `"e7e8qq" is called a bad promotion, when it is not a move at all.`,
		Cause:   `Only the least length is checked. Everything after the two squares is then taken for the promotion.`,
		Repair:  `Require 4 or 5 characters before any of them is read.`,
		DeadEnd: `Checking the greatest length in place of the least. "e7e8qq" is now refused, and "e2e" crashes on
			the character that is not there.`,
		Impact: `A move arrives from a client or an engine. A wrong reason misleads whoever debugs it, and a crash
			lets one short message stop a server.`,
		Scope: `The form of a move and its promotion, on any board. How pieces move, and check, are not judged.`,

		Failure: plain.UCIMove{WellFormed: func(uci []rune) bool {
			if len(uci) < 4 {
				return false
			}
			for i, allowed := range []string{"abcdefgh", "12345678", "abcdefgh", "12345678"} {
				if !strings.ContainsRune(allowed, uci[i]) {
					return false
				}
			}
			return uci[0] != uci[2] || uci[1] != uci[3]
		}},
		Attempt: plain.UCIMove{WellFormed: func(uci []rune) bool {
			if len(uci) > 5 {
				return false
			}
			for i, allowed := range []string{"abcdefgh", "12345678", "abcdefgh", "12345678"} {
				if !strings.ContainsRune(allowed, uci[i]) {
					return false
				}
			}
			return uci[0] != uci[2] || uci[1] != uci[3]
		}},

		Variants: recorded("case_uci_length_unbounded.jsonl"),
	}, {
		ID:       "try-any-safe-move",
		Group:    "offered-move",
		Contract: contract.ChessTry.Contract,
		Title:    "Any move that leaves the king safe is accepted",

		Symptom: `A pawn goes from e4 back to e2, and a rook jumps its own pawn.`,
		Cause: `The test of legality was written for moves that the generator has made. It looks only at whose
			piece moves, and at the king.`,
		Repair: `Accept an offered move only if it is among the legal moves.`,
		DeadEnd: `Also asking whether the piece attacks the target. A pawn attacks an empty diagonal, and may not
			go there.`,
		Impact: `A server that trusts the test lets a player put any piece anywhere.`,
		Scope: `A move that is offered. The project of the reference documents this, and its users keep
			reporting it.`,
		Reference: "https://github.com/bhlangonijr/chesslib/issues/5",

		Failure: plain.Chess{
			Requested: func(b *plain.Board, from, to plain.Square, legal []plain.Move) (plain.Move, bool) {
				for _, m := range legal {
					if m.To == to {
						return m, true
					}
				}
				m := plain.Move{From: from, To: to}
				if !b.Squares[from].Is(b.Turn) || b.Squares[to].Is(b.Turn) {
					return m, false
				}
				return m, plain.Legal(b, m)
			},
		},
		Attempt: plain.Chess{
			Requested: func(b *plain.Board, from, to plain.Square, legal []plain.Move) (plain.Move, bool) {
				for _, m := range legal {
					if m.To == to {
						return m, true
					}
				}
				m := plain.Move{From: from, To: to}
				if !b.Squares[from].Is(b.Turn) || b.Squares[to].Is(b.Turn) {
					return m, false
				}
				return m, b.Attacks(from, to) && plain.Legal(b, m)
			},
		},

		Variants: tries(
			question{"a pawn goes backwards", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
				"e2e4 e7e5", "e4e2", "illegal"},
			question{"a pawn steps onto an empty diagonal", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
				"", "e2d3", "illegal"},
			question{"a piece of the other side", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
				"", "e7e5", "illegal"},
			question{"a legal move", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "", "g1f3",
				"rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"},
		),
	}}
}
