package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func materialCases() []Case {
	return []Case{{
		ID:       "material-knight-against-knight",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Knight against knight is a draw",

		Symptom: `With a knight each the game is ended as a draw, even on a board that shows mate.`,
		Cause: `Each side's material is judged alone, and a lone knight cannot mate a lone king. The other side's
			piece can take its own king's last square.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Making an exception for two knights. Knight against bishop can end in mate in the same way.`,
		Impact: `The laws ask whether mate is possible, not whether it can be forced. The result of a game lost on
			time depends on it.`,
		Scope:     `Material alone. A position that is dead because its pawns are locked is not judged.`,
		Reference: "https://github.com/bhlangonijr/chesslib/issues/67",

		Failure: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if knights != 0 {
				return b.Pieces(plain.White).Count() <= 2 && b.Pieces(plain.Black).Count() <= 2
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[(square.File()+square.Rank())%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},
		Attempt: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if knights != 0 {
				return knights.Count() != 2 && b.Pieces(plain.White).Count() <= 2 && b.Pieces(plain.Black).Count() <= 2
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[(square.File()+square.Rank())%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},

		Variants: statuses(
			chessFixture{"a knight each", "1n2k3/8/8/8/8/8/8/1N2K3 w - - 0 1", "", ""},
			chessFixture{"a knight mates", "kn6/8/1K6/3N4/8/8/8/8 w - - 0 1", "d5c7", "check checkmate"},
			chessFixture{"knight against bishop", "2b1k3/8/8/8/8/8/8/1N2K3 w - - 0 1", "", ""},
			chessFixture{"one knight", "4k3/8/8/8/8/8/8/1N2K3 w - - 0 1", "", "insufficient"},
		),
	}, {
		ID:       "material-opposite-bishops",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Bishops on opposite colours are a draw",

		Symptom: `With a bishop each, on opposite colours, the game is ended as a draw.`,
		Cause: `Bishop against bishop is taken for a draw whatever their squares. On opposite colours one bishop can
			wall in its own king while the other mates.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Taking a square's colour from whether its number is even. On a board eight wide that tells the
			file, not the colour.`,
		Impact:    `A game that can still be won is ended, and a win on time becomes a draw.`,
		Scope:     `Material alone. A position that is dead because its pawns are locked is not judged.`,
		Reference: "https://github.com/chesskit-app/chesskit-swift/pull/27",

		Failure: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if knights != 0 {
				return (knights | bishops).Count() == 1
			}
			if b.Pieces(plain.White).Count() <= 2 && b.Pieces(plain.Black).Count() <= 2 {
				return true
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[(square.File()+square.Rank())%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},
		Attempt: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if knights != 0 {
				return (knights | bishops).Count() == 1
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[square%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},

		Variants: statuses(
			chessFixture{"opposite colours, on one rank", "4k3/8/8/8/8/8/8/2B1Kb2 w - - 0 1", "", ""},
			chessFixture{"opposite colours, on one file", "2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1", "", ""},
			chessFixture{"one colour", "4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1", "", "insufficient"},
		),
	}, {
		ID:       "material-same-color-bishops",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Bishops on one colour are not a draw",

		Symptom: `With a bishop each, both on dark squares, the game goes on.`,
		Cause: `The draws are a list of piece counts: bare kings, and one bishop or knight. Counts do not show the
			colour of a square.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Adding a bishop each on one colour to the list. After a promotion there can be three, or two on
			one side.`,
		Impact:    `The game cannot be won, and yet a player can lose it on time.`,
		Scope:     `Material alone. A position that is dead because its pawns are locked is not judged.`,
		Reference: "https://github.com/niklasf/python-chess/issues/634",

		Failure: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			return (knights | bishops).Count() <= 1
		}},
		Attempt: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if knights == 0 && bishops.Count() == 2 && b.Pieces(plain.White).Count() == 2 {
				files, ranks := plain.Distance(bishops.List()[0], bishops.List()[1])
				return (files+ranks)%2 == 0
			}
			return (knights | bishops).Count() <= 1
		}},

		Variants: statuses(
			chessFixture{"a bishop each on dark squares", "4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1", "", "insufficient"},
			chessFixture{"three bishops on dark squares", "4kb2/8/8/8/8/4B3/8/2B1K3 w - - 0 1", "", "insufficient"},
			chessFixture{"a bishop on each colour", "4k3/8/8/8/8/8/8/2B1KB2 w - - 0 1", "", ""},
		),
	}, {
		ID:       "material-two-knights",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Two knights against a lone king is a draw",

		Symptom: `The game is ended as a draw as soon as a king and two knights face a lone king.`,
		Cause: `Material that cannot force mate is taken for material that cannot mate. The defender can walk into
			one.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Making an exception for a mate that is on the board. The game is still ended in the position
			before it.`,
		Impact:    `A mate in one is scored as a draw.`,
		Scope:     `The FIDE Laws. The reference describes a site that draws this ending by a rule of its own.`,
		Reference: "https://github.com/miguel-ambrona/D3-Chess/issues/23",

		Failure: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if bishops == 0 && knights.Count() == 2 && b.Pieces(plain.White).Count() != 2 {
				return true
			}
			if knights != 0 {
				return (knights | bishops).Count() == 1
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[(square.File()+square.Rank())%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},
		Attempt: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if bishops == 0 && knights.Count() == 2 && b.Pieces(plain.White).Count() != 2 {
				return b.Checkers() == 0
			}
			if knights != 0 {
				return (knights | bishops).Count() == 1
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[(square.File()+square.Rank())%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},

		Variants: statuses(
			chessFixture{"a mate in one", "7k/8/5NK1/4N3/8/8/8/8 w - - 0 1", "", ""},
			chessFixture{"the mate", "7k/8/5NK1/4N3/8/8/8/8 w - - 0 1", "e5f7", "check checkmate"},
			chessFixture{"one knight", "7k/8/6K1/4N3/8/8/8/8 w - - 0 1", "", "insufficient"},
		),
	}}
}
