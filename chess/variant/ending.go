package variant

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// The half-move clock at which a draw can be claimed, and at which it is automatic.
const (
	fiftyMoves       = 100
	seventyFiveMoves = 150
)

// HasInsufficientMaterial reports whether a side lacks the material to win, however the other plays.
func (p *Position) HasInsufficientMaterial(side chess.Color) bool {
	return p.laws().cannotWin(p, side&1)
}

// Outcome returns how play stands in this position. It cannot see repetition, for which a Game is needed. The
// variant's own ending comes first, and then mate.
func (p Position) Outcome() ruling.Outcome {
	switch winner, reason := p.laws().ending(&p); {
	case winner != "":
		return ruling.WonBy(winner, reason)
	case reason != "":
		return ruling.Drawn(reason)
	}
	if !p.hasLegalMove() {
		return p.laws().outOfMoves(&p)
	}
	if reason := p.automaticDraw(); reason != "" {
		return ruling.Drawn(reason)
	}
	return ruling.InPlay()
}

func (p *Position) automaticDraw() ruling.Reason {
	switch {
	case p.HasInsufficientMaterial(chess.Black) && p.HasInsufficientMaterial(chess.White):
		return chess.InsufficientMaterial
	case p.hasGoneWithoutProgress(seventyFiveMoves):
		return chess.SeventyFiveMoves
	default:
		return ""
	}
}

func (p *Position) hasGoneWithoutProgress(plies int32) bool {
	return p.halfmoves >= plies && p.laws().features().fiftyMoves
}

// Outcome returns how play stands in the position now on the board.
func (g *Game) Outcome() ruling.Outcome {
	outcome := g.position.Outcome()
	if !outcome.Over() && g.history.hasOccurred(5) {
		return ruling.Drawn(chess.FivefoldRepetition)
	}
	return outcome
}

// IsDrawnDespiteMoves reports whether the game is drawn although a move could
// be made: by insufficient material, fivefold repetition or seventy-five moves.
func (g *Game) IsDrawnDespiteMoves() bool {
	return (g.position.automaticDraw() != "" || g.history.hasOccurred(5)) && g.position.hasLegalMove()
}

// mayBeDrawn is a cheap test of whether the last move can have drawn the game.
func (g *Game) mayBeDrawn() bool {
	return g.position.halfmoves == 0 || g.position.halfmoves >= seventyFiveMoves || g.history.hasOccurred(5)
}

// Claims returns the draws that can be claimed in the position now on the
// board. There are none once the game is over.
func (g *Game) Claims() (claims []ruling.Reason) {
	if g.history.hasOccurred(3) {
		claims = append(claims, chess.ThreefoldRepetition)
	}
	if g.position.hasGoneWithoutProgress(fiftyMoves) {
		claims = append(claims, chess.FiftyMoves)
	}
	if claims == nil || g.Outcome().Over() {
		return nil
	}
	return claims
}
