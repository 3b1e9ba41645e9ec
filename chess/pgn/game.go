// Package pgn reads PGN as people really write it, into game trees, and writes
// it in the standard's export format.
package pgn

import (
	"cmp"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A Game is a record's tags and its tree of moves. All its text is UTF-8.
type Game struct {
	// Tags are in the order in which they were written.
	Tags []Tag
	// Start must be set, also for the usual start. [NewGame] sets it.
	Start chess.Position
	// VariantStart is set for a game of a variant, and then
	// stands for Start, and each node's VariantMove for its Move.
	VariantStart *variant.Position
	MainLine     Line
	// Result is "1-0", "0-1", "1/2-1/2" or "*". A record that gives none has that of its board.
	// It closes the moves, and a record's Result tag may differ from it: [Game.SetResult] sets both.
	Result string
	// Faults are what reading found, with their places in the input.
	Faults []ruling.Fault
}

// A Tag is a named value, such as a player.
type Tag struct {
	Name, Value string
}

// A Line is the main line or a variation.
type Line struct {
	// Comments stand before the first move.
	Comments []string
	Nodes    []Node
	// Postscript holds the comments that follow a variation's closing bracket.
	Postscript []string
}

// A Node is a move with what is said of it.
type Node struct {
	// Move is legal where it stands. In a variation it may be the zero Move, which passes.
	Move        chess.Move
	VariantMove variant.Move
	NAGs        []int
	Comments    []string
	// Variations are played instead of this move.
	Variations []Line
}

func (n *Node) move() anychess.Move { return anychess.Move{Orthodox: n.Move, Variant: n.VariantMove} }

func (g *Game) start() anychess.Position { return anychess.Wrap(&g.Start, g.VariantStart) }

// NewGame returns a game of moves that are legal from a position. Its result is that of the board.
func NewGame(start chess.Position, moves []chess.Move) *Game {
	game, played := &Game{Start: start}, chess.NewGame(start)
	for _, move := range moves {
		game.MainLine.Nodes = append(game.MainLine.Nodes, Node{Move: move})
		played.Push(move)
	}
	game.Result = resultOf(played.Outcome())
	return game
}

func resultOf(outcome ruling.Outcome) string {
	return string(cmp.Or(record.ScoreOf(outcome, anychess.Sides), record.Unfinished))
}

// SetResult sets both the Result and the tag of that name from an outcome.
func (g *Game) SetResult(outcome ruling.Outcome) {
	g.Result = resultOf(outcome)
	g.SetTag("Result", g.Result)
}

// Tag returns the value of the last tag of that name, in any letter case, or "".
func (g *Game) Tag(name string) string {
	if i := g.indexOf(name); i >= 0 {
		return g.Tags[i].Value
	}
	return ""
}

// SetTag gives a tag a value, and adds the tag if it is missing.
func (g *Game) SetTag(name, value string) {
	if i := g.indexOf(name); i >= 0 {
		g.Tags[i] = Tag{name, value}
	} else {
		g.Tags = append(g.Tags, Tag{name, value})
	}
}

func (g *Game) indexOf(name string) int {
	for i := len(g.Tags) - 1; i >= 0; i-- {
		if written := g.Tags[i].Name; len(written) == len(name) && (written == name || strings.EqualFold(written, name)) {
			return i
		}
	}
	return -1
}

// Moves returns the moves of an orthodox line, without its variations.
func (l *Line) Moves() []chess.Move {
	moves := make([]chess.Move, len(l.Nodes))
	for i := range l.Nodes {
		moves[i] = l.Nodes[i].Move
	}
	return moves
}

// Walk visits this line and then every variation under it. A visit may change its line.
func (l *Line) Walk(visit func(*Line)) {
	visit(l)
	for i := range l.Nodes {
		for j := range l.Nodes[i].Variations {
			l.Nodes[i].Variations[j].Walk(visit)
		}
	}
}
