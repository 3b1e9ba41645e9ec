package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(sanRivalOffLineCase) }

func sanRivalOffLineCase() Case {
	return Case{
		ID:       "san-rival-off-line",
		Group:    "san-origin",
		Contract: contract.ChessSAN.Contract,
		Title:    "SAN is ambiguous when the rival shares neither file nor rank",

		Symptom: `Knights on d7 and g8 can both go to f6, and each move is written Nf6.`,
		Cause: `The file is written for a rival on the same rank, and the rank for one on the same file. A rival on
			neither meets no test.`,
		Repair:    `Write the file if no rival shares it, else the rank if none shares that, else both.`,
		DeadEnd:   `Writing the file whenever there is a rival. Two pieces on one file are then written alike.`,
		Impact:    `The game cannot be read back.`,
		Scope:     `Two pieces that can reach one square.`,
		Reference: "https://github.com/lucasart/c-chess-cli/issues/3",

		Failure: plain.Chess{Origin: func(from plain.Square, rivals []plain.Square) string {
			fileShared, rankShared := plain.Shares(from, rivals)
			if !fileShared && !rankShared {
				return ""
			}
			if !fileShared {
				return from.Name()[:1]
			}
			if !rankShared {
				return from.Name()[1:]
			}
			return from.Name()
		}},
		Attempt: plain.Chess{Origin: func(from plain.Square, _ []plain.Square) string {
			return from.Name()[:1]
		}},

		Variants: sans(
			chessFixture{"neither is shared", "7k/8/8/8/8/8/3N4/K5N1 w - - 0 1", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 d2b1:Nb1 d2b3:Nb3 d2c4:Nc4 d2e4:Ne4 d2f1:Nf1 d2f3:Ndf3 g1e2:Ne2 g1f3:Ngf3 g1h3:Nh3"},
			chessFixture{"the file is shared", "7k/8/8/N7/8/8/8/N6K w - - 0 1", "",
				"a1b3:N1b3 a1c2:Nc2 a5b3:N5b3 a5b7:Nb7 a5c4:Nc4 a5c6:Nc6 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
			chessFixture{"the rank is shared", "7k/8/8/8/8/8/8/N3N2K w - - 0 1", "",
				"a1b3:Nb3 a1c2:Nac2 e1c2:Nec2 e1d3:Nd3 e1f3:Nf3 e1g2:Ng2 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
		),
	}
}
