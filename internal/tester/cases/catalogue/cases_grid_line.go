package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func gridLineCases() []Case {
	return []Case{{
		ID:       "last-column-not-searched",
		Group:    "directions",
		Contract: contract.GridGame.Contract,
		Title:    "A line up the last column is missed",

		Symptom: `In Connect Four, four discs in the seventh column do not win.`,
		Cause:   `The search for upright lines stops a column short.`,
		Repair:  `Find lines in all four directions by one routine, which knows both edges.`,
		DeadEnd: `Bounding that loop by the number of rows, as the loop beside it is. That is right only on a board
			that is no wider than it is high.`,
		Impact:    `The game goes on, and the other side may win it.`,
		Scope:     `Upright lines. The other directions are right here.`,
		Reference: "https://github.com/jacklul/inlinegamesbot/issues/12",

		Failure: plain.Grid{Directions: func(p *plain.Position) []plain.Direction {
			if p.Last.Col >= p.Width-1 {
				return []plain.Direction{plain.Across, plain.Rising, plain.Falling}
			}
			return []plain.Direction{plain.Across, plain.Upward, plain.Rising, plain.Falling}
		}},
		Attempt: plain.Grid{Directions: func(p *plain.Position) []plain.Direction {
			if p.Last.Col >= p.Height {
				return []plain.Direction{plain.Across, plain.Rising, plain.Falling}
			}
			return []plain.Direction{plain.Across, plain.Upward, plain.Rising, plain.Falling}
		}},

		Variants: oneVariant(
			game("the last column of a wide board", "connect4", "7x6", "7 1 7 1 7 1 7", "X"),
			game("the last column of a square board", "tictactoe", "3x3", "c1 a1 c2 a2 c3", "X"),
			game("the column before it", "connect4", "7x6", "6 1 6 1 6 1 6", "X"),
		),
	}, {
		ID:       "rising-diagonal-missing",
		Group:    "directions",
		Contract: contract.GridGame.Contract,
		Title:    "One of the diagonals never wins",

		Symptom: `In tic-tac-toe, three marks from the bottom left to the top right do not win.`,
		Cause:   `The lines are listed as rows, columns and the diagonal. There are two diagonals.`,
		Repair:  `Find lines in all four directions by one routine.`,
		DeadEnd: `Adding the line through the corner. A board that is larger than a line has other diagonals beside
			it.`,
		Impact:    `One line of tic-tac-toe's eight is missed, and the game is drawn or lost.`,
		Scope:     `The rising diagonal. The other directions are right here.`,
		Reference: "https://github.com/babashka/scittle/issues/135",

		Failure: plain.Grid{Directions: func(_ *plain.Position) []plain.Direction {
			return []plain.Direction{plain.Across, plain.Upward, plain.Falling}
		}},
		Attempt: plain.Grid{Directions: func(p *plain.Position) []plain.Direction {
			if p.Last.Col != p.Last.Row {
				return []plain.Direction{plain.Across, plain.Upward, plain.Falling}
			}
			return []plain.Direction{plain.Across, plain.Upward, plain.Rising, plain.Falling}
		}},

		Variants: oneVariant(
			game("from corner to corner", "tictactoe", "3x3", "a1 a2 b2 a3 c3", "X"),
			game("away from the corner", "connect4", "7x6", "2 3 3 4 5 4 4 5 1 5 5", "X"),
			game("the falling diagonal", "tictactoe", "3x3", "a3 a2 b2 a1 c1", "X"),
		),
	}, {
		ID:       "gap-does-not-reset-count",
		Group:    "run-counting",
		Contract: contract.GridGame.Contract,
		Title:    "A gap does not reset the count",

		Symptom:   `XX.XX wins a game of Connect Four.`,
		Cause:     `The count along a line starts again at an opponent's mark, and runs on over an empty cell.`,
		Repair:    `Count only an unbroken run: anything that is not the mover's mark ends it.`,
		DeadEnd:   `Starting again at an empty cell in place of an opponent's mark. Now XXOXX wins.`,
		Impact:    `The game ends a move before the threat is carried out, when it could still have been blocked.`,
		Scope:     `How a run is counted. Its length and the edges of the board are judged rightly here.`,
		Reference: "https://github.com/sergiocruz/react-connect4/pull/2",

		Failure: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					if p.At(cell) == '.' {
						continue
					}
					if p.At(cell) != p.Mark {
						break
					}
					length++
				}
			}
			return length
		}},
		Attempt: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					if p.At(cell) == plain.Opponent(p.Mark) {
						continue
					}
					if p.At(cell) != p.Mark {
						break
					}
					length++
				}
			}
			return length
		}},

		Variants: oneVariant(
			game("an empty cell between", "connect4", "7x6", "1 1 2 2 4 4 5", "playing"),
			game("an opponent's mark between", "connect4", "7x6", "1 3 2 1 4 1 5", "playing"),
			game("nothing between", "connect4", "7x6", "1 1 2 2 4 4 3", "X"),
		),
	}, {
		ID:       "height-used-as-width",
		Group:    "run-counting",
		Contract: contract.GridGame.Contract,
		Title:    "Height used as width misses diagonals",

		Symptom: `In Connect Four, a diagonal that touches the seventh column does not win.`,
		Cause: `The search for diagonals bounds its columns by the number of rows. On a square board the two are
			equal.`,
		Repair: `Find lines in all four directions by one routine, which knows both edges.`,
		DeadEnd: `Correcting the loop for the rising diagonal. The loop for the falling one is a copy with the same
			bound.`,
		Impact:    `Six of the 69 winning lines of Connect Four are lost, and tests on a square board cannot show it.`,
		Scope:     `Boards that are wider than they are high.`,
		Reference: "https://github.com/phenom4n4n/phen-cogs/pull/109",

		Failure: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			diagonal := d == plain.Rising || d == plain.Falling
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					if p.At(cell) != p.Mark || diagonal && max(cell.Col, p.Last.Col) >= p.Height {
						break
					}
					length++
				}
			}
			return length
		}},
		Attempt: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					if p.At(cell) != p.Mark || d == plain.Falling && max(cell.Col, p.Last.Col) >= p.Height {
						break
					}
					length++
				}
			}
			return length
		}},

		Variants: oneVariant(
			game("rising into the last column", "connect4", "7x6", "4 5 5 6 7 6 6 7 1 7 7", "X"),
			game("falling into the last column", "connect4", "7x6", "7 6 6 5 4 5 5 4 1 4 4", "X"),
			game("rising from the first column", "connect4", "7x6", "1 2 2 3 4 3 3 4 7 4 4", "X"),
		),
	}, {
		ID:       "line-wraps-round-edge",
		Group:    "run-counting",
		Contract: contract.GridGame.Contract,
		Title:    "A line wraps round the edge of the board",

		Symptom: `Two marks at the end of one row and two at the start of the next win a game of Connect Four.`,
		Cause: `The board is one array, and a line is a run of equal steps through it. Nothing marks where a row
			ends.`,
		Repair:  `Step by column and row, or keep each line of the board apart, so that a run stops at the edge.`,
		DeadEnd: `Stopping runs along a row at its end. Diagonal steps cross the edge too.`,
		Impact:  `A win appears from nowhere, in positions that look unrelated to each other.`,
		Scope:   `Boards kept row by row in one array. A board kept by columns wraps in other places.`,

		Failure: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			start := p.Last.Row*p.Width + p.Last.Col
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					i := cell.Row*p.Width + cell.Col
					if i == start || i < 0 || i >= len(p.Cells) || p.Cells[i] != p.Mark {
						break
					}
					length++
				}
			}
			return length
		}},
		Attempt: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			start := p.Last.Row*p.Width + p.Last.Col
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					i := cell.Row*p.Width + cell.Col
					if d == plain.Across && p.At(cell) == '#' {
						break
					}
					if i == start || i < 0 || i >= len(p.Cells) || p.Cells[i] != p.Mark {
						break
					}
					length++
				}
			}
			return length
		}},

		Variants: oneVariant(
			game("along a row and into the next", "connect4", "7x6", "6 1 7 2 1 4 2", "playing"),
			game("along a diagonal and over the edge", "tictactoe", "3x3", "a1 b1 c1 a2 b2", "playing"),
			game("up to the edge", "connect4", "7x6", "4 4 5 5 6 6 7", "X"),
		),
	}, {
		ID:       "marks-counted-not-joined",
		Group:    "run-counting",
		Contract: contract.GridGame.Contract,
		Title:    "Enough marks anywhere on a row win",

		Symptom: `On a board six wide, three marks on one row win although they do not touch.`,
		Cause: `The marks of each row, column and diagonal are counted. That is right in tic-tac-toe, where a
			line is as long as the board.`,
		Repair:    `Count only an unbroken run: anything that is not the mover's mark ends it.`,
		DeadEnd:   `Counting only the marks within a line's length of the last move. They still need not touch.`,
		Impact:    `Code that was tested on 3x3 ends most larger games early.`,
		Scope:     `Boards that are longer than a winning line.`,
		Reference: "https://github.com/ryanbhayward/games-puzzles-algorithms/issues/87",

		Failure: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					if p.At(cell) == '#' {
						break
					}
					if p.At(cell) == p.Mark {
						length++
					}
				}
			}
			return length
		}},
		Attempt: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					if p.At(cell) == '#' || count*sign >= p.K {
						break
					}
					if p.At(cell) == p.Mark {
						length++
					}
				}
			}
			return length
		}},

		Variants: oneVariant(
			game("far apart, with an opposing mark between", "mnk", "6x4k3", "a1 b1 c1 a4 f1", "playing"),
			game("near, with gaps", "mnk", "6x4k3", "a1 a4 e1 c4 c1", "playing"),
			game("side by side", "mnk", "6x4k3", "a1 a4 b1 c4 c1", "X"),
		),
	}}
}
