package read

import (
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/text"
)

const askForRule = "give --game gomoku (five or more win), --game gomoku-standard (exactly five) or --game renju"

func isFiveInARow(name string) bool {
	return slices.Contains([]string{"gomoku", "gomoku-standard", "renju"}, name)
}

// placedMoves is a record whose moves are written otherwise in its source, each with its offset there.
type placedMoves struct {
	writtenRecord
	moves   []string
	offsets []int
}

func (p *placedMoves) add(move string, offset int) {
	p.moves, p.offsets = append(p.moves, move), append(p.offsets, offset)
}

// rule places each fault in the play at the start of its move.
func (p *placedMoves) rule(source text.Passage, options *Options) judge.Judged {
	p.Play, p.playKey = strings.Join(p.moves, " "), "play"
	return p.writtenRecord.rule(options, source.Line, func(character int) (int, int) {
		at := source.From(p.offsets[strings.Count(p.Play[:offsetOfCharacter(p.Play, character)], " ")])
		return at.Line, at.Column
	})
}
