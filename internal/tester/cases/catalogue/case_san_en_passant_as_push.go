package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(sanEnPassantAsPushCase) }

func sanEnPassantAsPushCase() Case {
	return Case{
		ID:       "san-en-passant-as-push",
		Group:    "san-capture",
		Contract: contract.ChessSAN.Contract,
		Title:    "En passant is written as a step forward",

		Symptom: `e5d6 en passant is written d6.`,
		Cause:   `A move is a capture if its target is occupied. En passant lands on an empty square.`,
		Repair:  `Write a capture when the move takes a piece, wherever that stands, and then a pawn's file too.`,
		DeadEnd: `Writing x for en passant too. The pawn's file has its own test of the target, so the move reads
			xd6.`,
		Impact:    `Other programs refuse the move, or play another pawn.`,
		Scope:     `Writing SAN. The move itself is right here.`,
		Reference: "https://github.com/brozeph/node-chess/issues/53",

		Failure: plain.Chess{CaptureMark: func(b *plain.Board, m plain.Move) string {
			if b.Squares[m.To] == plain.Empty {
				return ""
			}
			if b.Squares[m.From].Role() == plain.Pawn {
				return m.From.Name()[:1] + "x"
			}
			return "x"
		}},
		Attempt: plain.Chess{CaptureMark: func(b *plain.Board, m plain.Move) string {
			if b.Squares[m.To] == plain.Empty && !m.EnPassant {
				return ""
			}
			if b.Squares[m.From].Role() == plain.Pawn && b.Squares[m.To] != plain.Empty {
				return m.From.Name()[:1] + "x"
			}
			return "x"
		}},

		Variants: sans(
			chessFixture{"en passant", "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
			chessFixture{"an ordinary capture", "7k/8/3p4/4P3/8/8/8/K7 w - - 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
		),
	}
}
