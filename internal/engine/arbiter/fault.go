package arbiter

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// A Fault is something that an engine did wrong in a game, or an option that it does not take.
type Fault struct {
	Kind   FaultKind
	Engine string
	// Message is the cause in words.
	Message string
	// Move is the move at fault, as the engine gave it.
	Move string
	// Refusal is the rules' own account of that move, with the position in which it was tried.
	Refusal *ruling.Fault
	// Said is the report at fault.
	Said string
	// Position is where the search started.
	Position engine.Position
	// Case has code that makes the same mistake here, if the catalogue has one.
	Case *catalogue.Case
	// Script has the commands that ask a new process for the same search.
	Script []string
	Stderr string
	// Repeated means that the engine has had a fault of this kind before in the game. There is then no Case or Script.
	Repeated bool

	// Overrun belongs to the kind Overtime, Option to UnknownOption and BadValue, and Claims to MateDispute.
	Overrun time.Duration
	Option  engine.Option
	Claims  [2]MateClaim
}

// A MateClaim is one engine's mate score, in the report that gave it.
type MateClaim struct {
	Engine, Side, Said string
	Moves              int
}

// A FaultKind is a way to go wrong.
type FaultKind string

// The kinds that end a game. Foul is a move that renju forbids,
// and BadOutput is output that breaks the protocol or has no end.
const (
	IllegalMove FaultKind = "illegal-move"
	Foul        FaultKind = "foul"
	Overtime    FaultKind = "time"
	Crash       FaultKind = "crash"
	Hang        FaultKind = "hang"
	BadOutput   FaultKind = "protocol"
)

// The kinds that are found in a search's reports. Play goes on after them.
const (
	IllegalLine         FaultKind = "illegal-line"
	LineAfterCheckmate  FaultKind = "line-after-checkmate"
	LineAfterStalemate  FaultKind = "line-after-stalemate"
	LineAfterRepetition FaultKind = "line-after-repetition"
	LineAfterFiftyMoves FaultKind = "line-after-fifty-moves"
	ShortMate           FaultKind = "short-mating-line"
	LongMate            FaultKind = "long-mating-line"
	FalseMate           FaultKind = "line-is-no-mate"
	OtherMove           FaultKind = "move-is-not-the-line"
	NoScore             FaultKind = "no-score"
	BadScore            FaultKind = "bad-score"
	MateDispute         FaultKind = "mate-scores-disagree"
)

// The kinds for an option that is not sent.
const (
	UnknownOption FaultKind = "unknown-option"
	BadValue      FaultKind = "bad-value"
)

func optionFaults(p *Player, uci *engine.UCI) (faults []Fault) {
	for _, option := range p.Options {
		err := uci.Check(option)
		if err == nil {
			continue
		}
		fault := Fault{Kind: BadValue, Engine: p.Name, Option: option, Message: err.Error() + ", so it is not set"}
		if errors.Is(err, engine.ErrNoOption) {
			fault.Kind = UnknownOption
		}
		faults = append(faults, fault)
	}
	return faults
}

// positionAt returns the position after the game's first plies, as an engine is told it.
func (g *engineGame) positionAt(ply int) engine.Position {
	length := 0
	for i := range g.turns[:ply] {
		length += len(g.turns[i].Move) + len(" ")
	}
	return engine.Position{From: g.start.From, Play: g.moves.String()[:max(length-len(" "), 0)]}
}

// faultAt starts a fault in the search at a ply.
func (g *engineGame) faultAt(kind FaultKind, ply int, limits engine.Limits) Fault {
	s := g.seats[limits.Turn]
	fault := Fault{Kind: kind, Engine: s.Name, Position: g.positionAt(ply)}
	fault.Repeated = slices.ContainsFunc(g.faults, func(f Fault) bool { return f.Kind == kind && f.Engine == s.Name })
	if !fault.Repeated {
		fault.Script = s.script(fault.Position, limits)
	}
	return fault
}

// explain adds to a fault the refusal of the last move of a line from the fault's position.
func (g *engineGame) explain(fault Fault, line []string, refusal *ruling.Fault) Fault {
	last := len(line) - 1
	fault.Move = text.Shorten(line[last], 40)
	refusal.Text = fault.Move
	fault.Message, fault.Refusal = refusal.Message, refusal
	if !fault.Repeated {
		fault.Case = g.fitting(append(strings.Fields(fault.Position.Play), line[:last]...), line[last])
	}
	return fault
}

// noteFoul explains the move that has just ended a game, if renju forbids it.
func (g *engineGame) noteFoul() {
	if g.end.Reason != grid.ByFoul {
		return
	}
	ply := len(g.turns) - 1
	verdict := g.grid.Verdict()
	foul := verdict.Faults[len(verdict.Faults)-1]
	foul.State = verdict.State
	fault := g.faultAt(Foul, ply, g.turns[ply].limits)
	g.faults = append(g.faults, g.explain(fault, []string{g.turns[ply].Move}, &foul))
}

// fitting returns the catalogue's known bug that would allow this illegal move, or nil if none would.
func (g *engineGame) fitting(before []string, move string) *catalogue.Case {
	if !g.isChess() {
		input := contract.GridPlay{Game: g.Game, Rules: g.Rules, Play: strings.Join(append(before, move), " ")}
		return cases.Fitting(contract.GridGame.Contract, contract.JSON(input), "")
	}
	line := contract.Line{FEN: cmp.Or(g.start.From, "startpos"), Moves: append([]string{}, before...)}
	if g.Game != "chess" {
		line.Variant = g.Game
	}
	return cases.Fitting(contract.ChessMoves.Contract, contract.JSON(line), cmp.Or(move, "none"))
}
