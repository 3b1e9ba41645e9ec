package arbiter

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// An engineGame is one game between two engines. A side is 0 for White, or X, and 1 for the other.
type engineGame struct {
	*Match
	pairing pairing
	start   record.Record
	started time.Time
	// A game of the chess family has a line, and any other has a grid.
	line anychess.Line
	grid play.Game
	// spelled is a buffer for writing a move in UCI.
	spelled []byte
	// moves has the moves of the turns, as an engine is told them.
	moves strings.Builder
	turns []turn
	// refused is the last search, if its move was illegal or late.
	refused     *turn
	seats       [2]*seat
	clocks      [2]clock
	adjudicator adjudicator
	// random chooses from the players' own books.
	random *rand.Rand
	show   func(event string)

	faults []Fault
	// end is set once the game is over. If an engine's fault ended it, ending is that fault and loser is that side.
	end    ruling.Outcome
	ending *Fault
	loser  int
}

// A turn is a move, with the search that chose it unless it is a book's.
type turn struct {
	engine.Reply
	book   bool
	limits engine.Limits
	// left is the mover's time afterwards.
	left time.Duration
	// final is the reply's last report. It is set when the game is reviewed.
	final engine.Info
}

// play plays one game. An engine's fault is part of the result, and any other failure is an error.
func (b *board) play(ctx context.Context, p pairing) (*Result, error) {
	opening := b.openings[p.opening%len(b.openings)]
	g, err := b.setUp(ctx, p, opening.from)
	if err != nil {
		return nil, err
	}
	for move := range strings.FieldsSeq(opening.play) {
		if err := g.playFromBook(move); err != nil {
			return nil, err
		}
	}
	g.ruleOnPosition()
	for side, s := range g.seats {
		if g.end.Over() {
			break
		}
		if err := s.newGame(b.Game, b.Rules); err != nil {
			g.breakDown(side, err, Fault{})
		}
		s.fresh = false
	}
	for !g.end.Over() {
		if err := g.takeTurn(); err != nil {
			return nil, err
		}
	}
	b.turns = g.turns
	return g.result(), nil
}

// setUp starts the engines' processes, and the game at its first position.
func (b *board) setUp(ctx context.Context, p pairing, from string) (*engineGame, error) {
	g := &engineGame{
		Match:       b.Match,
		pairing:     p,
		start:       record.Record{Game: b.Game, Rules: b.Rules, From: from},
		turns:       b.turns[:0],
		adjudicator: adjudicator{Adjudication: b.Adjudication},
		random:      rand.New(rand.NewPCG(b.Book.Seed, uint64(p.number))),
		show:        func(string) {},
	}
	for side, player := range p.players {
		s := &b.seats[player]
		g.seats[side], g.clocks[side], g.start.Players[side] = s, newClock(s.Time), s.Name
		if err := s.start(ctx); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	if err := g.setBoard(); err != nil {
		return nil, err
	}
	if b.display != nil {
		g.show = b.display(b.number, g.start)
	}
	g.started = time.Now()
	return g, nil
}

func (g *engineGame) playFromBook(move string) error {
	if refusal := g.try(move); refusal != nil {
		return refusal
	}
	g.add(turn{Reply: engine.Reply{Move: move}, book: true})
	return nil
}

// takeTurn has the side to move play from its own book if it can, and otherwise search.
func (g *engineGame) takeTurn() error {
	side := g.sideToMove()
	if s := g.seats[side]; s.book != nil && g.line.Position().MoveNumber() <= s.BookDepth {
		position, _ := g.line.Position().Unwrap()
		move, err := s.book.Pick(position, g.random)
		if err != nil {
			return err
		}
		if move != "" {
			defer g.ruleOnPosition()
			return g.playFromBook(move)
		}
	}
	g.search(side)
	return nil
}

// lateMoveWait is how long a move is still waited for once it is too late, so that its overrun can be told.
const lateMoveWait = 100 * time.Millisecond

func (g *engineGame) search(side int) {
	s, clock := g.seats[side], &g.clocks[side]
	t := turn{limits: engine.Limits{
		Nodes:    s.Nodes,
		Depth:    s.Depth,
		MoveTime: s.Time.PerMove,
		Clocks:   [2]engine.Clock{g.clocks[0].Clock, g.clocks[1].Clock},
		Turn:     side,
		Patient:  s.Patient,
	}}
	if clock.isSpent() {
		g.lose(side, Fault{Kind: Overtime, Message: "its last move left it no time, and there is no increment"})
		return
	}
	allowed := clock.allowed()
	if allowed > 0 {
		t.limits.Wait = allowed + lateMoveWait
	}
	var err error
	t.Reply, err = s.engine.Search(engine.Position{From: g.start.From, Play: g.moves.String()}, t.limits)
	if err != nil && !errors.Is(err, engine.ErrLate) {
		g.breakDown(side, err, g.faultAt("", len(g.turns), t.limits))
		return
	}
	overrun, inTime := clock.charge(t.Elapsed)
	t.left = clock.Left
	if err != nil {
		g.loseOnTime(t, overrun, fmt.Sprintf("no move came in the %s that it had", allowed))
		return
	}
	if refusal := g.try(t.Move); refusal != nil {
		g.refused = new(t)
		g.lose(side, g.explain(g.faultAt(IllegalMove, len(g.turns), t.limits), []string{t.Move}, refusal))
		return
	}
	if !inTime {
		g.undo()
		g.refused = new(t)
		const format = "its move came after the %s that it had; timemargin=MS allows more"
		g.loseOnTime(t, overrun, fmt.Sprintf(format, allowed))
		return
	}
	g.add(t)
	if g.ruleOnPosition(); g.end.Over() {
		g.noteFoul()
	} else {
		g.adjudicate(side, t.Reply)
	}
}

// add takes note of a move that has just been played.
func (g *engineGame) add(t turn) {
	if len(g.turns) > 0 {
		g.moves.WriteByte(' ')
	}
	g.moves.WriteString(t.Move)
	g.turns = append(g.turns, t)
	g.show(t.Move)
}

func (g *engineGame) adjudicate(side int, reply engine.Reply) {
	move := movePlayed{side: side}
	if g.Adjudication.DrawMoves+g.Adjudication.ResignMoves > 0 {
		move.score = reply.Final().Score
	}
	if g.line != nil {
		position := g.line.Position()
		move.completed, move.irreversible = position.MoveNumber()-1, position.HalfmoveClock() == 0
	}
	switch lost, drawn := g.adjudicator.see(move); {
	case lost:
		g.declareLoss(side, "resign", record.Adjudication)
	case drawn:
		g.end = ruling.Drawn(record.Adjudication)
		g.show("draw")
	}
}

// lose ends the game by a side's fault.
func (g *engineGame) lose(side int, fault Fault) {
	fault.Engine = g.seats[side].Name
	g.ending, g.loser = &fault, side
	g.declareLoss(side, endings[fault.Kind].event, endings[fault.Kind].reason)
}

func (g *engineGame) loseOnTime(t turn, overrun time.Duration, message string) {
	fault := g.faultAt(Overtime, len(g.turns), t.limits)
	fault.Message, fault.Overrun = message, overrun
	if s := g.seats[t.limits.Turn]; s.process.IsAborted() {
		fault.Stderr = s.kill()
	}
	g.lose(t.limits.Turn, fault)
}

// breakDown ends the game and the process after a failed exchange. The fault says where that was.
func (g *engineGame) breakDown(side int, err error, fault Fault) {
	switch {
	case errors.Is(err, child.ErrTimeout):
		fault.Kind = Hang
	case errors.Is(err, child.ErrEnded):
		fault.Kind = Crash
	default:
		fault.Kind = BadOutput
	}
	fault.Message, fault.Stderr = g.seats[side].breakDown(err)
	g.lose(side, fault)
}
