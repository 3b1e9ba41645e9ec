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
	// A side loses if for ResignMoves moves its score has been ResignScore or more below zero. If TwoSided,
	// both sides' scores must have been that far from zero, and the loser's last one below it.
	ResignMoves, ResignScore int
	TwoSided                 bool
	// MaxMoves draws a game that lasts so long after its opening.
	MaxMoves int
}

// An adjudicator follows the scores of one game.
type adjudicator struct {
	Adjudication
	plies int
	// levelPlies and decidedPlies count the latest plies in a row whose scores were near zero, or far from it.
	levelPlies, decidedPlies int
	// losingMoves counts each side's latest moves in a row with a score far below zero.
	losingMoves [2]int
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
	a.decidedPlies = extend(a.decidedPlies, scored && max(value, -value) >= a.ResignScore)
	a.losingMoves[move.side] = extend(a.losingMoves[move.side], scored && value <= -a.ResignScore)

	moves := a.losingMoves[move.side]
	if a.TwoSided {
		moves = a.decidedPlies / 2
	}
	lost = a.ResignMoves > 0 && moves >= a.ResignMoves && value < 0
	level := a.DrawMoves > 0 && a.levelPlies >= 2*a.DrawMoves && move.completed >= a.DrawAfter
	return lost, level || a.MaxMoves > 0 && a.plies >= 2*a.MaxMoves
}

// extend makes a run one longer, or ends it.
func extend(run int, goesOn bool) int {
	if goesOn {
		return run + 1
	}
	return 0
}
