package arbiter

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/chessgame"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// An engineGame is one game between two engines. A side is 0 for White, or X, and 1 for the other.
type engineGame struct {
	*Match
	start record.Record
	game  play.Game
	// play has the moves of the turns, as an engine is told them.
	play        strings.Builder
	turns       []turn
	seats       [2]*seat
	clocks      [2]clock
	adjudicator adjudicator
	show        func(event string)

	faults []Fault
	// end is set once the game is over, and ending where that is by an engine's fault.
	end    ruling.Outcome
	ending FaultKind
	loser  int
}

// A turn is a move, with the search that chose it unless it is the book's.
type turn struct {
	engine.Reply
	book   bool
	limits engine.Limits
	// left is the mover's time afterwards.
	left time.Duration
}

// play returns an error only for what is no engine's fault.
func (b *board) play(ctx context.Context, p pairing) (*Result, error) {
	opening := b.openings[p.opening%len(b.openings)]
	g := &engineGame{Match: b.Match, start: record.Record{Game: b.Game, Rules: b.Rules, From: opening.from}, turns: b.turns[:0], show: func(string) {}}
	g.adjudicator.Adjudication = b.Adjudication
	for side, player := range p.players {
		s := &b.seats[player]
		g.seats[side], g.clocks[side], g.start.Players[side] = s, newClock(s.Time), s.Name
		if err := s.start(ctx); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	var err error
	g.game, err = games.Start(g.start)
	if err != nil {
		return nil, err
	}
	if b.display != nil {
		g.show = b.display(b.number, g.start)
	}
	started := time.Now()
	for move := range strings.FieldsSeq(opening.play) {
		if _, err := g.game.Play(move); err != nil {
			return nil, err
		}
		g.record(turn{Reply: engine.Reply{Move: move}, book: true})
	}
	g.ruleOnPosition()
	for side, s := range g.seats {
		if g.end.Over() {
			break
		}
		if err := s.newGame(b.Game, b.Rules); err != nil {
			g.breakDown(side, err, nil)
		}
	}
	for !g.end.Over() {
		g.takeTurn()
	}
	b.turns = g.turns
	return g.result(p, started)
}

// lateMoveWait is how long an engine that has lost on time is waited for, which spares starting it again.
const lateMoveWait = time.Second / 2

func (g *engineGame) takeTurn() {
	side := slices.Index(g.kind.Sides[:], g.game.Turn())
	s, clock := g.seats[side], &g.clocks[side]
	limits := engine.Limits{
		Nodes: s.Nodes, Depth: s.Depth, MoveTime: s.Time.PerMove, Clocks: [2]engine.Clock{g.clocks[0].Clock, g.clocks[1].Clock}, Turn: side,
	}
	allowed := clock.allowed()
	if allowed > 0 {
		limits.Wait = allowed + lateMoveWait
	}
	position := engine.Position{From: g.start.From, Play: g.play.String()}
	reply, err := s.engine.Search(position, limits)
	if errors.Is(err, child.ErrTimeout) && allowed > 0 {
		g.lose(side, Fault{Kind: Overtime, Message: fmt.Sprintf("no move came in the %s that it had", allowed.Round(time.Millisecond)), Script: s.script(position, limits), Stderr: s.kill()})
		return
	}
	if err != nil {
		g.breakDown(side, err, s.script(position, limits))
		return
	}
	if overrun := clock.charge(reply.Elapsed); overrun > 0 {
		g.lose(side, Fault{Kind: Overtime, Message: fmt.Sprintf("its move came %s after the %s that it had, and timemargin=MS allows more", overrun, allowed.Round(time.Millisecond))})
		return
	}
	if refusal := g.try(g.game, reply.Move); refusal != nil {
		g.lose(side, g.explain(IllegalMove, g.game, len(g.turns), limits, []string{reply.Move}, refusal))
		return
	}
	g.record(turn{Reply: reply, limits: limits, left: clock.Left})
	g.ruleOnPosition()
	if g.end.Over() {
		g.noteFoul()
	} else if g.Adjudication != (Adjudication{}) {
		g.adjudicate(side, reply.Final().Score)
	}
}

// record takes note of a move that has just been played.
func (g *engineGame) record(t turn) {
	if len(g.turns) > 0 {
		g.play.WriteByte(' ')
	}
	g.play.WriteString(t.Move)
	g.turns = append(g.turns, t)
	g.show(t.Move)
}

// countersOf returns a FEN's halfmove clock and move number. A state that is no FEN gives zeros.
func countersOf(fen string) (clock, number int) {
	last := strings.LastIndexByte(fen, ' ')
	before := fen[:max(last, 0)]
	clock, _ = strconv.Atoi(before[strings.LastIndexByte(before, ' ')+1:])
	number, _ = strconv.Atoi(fen[last+1:])
	return clock, number
}

// ruleOnPosition ends the game if the rules do, or if a draw could be claimed. As under
// other arbiters, a dead position that has mating material is played on to a draw.
func (g *engineGame) ruleOnPosition() {
	inChess, ok := g.game.(*chessgame.Game)
	switch {
	case !ok:
		g.end = g.game.Outcome()
	case len(inChess.Line().Claims()) > 0:
		g.declare("claim")
	default:
		g.end = inChess.Line().Outcome()
	}
}

// declare ends the game by an event that is no move, as the rules take it.
func (g *engineGame) declare(event string) {
	_, _ = g.game.Play(event) // a game in play refuses no loss, and no claim that it has offered
	g.end = g.game.Outcome()
	g.show(event)
}

func (g *engineGame) adjudicate(side int, score engine.Score) {
	clock, next := countersOf(g.game.Latest().State)
	switch lost, drawn := g.adjudicator.see(movePlayed{side: side, score: score, completed: next - 1, irreversible: clock == 0}); {
	case lost:
		g.declare("resign:" + string(g.kind.Sides[side]))
		g.end.Reason = record.Adjudication
	case drawn:
		g.end = ruling.Drawn(record.Adjudication)
		g.show("draw")
	}
}

// lose ends the game by a side's fault. The rules make a draw of some, if the other side cannot win.
func (g *engineGame) lose(side int, fault Fault) {
	fault.Engine = g.seats[side].Name
	g.faults, g.ending, g.loser = append(g.faults, fault), fault.Kind, side
	g.declare(endings[fault.Kind].event + ":" + string(g.kind.Sides[side]))
}

func (g *engineGame) breakDown(side int, err error, script []string) {
	fault := Fault{Kind: BadOutput, Script: script}
	if errors.Is(err, child.ErrTimeout) {
		fault.Kind = Hang
	} else if errors.Is(err, child.ErrEnded) {
		fault.Kind = Crash
	}
	fault.Message, fault.Stderr = g.seats[side].breakDown(err)
	g.lose(side, fault)
}
