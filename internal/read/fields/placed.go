package fields

import (
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
)

// AskForRule tells the user how to name the game of a file that does not.
const AskForRule = "give --game gomoku (five or more win), --game gomoku-standard (exactly five) or --game renju"

// IsFiveInARow reports whether a game is a kind of gomoku or renju.
func IsFiveInARow(name string) bool {
	return slices.Contains([]string{"gomoku", "gomoku-standard", "renju"}, name)
}

// Placed is a record whose moves are written otherwise in its source, each with its offset there.
type Placed struct {
	Written
	Moves   []string
	offsets []int
}

// Add appends a move that is written at an offset.
func (p *Placed) Add(move string, offset int) {
	p.Moves, p.offsets = append(p.Moves, move), append(p.offsets, offset)
}

// Judge places each fault in the play at the start of its move.
func (p *Placed) Judge(source text.Passage, options *read.Options) judge.Judged {
	p.Play, p.PlayKey = strings.Join(p.Moves, " "), "play"
	return p.Written.Judge(options, source.Line, func(character int) (int, int) {
		at := source.From(p.offsets[strings.Count(p.Play[:read.OffsetOfCharacter(p.Play, character)], " ")])
		return at.Line, at.Column
	})
}
