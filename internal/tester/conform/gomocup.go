package conform

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

// gomocup is the dialect of gomoku and renju engines. The last move of a generated game is the one that tests a
// rule. So the engine is given the board before that move and asked to play, and then to play once more after a
// reply.
type gomocup struct {
	depth  int
	engine *engine.Gomocup
}

const (
	// requiredSize is the one board that the protocol asks every engine to have.
	requiredSize = "20x20"
	// A move that misses a win is asked for again with longer to think, since a busy machine may have left it no time.
	thinkingTime, longerTime = 50 * time.Millisecond, time.Second
)

func (g *gomocup) greet(p *child.Process, limit time.Duration) error {
	g.engine = engine.OpenGomocup(p, engine.TimeoutsOf(limit), nil)
	return nil
}

func (g *gomocup) hangUp(*child.Process) string {
	g.engine.Quit()
	return ""
}

func (*gomocup) silenceHint() string {
	return `does it answer "START 20" with "OK", and flush its output after each line?`
}

func (g *gomocup) followUp(e *examination, _ []json.RawMessage) {
	if e.Input == nil {
		for _, game := range e.Games {
			e.probe(contract.JSON(contract.GridPlay{Game: game, Rules: requiredSize})) // an empty board, for BEGIN
		}
	}
}

func (g *gomocup) ask(
	_ *child.Process, limit time.Duration, c *contract.Contract, input json.RawMessage,
) (response, error) {
	g.engine.SetTimeout(limit)
	in, _ := contract.GridGame.Decode(input) // it has been answered
	board, err := g.setUp(in)
	if errors.Is(err, engine.ErrUnsupported) {
		return response{unsupported: true}, nil
	}
	for turn := 0; turn < 2 && err == nil && !board.Outcome().Over(); turn++ {
		var reply engine.Reply
		reply, err = g.search(board)
		if err != nil {
			break
		}
		if fault := checkStone(board, reply.Move); fault.trouble != "" {
			return fault, nil
		}
		if moves := board.LegalMoves(); len(moves) > 0 {
			err = board.Play(moves[len(moves)-1])
		}
	}
	if err != nil {
		return response{}, err
	}
	answer, err := c.Answer(input)
	return response{answer: answer}, err
}

func (g *gomocup) search(board *grid.Board) (engine.Reply, error) {
	played := contract.PlayOf(board)
	position := engine.Position{Play: played.Play}
	reply, err := g.engine.Search(position, engine.Limits{MoveTime: thinkingTime, Depth: g.depth})
	if trial := *board; err != nil || checkStone(&trial, reply.Move).trouble != MissedWin {
		return reply, err
	}
	if err := g.engine.NewGame(played.Game, played.Rules); err != nil {
		return reply, err
	}
	return g.engine.Search(position, engine.Limits{MoveTime: longerTime, Depth: g.depth})
}

// setUp starts a game on the input's board or, if the engine lacks that size, on the required one.
// It returns the board before the last move.
func (g *gomocup) setUp(in contract.GridPlay) (*grid.Board, error) {
	if !engine.PlaysGomocup(in.Game) || strings.Contains(in.Play, "pass") {
		return nil, engine.ErrUnsupported
	}
	rules, _ := grid.ParseRules(in.Game, in.Rules) // the input has been answered
	err := g.engine.NewGame(in.Game, in.Rules)
	if errors.Is(err, engine.ErrUnsupported) {
		rules, _ = grid.ParseRules(in.Game, requiredSize)
		err = g.engine.NewGame(in.Game, requiredSize)
	}
	board := grid.NewBoard(rules)
	if board.Replay(in.Play) == nil || board.Outcome().Over() { // a last move that is refused has not been played
		board.Undo()
	}
	return board, err
}

// checkStone plays an engine's move, which must be legal, and must win if any move does.
// A move that renju forbids is a fault unless the game is lost without it.
func checkStone(board *grid.Board, move string) response {
	before, wins := *board, winningCells(*board)
	fault := func(kind Kind, headline, reason string) response {
		play := contract.PlayOf(&before).Play
		message := fmt.Sprintf("with %s to move after %q, it played %s: %s", before.Turn(), play, move, reason)
		return response{trouble: kind, headline: headline, message: message}
	}
	if strings.Contains(move, ",") {
		return fault(Illegal, "a move is illegal (off-board)", "that is off the board")
	}
	if _, err := board.PlayText(move); err != nil {
		refusal := ruling.FaultOf(err)
		return fault(Illegal, fmt.Sprintf("a move is illegal (%s)", refusal.Code), refusal.Message)
	}
	if foul := board.Foul(); foul != nil && !isLost(before) {
		return fault(Illegal, fmt.Sprintf("a forbidden move is played (%s)", foul.Code), foul.Message)
	}
	if len(wins) > 0 && board.Outcome().Winner != before.Turn().Side() {
		return fault(MissedWin, "a win in one is not played", wins[0].String()+" wins")
	}
	return response{}
}

func winningCells(board grid.Board) (wins []grid.Cell) {
	side := board.Turn().Side()
	for _, cell := range board.LegalMoves() {
		if board.Play(cell) != nil {
			continue
		}
		if board.Outcome().Winner == side {
			wins = append(wins, cell)
		}
		board.Undo()
	}
	return wins
}

// isLost reports whether every move loses at once, or lets the opponent win at once.
func isLost(board grid.Board) bool {
	side := board.Turn().Side()
	return !slices.ContainsFunc(board.LegalMoves(), func(cell grid.Cell) bool {
		next := board
		if next.Play(cell) != nil {
			return false
		}
		return next.Outcome().Winner == side || next.Foul() == nil && winningCells(next) == nil
	})
}
