package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANRankAfterFileIgnoredCase) }

func readSANRankAfterFileIgnoredCase() Case {
	return Case{
		ID:       "read-san-rank-after-file-ignored",
		Group:    "read-san-origin",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A rank that follows a file is ignored",

		Symptom:   `With knights on a1, a5 and c1, Na1b3 is refused as ambiguous.`,
		Cause:     `The origin is taken to be a file or else a rank, so the rank is used only when there is no file.`,
		Repair:    `Apply the file and the rank each on its own, whenever it is written.`,
		DeadEnd:   `Letting the rank win over the file. The other rival shares the rank.`,
		Impact:    `It takes three pieces of a kind, so it is found late, in a game that cannot be loaded.`,
		Scope:     `Standard SAN. The reference meets the fault in a text that says more than it needs to.`,
		Reference: "https://github.com/Geras1mleo/Chess/pull/22",

		Failure: plain.Chess{PieceFits: func(san plain.SAN, m plain.Move) bool {
			file, rank := m.From.Name()[:1], m.From.Name()[1:]
			if san.File != "" && san.File != file {
				return false
			}
			if san.File == "" && san.Rank != "" && san.Rank != rank {
				return false
			}
			return m.To == san.To
		}},
		Attempt: plain.Chess{PieceFits: func(san plain.SAN, m plain.Move) bool {
			file, rank := m.From.Name()[:1], m.From.Name()[1:]
			if san.Rank == "" && san.File != "" && san.File != file {
				return false
			}
			if san.Rank != "" && san.Rank != rank {
				return false
			}
			return m.To == san.To
		}},

		Variants: readings(
			question{"file and rank are both needed", "7k/8/8/N7/8/8/8/N1N4K w - - 0 1", "", "Na1b3", "a1b3"},
			question{"the named rank is empty", "7k/8/8/8/8/8/8/KN6 w - - 0 1", "", "Nb3d2", "illegal"},
			question{"the rank alone", "7k/8/8/N7/8/8/8/N1N4K w - - 0 1", "", "N5b3", "a5b3"},
			question{"the file alone", "7k/8/8/N7/8/8/8/N1N4K w - - 0 1", "", "Ncb3", "c1b3"},
		),
	}
}
