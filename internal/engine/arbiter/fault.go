package arbiter

import (
	"cmp"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// A Fault is something that an engine did wrong in a game.
type Fault struct {
	Kind   FaultKind
	Engine string
	// Message is the cause in words.
	Message string
	// Refusal is the rules' own account of a move, with the position in which it was tried.
	Refusal *ruling.Fault
	// Said is the report that had an illegal line.
	Said string
	// Case has code that makes the same mistake here, if the catalogue has one.
	Case *catalogue.Case
	// Script has the commands that put a new process in the same place.
	Script []string
	Stderr string
}

// A FaultKind is a way to go wrong. All but IllegalLine end the game.
type FaultKind string

// The kinds. Foul is a move that renju forbids, and BadOutput is output that breaks the protocol or has no end.
const (
	IllegalMove FaultKind = "illegal-move"
	IllegalLine FaultKind = "illegal-line"
	Foul        FaultKind = "foul"
	Overtime    FaultKind = "time"
	Crash       FaultKind = "crash"
	Hang        FaultKind = "hang"
	BadOutput   FaultKind = "protocol"
)

// try plays a move, if it is legal and written exactly as the protocol has it.
func (g *engineGame) try(on play.Game, move string) (refusal *ruling.Fault) {
	if g.kind.Family == games.Chess && !engine.IsUCI(move) {
		return ruling.Errorf(ruling.Syntax, "%s is not a move in UCI, such as e2e4 or e7e8q", engine.Quote(move))
	}
	if g.kind.Family == games.Grid && strings.Contains(move, ",") {
		return ruling.Errorf(grid.OffBoard, "%s is off the board, whose columns and rows count from 0 to %d", move, g.boardSize()-1)
	}
	spelled, err := on.Play(move)
	if err != nil {
		return new(ruling.FaultOf(err))
	}
	if spelled != move {
		on.Undo()
		return ruling.Errorf(ruling.Syntax, "in %s this move is written %s", g.Game, spelled)
	}
	return nil
}

// movesBefore returns the game's first moves.
func (g *engineGame) movesBefore(ply int) []string { return strings.Fields(g.play.String())[:ply:ply] }

// faultAt starts a fault in the search at a ply.
func (g *engineGame) faultAt(kind FaultKind, ply int, limits engine.Limits) Fault {
	s, position := g.seats[limits.Turn], engine.Position{From: g.start.From, Play: strings.Join(g.movesBefore(ply), " ")}
	return Fault{Kind: kind, Engine: s.Name, Script: s.script(position, limits)}
}

// explain describes the refusal of the last move of a line from a ply. The game must stand just before that move.
func (g *engineGame) explain(kind FaultKind, on play.Game, ply int, limits engine.Limits, line []string, refusal *ruling.Fault) Fault {
	last := len(line) - 1
	refusal.Text, refusal.State = text.Shorten(line[last], 40), on.Verdict().State
	fault := g.faultAt(kind, ply, limits)
	fault.Message, fault.Refusal, fault.Case = refusal.Message, refusal, g.fitting(append(g.movesBefore(ply), line[:last]...), line[last])
	return fault
}

// noteFoul explains the move that has just ended a game, if renju forbids it.
func (g *engineGame) noteFoul() {
	if g.end.Reason != grid.ByFoul {
		return
	}
	ply := len(g.turns) - 1
	verdict := g.game.Verdict()
	foul := verdict.Faults[len(verdict.Faults)-1]
	foul.Text, foul.State = g.turns[ply].Move, verdict.State
	fault := g.faultAt(Foul, ply, g.turns[ply].limits)
	fault.Message, fault.Refusal, fault.Case = foul.Message, &foul, g.fitting(g.movesBefore(ply), foul.Text)
	g.faults = append(g.faults, fault)
}

func (g *engineGame) fitting(before []string, move string) *catalogue.Case {
	if g.kind.Family == games.Grid {
		play := strings.Join(append(before, move), " ")
		return cases.Fitting(contract.GridGame.Contract, contract.JSON(contract.GridPlay{Game: g.Game, Rules: g.Rules, Play: play}), "")
	}
	line := contract.Line{FEN: cmp.Or(g.start.From, "startpos"), Moves: append([]string{}, before...)}
	if g.Game != "chess" {
		line.Variant = g.Game
	}
	return cases.Fitting(contract.ChessMoves.Contract, contract.JSON(line), cmp.Or(move, "none"))
}
