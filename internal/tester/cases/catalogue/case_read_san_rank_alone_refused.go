package catalogue

import (
	"cmp"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANRankAloneRefusedCase) }

func readSANRankAloneRefusedCase() Case {
	return Case{
		ID:       "read-san-rank-alone-refused",
		Group:    "read-san-origin",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A piece that is told apart by its rank is not found",

		Symptom: `With rooks on a1 and a5, R1a3 is refused.`,
		Cause:   `Whenever an origin is written, its file is compared, and here there is none.`,
		Repair:  `Apply the file and the rank each on its own, whenever it is written.`,
		DeadEnd: `Taking the target's file when none is written. That holds for two rooks, and not for two
			knights.`,
		Impact:    `Doubled rooks are common, so real games soon fail to load.`,
		Scope:     `Moves whose origin is a rank alone.`,
		Reference: "https://github.com/hrushikeshrv/chessengine/pull/62",

		Failure: plain.Chess{PieceFits: func(san plain.SAN, m plain.Move) bool {
			file, rank := m.From.Name()[:1], m.From.Name()[1:]
			if (san.File != "" || san.Rank != "") && san.File != file {
				return false
			}
			if san.Rank != "" && san.Rank != rank {
				return false
			}
			return m.To == san.To
		}},
		Attempt: plain.Chess{PieceFits: func(san plain.SAN, m plain.Move) bool {
			file, rank := m.From.Name()[:1], m.From.Name()[1:]
			if (san.File != "" || san.Rank != "") && cmp.Or(san.File, san.To.Name()[:1]) != file {
				return false
			}
			if san.Rank != "" && san.Rank != rank {
				return false
			}
			return m.To == san.To
		}},

		Variants: readings(
			question{"two rooks on a file", "7k/8/8/R7/8/8/8/R3K3 w - - 0 1", "", "R1a3", "a1a3"},
			question{"two knights on a file", "7k/8/8/N7/8/8/8/N6K w - - 0 1", "", "N5b3", "a5b3"},
			question{"two knights on a rank", "7k/8/8/8/8/8/8/KN3N2 w - - 0 1", "", "Nbd2", "b1d2"},
		),
	}
}
