// Package chessgame is a game of the chess family in progress, and the rulings on its end.
package chessgame

import (
	"strings"

	"github.com/referee/referee/chess/laws"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Sides are those of the chess family.
var Sides = anychess.Sides

// A Game spells its moves in UCI.
//
// Only Outcome looks for dead positions, and Play does not: a stored game must
// still replay when a later release can prove more.
type Game struct {
	record record.Record
	line   anychess.Line
	ending play.Ending
	mating matingChance
	// warnings are those about the starting position.
	warnings []ruling.Fault
}

// Start returns the game at a record's starting position. It does not read the play.
func Start(rules anychess.Rules, record record.Record) (*Game, error) {
	if strings.TrimSpace(record.Rules) != "" {
		return nil, ruling.Errorf(ruling.BadRules, "%s takes no rules", record.Game)
	}
	record.Rules, record.From = "", strings.Join(strings.Fields(record.From), " ")
	if record.From == "" && rules == anychess.Chess960 {
		rules = anychess.Standard // the usual start castles as in standard chess
	}
	position, warnings, err := rules.Start(record.From)
	if err != nil {
		return nil, err
	}
	return &Game{record: record, line: position.NewLine(nil), warnings: warnings}, nil
}

// Line returns the moves so far and the position after them. It is only to be read.
func (g *Game) Line() anychess.Line { return g.line }

// Play takes a move in SAN or UCI, an ending that [play.ParseEnding] reads, or a claim of a draw.
func (g *Game) Play(event string) (string, error) {
	if g.ending.IsSet() {
		return "", play.Over(g.ending.Declared)
	}
	ending, err := g.ruleOnEnding(event)
	if err != nil || ending.IsSet() {
		g.ending = ending
		return ending.Event, err
	}
	before := g.line.Position().Clone()
	move, err := g.line.Play(event)
	if err != nil {
		return "", err
	}
	return anychess.UCI(before, move), nil
}

// Undo takes back the ending, or else the last move.
func (g *Game) Undo() {
	if g.ending.IsSet() {
		g.ending = play.Ending{}
		return
	}
	g.line.Undo()
}

// Latest describes the ending, or else the last move.
func (g *Game) Latest() play.Step {
	fen := g.line.Position().FEN()
	if g.ending.IsSet() {
		return play.Step{Text: g.ending.Event, State: fen}
	}
	last := g.line.Plies() - 1
	before := g.line.PositionAt(last)
	return play.Step{Text: anychess.SAN(before, g.line.MoveAt(last)), Side: before.Turn().Side(), State: fen}
}

// Turn returns the side to move.
func (g *Game) Turn() ruling.Side { return g.line.Position().Turn().Side() }

// Outcome applies the Laws that turn on whether a side can still mate.
func (g *Game) Outcome() ruling.Outcome {
	if g.ending.IsSet() {
		return g.ruleOnResult().Outcome
	}
	return laws.OnBoard(g.position(), g.line.Outcome())
}

// Verdict has the ending as it was declared, and the outcome as it is ruled.
func (g *Game) Verdict() ruling.Verdict {
	verdict := ruling.NewVerdict(g.record.Game)
	verdict.Events, verdict.Outcome, verdict.Declared = g.line.Plies(), g.Outcome(), g.ending.Declared
	for _, warning := range g.warnings {
		verdict.Add(warning)
	}
	Describe(&verdict, g.line, nil)
	return verdict
}

// Record has the moves in SAN.
func (g *Game) Record() record.Record {
	position := g.line.PositionAt(0)
	moves := make([]string, g.line.Plies())
	for i := range moves {
		moves[i] = anychess.SAN(position, g.line.MoveAt(i))
		position.Apply(g.line.MoveAt(i))
	}
	record := g.record
	record.Play, record.Declared = strings.Join(moves, " "), g.Outcome()
	return record
}

// Family is chess, Chess960 and the variants.
type Family struct{}

// Name is "chess".
func (Family) Name() string { return "chess" }

// Games lists standard chess first.
func (Family) Games() (names []string) {
	for _, rules := range anychess.All() {
		names = append(names, rules.String())
	}
	return names
}

// Sides are White and Black.
func (Family) Sides() record.Sides { return Sides }

// Start takes a record of one of the family's games.
func (Family) Start(claimed record.Record) (play.Game, error) {
	return Start(anychess.Named(claimed.Game), claimed)
}
