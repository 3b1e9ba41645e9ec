// Package gridgame is a game of k in a row in progress.
package gridgame

import (
	"fmt"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Sides are those of the grid family.
var Sides = [2]ruling.Side{ruling.X, ruling.O}

// A Game spells its moves as cells, or as columns where there is gravity.
type Game struct {
	record record.Record
	board  *grid.Board
	ending play.Ending
	// waived is the number of moves after which a foul was last waived.
	waived int
}

// Start returns the game on a record's starting board. It does not read the play.
func Start(record record.Record) (*Game, error) {
	rules, err := rulesOf(record)
	if err != nil {
		return nil, err
	}
	if record.From == "" {
		return &Game{record: record, board: grid.NewBoard(rules)}, nil
	}
	board, err := grid.ParseBoard(rules, record.From)
	if err != nil {
		return nil, err
	}
	record.From = board.String()
	return &Game{record: record, board: board}, nil
}

// rulesOf reads a record's rules. Gomoku and renju are played on squares of many
// sizes, so there a square diagram may stand in for them.
func rulesOf(record record.Record) (grid.Rules, error) {
	rules, err := grid.ParseRules(record.Game, record.Rules)
	if err != nil || record.Rules != "" || record.From == "" || rules.Gravity() || rules.K() != 5 {
		return rules, err
	}
	top, _, _ := strings.Cut(record.From, "/")
	if side := strings.Count(record.From, "/") + 1; side >= rules.K() && len(top) == side {
		return grid.ParseRules(record.Game, fmt.Sprintf("%dx%d", side, side))
	}
	return rules, nil
}

// Play takes a move, or an ending that [play.ParseEnding] reads.
func (g *Game) Play(event string) (string, error) {
	if outcome := g.Outcome(); outcome.Over() {
		return "", play.Over(outcome)
	}
	ending, err := play.ParseEnding(event, Sides, g.Turn())
	if err != nil || ending.IsSet() {
		g.ending = ending
		return ending.Event, err
	}
	cell, err := g.board.PlayText(event)
	if err != nil {
		return "", err
	}
	return g.board.Rules().FormatMove(cell), nil
}

// WaiveFoul lets the next event follow a foul, and reports whether there was one.
func (g *Game) WaiveFoul() bool {
	if !g.board.WaiveFoul() {
		return false
	}
	g.waived = g.board.Played()
	return true
}

// Undo takes back the ending, or else the last move.
func (g *Game) Undo() {
	if g.ending.IsSet() {
		g.ending = play.Ending{}
	} else {
		g.board.Undo()
	}
	// With nothing after it, a waived foul loses again.
	if played := g.board.Played(); 0 < played && played <= g.waived {
		last := g.board.Moves()[played-1]
		g.board.Undo()
		_ = g.board.Play(last) // accepted before, on this same board
	}
}

// Latest describes the ending, or else the last move.
func (g *Game) Latest() play.Step {
	if g.ending.IsSet() {
		return play.Step{Text: g.ending.Event, State: g.board.String()}
	}
	before := *g.board
	before.Undo()
	move := g.board.Moves()[before.Played()]
	return play.Step{Text: move.String(), Side: before.Turn().Side(), State: g.board.String()}
}

// Turn returns the side to move, or none once the board is decided.
func (g *Game) Turn() ruling.Side { return g.board.Turn().Side() }

// Outcome takes an ending as it was declared.
func (g *Game) Outcome() ruling.Outcome {
	if g.ending.IsSet() {
		return g.ending.Declared
	}
	return g.board.Outcome()
}

// Verdict has a warning for the foul that has lost a game of renju.
func (g *Game) Verdict() ruling.Verdict {
	verdict := ruling.NewVerdict(g.record.Game)
	verdict.Events, verdict.Outcome, verdict.Declared = g.board.Played(), g.Outcome(), g.ending.Declared
	verdict.State, verdict.Detail = g.board.String(), g.detail()
	if foul := g.board.Foul(); foul != nil {
		foul.Event = g.board.Played()
		verdict.Add(*foul)
	}
	return verdict
}

func (g *Game) detail() *Detail {
	detail := describe(g.board)
	if g.ending.IsSet() {
		detail.Turn, detail.Forbidden = "", nil
	}
	return detail
}

// Board describes the board for a page.
func (g *Game) Board() *play.Board {
	detail := g.detail()
	board := &play.Board{
		Rows: strings.Split(g.board.String(), "/"), Turn: detail.Turn, Legal: []string{},
		Marked: detail.Line, Forbidden: detail.Forbidden, Gravity: g.board.Rules().Gravity(),
	}
	if detail.Last != "" {
		board.Last = []string{detail.Last}
	}
	if !g.Outcome().Over() {
		for _, cell := range g.board.LegalMoves() {
			board.Legal = append(board.Legal, cell.String())
		}
	}
	if foul := g.board.Foul(); foul != nil {
		board.Note = foul.Message
	}
	return board
}

// Record spells out the rules.
func (g *Game) Record() record.Record {
	rules := g.board.Rules()
	var moves []string
	for _, cell := range g.board.Moves() {
		moves = append(moves, rules.FormatMove(cell))
	}
	record := g.record
	record.Rules, record.Play, record.Declared = rules.String(), strings.Join(moves, " "), g.Outcome()
	return record
}
