package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANCastlingUncheckedCase) }

func readSANCastlingUncheckedCase() Case {
	return Case{
		ID:       "read-san-castling-unchecked",
		Group:    "read-san-castling",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "Castling is read whether or not it is legal",

		Symptom: `In the starting position, O-O is read as e1g1.`,
		Cause: `Castling is looked up in a table of four moves, and returned before the search among the legal
			moves.`,
		Repair:  `Find castling among the legal moves, like any other.`,
		DeadEnd: `Testing the right to castle. A side that has the right may still be blocked, or in check.`,
		Impact:  `A record with an illegal castling passes as a good one, and pieces are written over.`,
		Scope: `Reading SAN. The list of legal moves is right here. The reference is a published package that
			has the fault.`,
		Reference: "https://www.npmjs.com/package/chess-rules/v/1.1.0",

		Failure: plain.Chess{ReadCastling: func(b *plain.Board, wing plain.Role, _ []plain.Move) string {
			rank := b.Turn.HomeRank()
			m := plain.Move{From: plain.SquareAt(4, rank), To: plain.SquareAt(6, rank)}
			if wing == plain.Queen {
				m.To = plain.SquareAt(2, rank)
			}
			return m.UCI()
		}},
		Attempt: plain.Chess{ReadCastling: func(b *plain.Board, wing plain.Role, _ []plain.Move) string {
			rank := b.Turn.HomeRank()
			m := plain.Move{From: plain.SquareAt(4, rank), To: plain.SquareAt(6, rank)}
			corner := plain.SquareAt(7, rank)
			if wing == plain.Queen {
				m.To = plain.SquareAt(2, rank)
				corner = plain.SquareAt(0, rank)
			}
			if !b.Rights.Has(corner) {
				return plain.Illegal
			}
			return m.UCI()
		}},

		Variants: readings(
			question{"the right is gone", "4k3/8/8/8/8/8/8/4K2R w - - 0 1", "", "O-O", "illegal"},
			question{"pieces are in the way", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "", "O-O",
				"illegal"},
			question{"castling is legal", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "", "O-O-O", "e1c1"},
		),
	}
}
