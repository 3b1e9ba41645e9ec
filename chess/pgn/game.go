// Package pgn reads PGN as people really write it, into game trees, and writes
// it in the standard's export format.
package pgn

import (
	"cmp"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A Game is a record's tags and its tree of moves. All its text is UTF-8.
type Game struct {
	// Tags are in the order in which they were written.
	Tags []Tag
	// Start is the first position of a game of standard chess or Chess960. It is the zero Position
	// for a game of a variant, which starts as its Variant and FEN tags say: see [Game.Variant].
	Start    chess.Position
	MainLine Line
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
	Move     chess.Move
	NAGs     []int
	Comments []string
	// Variations are played instead of this move.
	Variations []Line
}

// Variant returns the first position of a game of a variant, and false for standard chess and Chess960.
func (g *Game) Variant() (start variant.Position, ok bool) {
	if _, other := g.start().Unwrap(); other != nil {
		return *other, true
	}
	return start, false
}

// start returns Start if that is set, and otherwise the position that the tags describe.
// A FEN tag that cannot be read is left out.
func (g *Game) start() anychess.Position {
	if g.Start != (chess.Position{}) {
		return anychess.Wrap(&g.Start, nil)
	}
	rules, known := replay.RulesNamed(g.Tag("Variant"), anychess.Standard)
	if !known {
		rules = anychess.Standard
	}
	position, _, err := rules.Start(g.Tag("FEN"))
	if err != nil {
		position, _, _ = rules.Start("")
	}
	return position
}

// setStart adds the tags that a variant's game needs, if only the reader's options gave its rules or its start.
func (g *Game) setStart(start anychess.Position) {
	if orthodox, _ := start.Unwrap(); orthodox != nil {
		g.Start = *orthodox
		return
	}
	if g.start().Rules() != start.Rules() {
		g.SetTag("Variant", start.Rules().Title())
	}
	if g.start().FEN() != start.FEN() {
		g.SetTag("FEN", start.FEN())
	}
}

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
		if written := g.Tags[i].Name; len(written) == len(name) && strings.EqualFold(written, name) {
			return i
		}
	}
	return -1
}

// Moves returns the moves of a line, without its variations.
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
