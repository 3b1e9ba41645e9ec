package arbiter

import (
	"math"

	"github.com/referee/referee/internal/engine"
)

// Adjudication says when a game is ended early. Counts are of whole moves, and 0 turns a rule off.
type Adjudication struct {
	// A game is drawn once DrawAfter moves have been played, if for DrawMoves moves since the
	// last capture or pawn move both sides' scores have been within DrawScore of zero.
	DrawAfter, DrawMoves, DrawScore int
	// A side loses if for ResignMoves moves its score has been ResignScore or more below zero,
	// and, if TwoSided, its opponent's as far above.
	ResignMoves, ResignScore int
	TwoSided                 bool
	// MaxMoves draws a game that lasts so long after its opening.
	MaxMoves int
}

// An adjudicator follows the scores of one game.
type adjudicator struct {
	Adjudication
	plies, levelPlies int
	// losing and winning count each side's latest moves with such a score.
	losing, winning [2]int
}

// A movePlayed is what adjudication needs to know of a move.
type movePlayed struct {
	side  int
	score engine.Score
	// completed counts the game's whole moves, and irreversible is true of a capture or pawn move.
	completed    int
	irreversible bool
}

// see reports whether the side that has moved now loses, or else whether the game is drawn.
// A move with no score ends every run of scores.
func (a *adjudicator) see(move movePlayed) (lost, drawn bool) {
	scored, value := move.score.Unit != "", move.score.Value
	if move.score.Unit == engine.MateIn {
		value = -math.MaxInt
		if move.score.Value > 0 {
			value = math.MaxInt
		}
	}
	if move.irreversible {
		a.levelPlies = 0
	}
	a.plies++
	a.levelPlies = extend(a.levelPlies, scored && max(value, -value) <= a.DrawScore)
	a.losing[move.side] = extend(a.losing[move.side], scored && value <= -a.ResignScore && value < 0)
	a.winning[move.side] = extend(a.winning[move.side], scored && value >= a.ResignScore && value > 0)

	agreed := !a.TwoSided || a.winning[1-move.side] >= a.ResignMoves
	lost = a.ResignMoves > 0 && a.losing[move.side] >= a.ResignMoves && agreed
	level := a.DrawMoves > 0 && a.levelPlies >= 2*a.DrawMoves && move.completed >= a.DrawAfter
	return lost, level || a.MaxMoves > 0 && a.plies >= 2*a.MaxMoves
}

func extend(run int, goesOn bool) int {
	if goesOn {
		return run + 1
	}
	return 0
}
