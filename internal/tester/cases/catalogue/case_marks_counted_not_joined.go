package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(marksCountedNotJoinedCase) }

func marksCountedNotJoinedCase() Case {
	return Case{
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
	}
}
