package plain

import (
	"bytes"
	"strconv"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/tester/contract"
)

// Playing is the result of a game that goes on.
const Playing = "playing"

// Grid is any game of k in a row. A step that is left nil is done rightly.
type Grid struct {
	// Wins reports whether the last move won.
	Wins func(*Position) bool
	// Fouls reports whether the last move, which did not win, lost by a foul.
	Fouls func(*Position) bool
	// Drawn reports whether the game is drawn, given whether the last move won.
	Drawn func(p *Position, won bool) bool
	// MoveAfter returns the result once a move has been tried on a finished game.
	MoveAfter func(*Position) string
	// Column returns where a disc goes, given the column that was named, counted from 0.
	Column func(p *Position, named int) int
	// ColumnFull deals with a disc for a full column, and reports whether play goes on.
	ColumnFull func(*Position) bool
}

// Implementation answers grid-game.
func (g Grid) Implementation() contract.Implementation {
	useDefaults(&g, Grid{
		Wins:       (*Position).Wins,
		Fouls:      func(p *Position) bool { return p.Foul() != "" },
		Drawn:      func(p *Position, won bool) bool { return p.Full() && !won },
		MoveAfter:  func(*Position) string { return contract.Illegal },
		Column:     func(_ *Position, named int) int { return named },
		ColumnFull: func(*Position) bool { return false },
	})
	return contract.Implementation{contract.GridGame.Name: contract.GridGame.Implement(g.answer)}
}

func (g *Grid) answer(in contract.GridPlay) (string, error) {
	rules, err := grid.ParseRules(in.Game, in.Rules)
	if err != nil {
		return "", err
	}
	p := &Position{Game: rules.Game(), Width: rules.Width(), Height: rules.Height(), K: rules.K(), Mark: 'O', rules: rules}
	p.Cells = bytes.Repeat([]byte("."), p.Width*p.Height)
	result, empty := Playing, grid.NewBoard(rules)
	for _, move := range rules.Moves(in.Play) {
		cell, err := empty.ParseMove(move)
		if column, notNumber := strconv.Atoi(move); notNumber == nil && rules.Gravity() {
			cell, err = p.landing(g.Column(p, column-1)), nil
			if cell.Row == p.Height && result == Playing && g.ColumnFull(p) {
				continue
			}
		}
		if err != nil || p.At(cell.Col, cell.Row) != '.' {
			return contract.Illegal, nil
		}
		p.Mark, p.Last = 'X'+'O'-p.Mark, cell
		p.Cells[cell.Row*p.Width+cell.Col] = p.Mark
		if result != Playing {
			result = g.MoveAfter(p)
		}
		if result == Playing {
			result = g.judge(p)
		}
	}
	return result, nil
}

// landing returns the cell above a column's discs, which is off the board if there is no room or no such column.
func (p *Position) landing(col int) grid.Cell {
	cell := grid.Cell{Col: col}
	for p.At(col, cell.Row) == 'X' || p.At(col, cell.Row) == 'O' {
		cell.Row++
	}
	return cell
}

func (g *Grid) judge(p *Position) string {
	switch won := g.Wins(p); {
	case !won && g.Fouls(p):
		return "O"
	case g.Drawn(p, won):
		return "draw"
	case won:
		return string(rune(p.Mark))
	}
	return Playing
}
