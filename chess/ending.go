package chess

import "github.com/referee/referee/ruling"

// The half-move clock at which a draw can be claimed, and at which it is automatic.
const (
	fiftyMoves       = 100
	seventyFiveMoves = 150
)

// IsCheckmate reports whether the side to move is mated.
func (p *Position) IsCheckmate() bool { return p.IsCheck() && !p.HasLegalMove() }

// IsStalemate reports whether the side to move has no move and is not in check.
func (p *Position) IsStalemate() bool { return !p.IsCheck() && !p.HasLegalMove() }

// IsInsufficientMaterial reports whether no mate could be built from the pieces
// left: kings with one knight at most, or with bishops all on one colour.
func (p *Position) IsInsufficientMaterial() bool {
	if p.hasMatingPiece() {
		return false
	}
	knights, bishops := p.byRole[Knight], p.byRole[Bishop]
	if knights != 0 {
		return !(knights | bishops).several()
	}
	return bishops&darkSquares == 0 || bishops&^darkSquares == 0
}

func (p *Position) hasMatingPiece() bool {
	return p.byRole[Pawn]|p.byRole[Rook]|p.byRole[Queen] != 0
}

// CanClaimFiftyMoves reports whether each side has made fifty moves with no
// capture or pawn move, and the last of them did not mate.
func (p *Position) CanClaimFiftyMoves() bool { return p.halfmoves >= fiftyMoves && !p.IsCheckmate() }

// Outcome returns how play stands in this position. It cannot see repetition, for which a Game is needed. Mate comes
// before any draw.
func (p Position) Outcome() ruling.Outcome {
	canMove := p.HasLegalMove()
	switch {
	case !canMove && p.IsCheck():
		return ruling.WonBy(p.turn.Other().Side(), Checkmate)
	case !canMove:
		return ruling.Drawn(Stalemate)
	case p.IsInsufficientMaterial():
		return ruling.Drawn(InsufficientMaterial)
	case p.halfmoves >= seventyFiveMoves:
		return ruling.Drawn(SeventyFiveMoves)
	default:
		return ruling.InPlay()
	}
}

// Outcome returns how play stands in the position now on the board.
func (g *Game) Outcome() ruling.Outcome {
	if !g.position.mayBeDrawn() && g.position.HasLegalMove() {
		return ruling.InPlay() // as in most games, and with no copy of the position
	}
	outcome := g.position.Outcome()
	if !outcome.Over() && g.hasOccurred(5) {
		return ruling.Drawn(FivefoldRepetition)
	}
	return outcome
}

// IsDrawnDespiteMoves reports whether the game is drawn although a move could
// be made: by insufficient material, fivefold repetition or seventy-five moves.
// It is cheap enough to ask after every move.
func (g *Game) IsDrawnDespiteMoves() bool { return g.position.mayBeDrawn() && g.isDrawnDespiteMoves() }

func (g *Game) isDrawnDespiteMoves() bool {
	p := &g.position
	return (p.IsInsufficientMaterial() || p.halfmoves >= seventyFiveMoves || g.hasOccurred(5)) && p.HasLegalMove()
}

func (p *Position) mayBeDrawn() bool { return p.halfmoves >= 4*pliesToRepeat || !p.hasMatingPiece() }

// CanClaimThreefold reports whether the position now on the board has occurred three times.
func (g *Game) CanClaimThreefold() bool { return g.hasOccurred(3) }

// Claims returns the draws that can be claimed in the position now on the
// board. There are none once the game is over.
func (g *Game) Claims() (claims []ruling.Reason) {
	if g.CanClaimThreefold() {
		claims = append(claims, ThreefoldRepetition)
	}
	if g.position.CanClaimFiftyMoves() {
		claims = append(claims, FiftyMoves)
	}
	if claims == nil || g.Outcome().Over() {
		return nil
	}
	return claims
}

// Each side must move away and back for a position to return.
const pliesToRepeat = 4

// hasOccurred reports whether the position has been on the board so many times. It first counts the earlier
// positions with the same squares occupied, which is cheap. Only if there are enough does it compare them in full.
func (g *Game) hasOccurred(times int) bool {
	reversible := g.history[len(g.history)-min(len(g.history), int(g.position.halfmoves)):]
	occupied, alike := g.position.Occupied(), 1
	for i := len(reversible) - pliesToRepeat; i >= 0; i -= 2 {
		if reversible[i].occupied == occupied {
			alike++
		}
	}
	if alike < times {
		return false
	}
	earlier, key, same := g.position, g.position.Key(), 1
	for i := len(reversible) - 1; i >= 0 && same < times; i-- {
		earlier.retract(&reversible[i])
		if earlier.Key() == key {
			same++
		}
	}
	return same >= times
}
