package movetext

import (
	"slices"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A Game is a main line with the position that it starts from. It is the [play.Steps] of a chess record.
type Game struct {
	Line
	// Start is only to be read.
	Start anychess.Position
	// Score closes the moves. A Result tag may differ from it.
	Score record.Score

	// end is the position after the last move, if that is known already.
	end anychess.Position
	// boards has the position after each move, as far as one has been asked for. orthodox is the memory of those.
	boards   []anychess.Position
	orthodox []chess.Position
}

// Reset makes the game one with no moves, and keeps its memory for reuse.
func (g *Game) Reset() {
	*g = Game{Line: Line{Moves: g.Moves[:0], Notes: g.Notes[:0]}, boards: g.boards[:0], orthodox: g.orthodox[:0]}
}

// SetEnd gives the position after the last move, which must not change while the game is in use.
func (g *Game) SetEnd(end anychess.Position) { g.end = end }

// Cut ends the main line after so many moves, with no result.
func (g *Game) Cut(plies int) {
	g.Line.Cut(plies)
	g.end, g.Score = g.copyOf(g.Start), record.Unfinished
	for _, move := range g.Moves {
		g.end.Apply(move)
	}
}

// Position returns the position after so many moves, which is only to be read. Each is set up once, however often it is asked for.
func (g *Game) Position(plies int) anychess.Position {
	switch {
	case plies == 0:
		return g.Start
	case plies == len(g.Moves) && g.end != nil:
		return g.end
	}
	for len(g.boards) < plies {
		next := g.copyOf(g.Position(len(g.boards)))
		next.Apply(g.Moves[len(g.boards)])
		g.boards = append(g.boards, next)
	}
	return g.boards[plies-1]
}

// copyOf allocates nothing for an orthodox position, once the game's memory has grown.
func (g *Game) copyOf(position anychess.Position) anychess.Position {
	orthodox, _ := position.Unwrap()
	if orthodox == nil {
		return position.Clone()
	}
	g.orthodox = append(g.orthodox, *orthodox)
	return anychess.Wrap(&g.orthodox[len(g.orthodox)-1], nil)
}

// From returns the FEN of the start, or "" if it is the usual start of its game.
func (g *Game) From() string {
	if g.Start.IsUsualStart() {
		return ""
	}
	return g.Start.FEN()
}

// Len counts the moves of the main line.
func (g *Game) Len() int { return len(g.Moves) }

// Side returns the side that makes a move, counted from 0.
func (g *Game) Side(i int) ruling.Side { return anychess.Sides[(int(g.Start.Turn())+i)%2] }

// AppendStep writes a move in SAN.
func (g *Game) AppendStep(dst []byte, i int) []byte { return g.Position(i).AppendSAN(dst, g.Moves[i]) }

// AppendUCI writes a move in UCI, which depends on the rules but not on the position.
func (g *Game) AppendUCI(dst []byte, i int) []byte { return g.Start.AppendUCI(dst, g.Moves[i]) }

// AppendState writes the FEN after so many moves.
func (g *Game) AppendState(dst []byte, plies int) []byte { return g.Position(plies).AppendFEN(dst) }

// AppendPlay writes the main line in SAN.
func (g *Game) AppendPlay(dst []byte) []byte {
	position := g.Start.Clone()
	return g.AppendEach(dst, func(dst []byte, i int) []byte { return position.AppendSANAndApply(dst, g.Moves[i]) })
}

// AppendEach spells each move of the main line, with a space between the moves.
func (g *Game) AppendEach(dst []byte, spell func(dst []byte, i int) []byte) []byte {
	for i := range g.Moves {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = spell(dst, i)
	}
	return dst
}

// A Reading is the clock and the evaluation that the comments on a move give.
type Reading struct {
	Clock             time.Duration
	Eval              record.Eval
	HasClock, HasEval bool
}

// Readings returns one for each move, in the memory of some spent ones.
// The tags settle what a short clock such as 1:30 means.
func (g *Game) Readings(tags record.Tags, spent []Reading) []Reading {
	all := slices.Grow(spent[:0], len(g.Moves))[:len(g.Moves)]
	clear(all)
	clocks := record.Clocks{Control: record.ParseTimeControl(tags.Get("TimeControl"))}
	notes, first := g.Notes[g.notesUpTo(0):], int(g.Start.Turn())
	for i := range notes {
		note := &notes[i]
		if note.Kind != Comment {
			continue
		}
		r := &all[note.Ply-1]
		if !r.HasClock {
			r.Clock, r.HasClock = clocks.Left(note.Comment)
		}
		if !r.HasEval {
			r.Eval, r.HasEval = record.EvalIn(note.Comment, (first+note.Ply)%2 == 0)
		}
	}
	return all
}

// Rules is empty, since a chess record takes none.
func (g *Game) Rules() string { return "" }
