// Gomocup is a small engine for gomoku and renju, which speaks the Gomocup protocol.
// It wins if it can, blocks if it must, and otherwise makes the longest lines.
//
//	go build ./examples/gomocup
//	referee test --gomocup --game gomoku,renju -- ./gomocup
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"github.com/referee/referee/grid"
)

// A brain holds the moves in the order of play, which is how renju's BOARD gives them.
type brain struct {
	game  string
	size  int
	moves []grid.Cell
}

func main() {
	b := brain{game: "gomoku"}
	games := map[string]string{"0": "gomoku", "1": "gomoku-standard", "4": "renju"}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		command, rest, _ := strings.Cut(strings.TrimSpace(lines.Text()), " ")
		switch command {
		case "START":
			b.start(rest)
		case "RESTART":
			b.moves = nil
			fmt.Println("OK")
		case "INFO":
			if rule, ok := strings.CutPrefix(rest, "rule "); ok {
				b.game = games[rule]
			}
		case "BOARD":
			b.moves = nil
			for lines.Scan() && strings.TrimSpace(lines.Text()) != "DONE" {
				b.place(lines.Text())
			}
			b.move()
		case "TURN":
			b.place(rest)
			b.move()
		case "BEGIN":
			b.move()
		case "END":
			return
		default:
			fmt.Println("UNKNOWN", command)
		}
	}
}

func (b *brain) start(size string) {
	b.moves = nil
	if _, err := fmt.Sscan(size, &b.size); err != nil || b.size < 5 || b.size > grid.MaxSize {
		fmt.Println("ERROR unsupported size")
		return
	}
	fmt.Println("OK")
}

// place reads X,Y. The protocol counts rows from the top, and package grid from the bottom.
func (b *brain) place(point string) {
	var x, y int
	if _, err := fmt.Sscanf(point, "%d,%d", &x, &y); err == nil {
		b.moves = append(b.moves, grid.Cell{Col: x, Row: b.size - 1 - y})
	}
}

func (b *brain) move() {
	board, err := b.board()
	if err != nil || board.Outcome().Over() {
		fmt.Println("ERROR there is no move to make")
		return
	}
	moves := board.LegalMoves() // which leaves out what renju forbids
	best, most := moves[0], worth(board, moves[0])
	for _, cell := range moves {
		if value := worth(board, cell); value > most {
			best, most = cell, value
		}
	}
	b.moves = append(b.moves, best)
	fmt.Printf("%d,%d\n", best.Col, b.size-1-best.Row)
}

func (b *brain) board() (*grid.Board, error) {
	rules, err := grid.ParseRules(b.game, fmt.Sprintf("%dx%d", b.size, b.size))
	if err != nil {
		return nil, err
	}
	board := grid.NewBoard(rules)
	for _, cell := range b.moves {
		if err := board.Play(cell); err != nil {
			return nil, err
		}
	}
	return board, nil
}

// worth counts the lines that a stone would lengthen or cut, and then how near the centre it is.
func worth(board *grid.Board, cell grid.Cell) (value int) {
	own, next := board.Turn(), *board
	if next.Play(cell) == nil && next.Outcome().Winner == own.Side() {
		return 1 << 30
	}
	for _, mark := range []grid.Mark{grid.X, grid.O} {
		for _, way := range []grid.Cell{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1}} {
			back := grid.Cell{Col: -way.Col, Row: -way.Row}
			length := run(board, cell, way, mark) + run(board, cell, back, mark)
			value += 256 << (3 * min(length, 4))
			if mark == own {
				value += 128 << (3 * min(length, 4))
			}
		}
	}
	across, up := cell.Col-board.Rules().Width()/2, cell.Row-board.Rules().Height()/2
	return value - across*across - up*up
}

// run counts a mark's stones in a row beside a cell.
func run(board *grid.Board, cell, way grid.Cell, mark grid.Mark) (stones int) {
	for board.At(grid.Cell{Col: cell.Col + (stones+1)*way.Col, Row: cell.Row + (stones+1)*way.Row}) == mark {
		stones++
	}
	return stones
}
