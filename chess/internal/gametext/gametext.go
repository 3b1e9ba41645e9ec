// Package gametext is the text form that the games of the chess family share.
package gametext

import (
	"strings"

	"github.com/referee/referee/ruling"
)

// A Game is written "NAME; FEN; MOVES", with spaces between the moves.
type Game struct {
	Name, FEN string
	Moves     []string
}

// Bytes writes the game.
func (g Game) Bytes() []byte {
	return []byte(strings.TrimSpace(g.Name + "; " + g.FEN + "; " + strings.Join(g.Moves, " ")))
}

// Parse only splits the text.
func Parse(text []byte) (Game, error) {
	parts := strings.Split(string(text), ";")
	if len(parts) != 3 {
		return Game{}, ruling.Errorf(ruling.Syntax, `a game is written "NAME; FEN; MOVES", but this is %.60q`, text)
	}
	return Game{Name: parts[0], FEN: strings.TrimSpace(parts[1]), Moves: strings.Fields(parts[2])}, nil
}

// Replay passes each move to play, and says which one was refused.
func (g Game) Replay(play func(move string) error) error {
	for i, move := range g.Moves {
		if err := play(move); err != nil {
			fault := ruling.FaultOf(err)
			fault.Event, fault.Text = i+1, move
			fault.Message = move + ": " + fault.Message
			return &fault
		}
	}
	return nil
}
