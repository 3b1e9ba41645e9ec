package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(sanThreePiecesCase) }

func sanThreePiecesCase() Case {
	return Case{
		ID:       "san-three-pieces",
		Group:    "san-origin",
		Contract: contract.ChessSAN.Contract,
		Title:    "SAN never gives both file and rank",

		Symptom: `With three queens that can reach g4, two different moves are both written Q3g4.`,
		Cause:   `The rank is written whenever the file is shared, and is not tested in its turn.`,
		Repair:  `Write the file if no rival shares it, else the rank if none shares that, else both.`,
		DeadEnd: `Writing both whenever there are two rivals. The standard wants the least that will do, and that is
			often the file.`,
		Impact:    `It takes a promotion, so it is found late, and the game cannot be read back.`,
		Scope:     `Three or more pieces that can reach one square.`,
		Reference: "https://github.com/pychess/pychess/issues/323",

		Failure: plain.Chess{Origin: func(from plain.Square, rivals []plain.Square) string {
			fileShared, _ := plain.Shares(from, rivals)
			if !fileShared {
				return from.Name()[:1]
			}
			return from.Name()[1:]
		}},
		Attempt: plain.Chess{Origin: func(from plain.Square, rivals []plain.Square) string {
			if len(rivals) > 1 {
				return from.Name()
			}
			fileShared, _ := plain.Shares(from, rivals)
			if !fileShared {
				return from.Name()[:1]
			}
			return from.Name()[1:]
		}},

		Variants: sans(
			chessFixture{"one rival on the file and one on the rank", "7k/8/8/N7/8/8/8/N1N4K w - - 0 1", "",
				`a1b3:Na1b3 a1c2:Nc2 a5b3:N5b3 a5b7:Nb7 a5c4:Nc4 a5c6:Nc6 c1a2:Na2 c1b3:Ncb3 c1d3:Nd3 c1e2:Ne2 h1g1:Kg1 h1g2:Kg2
				h1h2:Kh2`},
			chessFixture{"two knights on one file", "7k/8/8/N7/8/8/8/N6K w - - 0 1", "",
				"a1b3:N1b3 a1c2:Nc2 a5b3:N5b3 a5b7:Nb7 a5c4:Nc4 a5c6:Nc6 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
		),
	}
}
