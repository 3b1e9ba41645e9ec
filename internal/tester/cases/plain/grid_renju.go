package plain

import (
	"bytes"
	"slices"
)

// FourWays lists the lines through a cell.
var FourWays = []Direction{Across, Upward, Rising, Falling}

// stones returns how many X's lie side by side through the middle of a line that has one there.
func stones(line []byte) int {
	middle := len(line) / 2
	before := middle - len(bytes.TrimRight(line[:middle], "X"))
	after := len(line[middle:]) - len(bytes.TrimLeft(line[middle:], "X"))
	return before + after
}

// MakesFive reports whether X's last move made exactly five.
func (p *Position) MakesFive() bool {
	return slices.ContainsFunc(FourWays, func(d Direction) bool { return stones(p.Line(d, 5)) == 5 })
}

// Overline reports whether X's last move made six or more.
func (p *Position) Overline() bool {
	return slices.ContainsFunc(FourWays, func(d Direction) bool { return stones(p.Line(d, 5)) > 5 })
}

// fours counts the fours through the middle of a line of eleven cells, and reports whether it has a straight four.
func fours(line []byte) (count int, straight bool) {
	var fivePoints []int
	for i := range line {
		if line[i] == '.' {
			line[i] = 'X'
			if stones(line) == 5 {
				fivePoints = append(fivePoints, i)
			}
			line[i] = '.'
		}
	}
	if len(fivePoints) == 2 && stones(line) == 4 {
		return 1, true
	}
	return len(fivePoints), false
}

// StraightFours returns the positions in which one more X has made the last move part of a new straight four.
func (p *Position) StraightFours(d Direction) (positions []*Position) {
	line := p.Line(d, 5)
	before := stones(line)
	for count := -3; count <= 3; count++ {
		if line[5+count] != '.' {
			continue
		}
		line[5+count] = 'X'
		if _, straight := fours(line); straight && before < 4 {
			next := *p
			next.Cells = slices.Clone(p.Cells)
			next.Turn = 'X'
			next.Put(p.Along(d, count))
			positions = append(positions, &next)
		}
		line[5+count] = '.'
	}
	return positions
}

// DoubleThree reports whether X's last move made two threes or more. The function judges another move of X's.
func DoubleThree(p *Position, forbidden func(*Position) bool) bool {
	var rows [][]*Position
	for _, d := range FourWays {
		if fours := p.StraightFours(d); len(fours) > 0 {
			rows = append(rows, fours)
		}
	}
	playable := func(four *Position) bool { return !four.MakesFive() && !forbidden(four) }
	threes := 0
	for _, fours := range rows {
		if len(rows) >= 2 && slices.ContainsFunc(fours, playable) {
			threes++
		}
	}
	return threes >= 2
}

// Foul reports whether the last move is a foul. The function reports whether it has a double four or a double three.
func Foul(p *Position, double func(*Position) bool) bool {
	if p.Game != "renju" || p.Mark != 'X' {
		return false
	}
	return !p.MakesFive() && (p.Overline() || double(p))
}

func (steps *Grid) forbidden(p *Position) bool { return steps.Foul(p, steps.double) }

func (steps *Grid) double(p *Position) bool {
	total := 0
	for _, d := range FourWays {
		count, _ := fours(p.Line(d, 5))
		total += count
	}
	return total >= 2 || steps.DoubleThree(p, steps.forbidden)
}
