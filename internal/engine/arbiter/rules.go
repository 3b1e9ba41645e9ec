package arbiter

import (
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

func (g *engineGame) setBoard() (err error) {
	if !g.isChess() {
		g.grid, err = games.Start(g.start)
		return err
	}
	position, _, err := g.kind.Chess.Start(g.start.From)
	if err == nil {
		g.line = position.NewLine(nil)
	}
	return err
}

func (g *engineGame) sideToMove() int {
	if g.isChess() {
		return int(g.line.Position().Turn())
	}
	return slices.Index(g.kind.Sides[:], g.grid.Turn())
}

// try plays a move, if it is legal and written exactly as the protocol has it.
func (g *engineGame) try(word string) *ruling.Fault {
	if !g.isChess() {
		return g.tryStone(word)
	}
	move, refusal := g.resolve(g.line, word)
	if refusal == nil {
		g.line.Push(move)
	}
	return refusal
}

func (g *engineGame) tryStone(cell string) (refusal *ruling.Fault) {
	if strings.Contains(cell, ",") {
		const format = "%s is off the board, whose columns and rows count from 0 to %d"
		refusal = ruling.Errorf(grid.OffBoard, format, cell, g.boardSize()-1)
	} else if _, err := g.grid.Play(cell); err != nil {
		refusal = new(ruling.FaultOf(err))
	} else {
		return nil
	}
	refusal.State = g.grid.Verdict().State
	return refusal
}

// resolve returns the legal move at the end of a line that a word is the exact spelling of in UCI.
func (g *engineGame) resolve(line anychess.Line, word string) (chess.Move, *ruling.Fault) {
	position := line.Position()
	refuse := func(refusal *ruling.Fault) (chess.Move, *ruling.Fault) {
		refusal.State = position.FEN()
		return chess.Move{}, refusal
	}
	if !engine.IsUCI(word) {
		const format = "%s is not a move in UCI, such as e2e4 or e7e8q"
		return refuse(ruling.Errorf(ruling.Syntax, format, engine.Quote(word)))
	}
	written, err := chess.ParseSAN(word)
	if err != nil {
		return refuse(new(ruling.FaultOf(err)))
	}
	move, err := position.Resolve(written)
	if err != nil {
		return refuse(new(ruling.FaultOf(err)))
	}
	if g.spelled = position.AppendUCI(g.spelled[:0], move); string(g.spelled) != word {
		return refuse(ruling.Errorf(ruling.Syntax, "in %s this move is written %s", g.Game, g.spelled))
	}
	return move, nil
}

func (g *engineGame) undo() {
	if g.isChess() {
		g.line.Undo()
	} else {
		g.grid.Undo()
	}
}

// ruleOnPosition ends the game if the rules do, or if a draw could be claimed. As under
// other arbiters, a dead position that has mating material is played on to a draw.
func (g *engineGame) ruleOnPosition() {
	if !g.isChess() {
		g.end = g.grid.Outcome()
	} else if claims := g.line.Claims(); len(claims) > 0 {
		g.end = ruling.Drawn(claims[0])
		g.show("claim")
	} else {
		g.end = g.line.Outcome()
	}
}

// declareLoss ends the game by an event such as a flag fall. The Laws of Chess make a draw of some
// losses if the other side cannot mate. fastchess does not, and so neither does a worker.
func (g *engineGame) declareLoss(side int, event string, reason ruling.Reason) {
	event += ":" + string(g.kind.Sides[side])
	g.show(event)
	g.end = ruling.WonBy(g.kind.Sides[1-side], reason)
	if !g.isChess() || g.Worker {
		return
	}
	last, err := games.Start(record.Record{Game: g.Game, From: g.line.Position().FEN()})
	if err == nil {
		_, err = last.Play(event)
	}
	if err == nil && last.Outcome().Status == ruling.Draw {
		g.end = ruling.Drawn(reason)
	}
}
