package anychess

import "github.com/referee/referee/chess"

// Pass returns a line that goes on from a null move. A side that is in check cannot pass.
// Repetitions are counted afresh from there, and the pass cannot be undone.
func Pass(line Line) (Line, bool) {
	if line.Position().IsCheck() {
		return line, false
	}
	passed, known := line.(passedLine)
	if !known {
		passed.start = line.PositionAt(0)
	}
	for i := len(passed.earlier); i < line.Plies(); i++ {
		passed.earlier = append(passed.earlier, line.MoveAt(i))
	}
	passed.earlier, passed.beforePass = append(passed.earlier, chess.Move{}), line.Position().Clone()
	after := line.Position().Clone()
	after.Apply(chess.Move{})
	passed.Line = after.NewLine(nil)
	return passed, true
}

// A passedLine embeds the part after its last pass.
type passedLine struct {
	Line
	earlier           []chess.Move
	start, beforePass Position
}

func (l passedLine) Plies() int { return len(l.earlier) + l.Line.Plies() }

func (l passedLine) MoveAt(plies int) chess.Move {
	if plies < len(l.earlier) {
		return l.earlier[plies]
	}
	return l.Line.MoveAt(plies - len(l.earlier))
}

func (l passedLine) PositionAt(plies int) Position {
	position := l.start.Clone()
	for i := range plies {
		position.Apply(l.MoveAt(i))
	}
	return position
}

func (l passedLine) Vary(spent Line) Line {
	if l.Line.Plies() == 0 {
		return l.beforePass.NewLine(spent)
	}
	return l.Line.Vary(spent)
}
