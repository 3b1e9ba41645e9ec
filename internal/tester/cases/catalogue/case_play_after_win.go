package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(playAfterWinCase) }

func playAfterWinCase() Case {
	return Case{
		ID:       "play-after-win",
		Group:    "game-over",
		Contract: contract.GridGame.Contract,
		Title:    "Play goes on after a win",

		Symptom: `X has three in a row, O moves anyway, and the record is accepted. O may even be named the winner.`,
		Cause:   `A move is checked against the board, and never against the result so far.`,
		Repair:  `Refuse every move once the game is over.`,
		DeadEnd: `Refusing a move that would make a second line. The wrong winner is gone, but any other move still
			reopens the game.`,
		Impact:    `A late request can overturn a finished game on a server, and impossible boards get into data sets.`,
		Scope:     `A game given as its moves. Whether a diagram can be reached is not judged.`,
		Reference: "https://github.com/exercism/julia/pull/1125",

		Failure: plain.Grid{Result: func(p *plain.Position, _ string, won, fouled bool) string {
			switch {
			case won:
				return string(rune(p.Mark))
			case fouled:
				return "O"
			case !slices.Contains(p.Cells, '.'):
				return plain.Draw
			}
			return plain.Playing
		}},
		Attempt: plain.Grid{Result: func(p *plain.Position, before string, won, fouled bool) string {
			switch {
			case before != plain.Playing && won:
				return plain.Illegal
			case won:
				return string(rune(p.Mark))
			case fouled:
				return "O"
			case !slices.Contains(p.Cells, '.'):
				return plain.Draw
			}
			return plain.Playing
		}},

		Variants: oneVariant(
			game("the winning move", "tictactoe", "3x3", "a1 a2 b1 b2 c1", "X"),
			game("a reply that makes a line", "tictactoe", "3x3", "a1 a2 b1 b2 c1 c2", "illegal"),
			game("a reply that makes none", "connect4", "7x6", "1 2 1 2 1 2 1 3", "illegal"),
		),
	}
}
