package variant

import (
	"cmp"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// In crazyhouse a captured piece goes to the captor's pocket, and may be dropped
// on an empty square instead of a move. A promoted piece goes there as a pawn.
// Since nothing is lost for good, there is no fifty-move rule.
type crazyhouse struct{ orthodox }

func (c crazyhouse) features() features {
	f := c.orthodox.features()
	f.pockets, f.fiftyMoves = true, false
	return f
}

// maxPieces bounds the board and the pockets together.
const maxPieces = 64

func tooManyPieces() *ruling.Fault {
	return ruling.Errorf(ruling.BadPosition, "the board and the pockets hold more than %d pieces", maxPieces)
}

func (c crazyhouse) validate(p *Position) (fault *ruling.Fault) {
	if p.Occupied().Count()+len(p.Pocket(chess.White)+p.Pocket(chess.Black)) > maxPieces {
		fault = tooManyPieces()
	}
	return cmp.Or(c.orthodox.validate(p), fault)
}

func (crazyhouse) finishMove(p *Position, m Move, captured chess.Piece) {
	pocket := &p.pockets[p.turn.Other()]
	if isDrop(m) {
		pocket[m.Dropped()]--
		return
	}
	switch {
	case captured != chess.NoPiece && p.promoted.Has(m.To()):
		pocket[chess.Pawn]++
	case captured != chess.NoPiece:
		pocket[captured.Role()]++
	}
	isPromoted := p.promoted.Has(m.From()) || m.Promotion() != chess.NoRole
	p.promoted &^= m.From().Set() | m.To().Set()
	if isPromoted {
		p.promoted |= m.To().Set()
	}
}

// cannotWin holds when the board and the pockets have one knight or bishop at most, beside the kings.
func (crazyhouse) cannotWin(p *Position, _ chess.Color) bool {
	if p.Occupied().Count() > 3 || p.promoted != 0 {
		return false
	}
	count := func(role chess.Role) int {
		return p.byRole[role].Count() + int(p.pockets[chess.White][role]+p.pockets[chess.Black][role])
	}
	return count(chess.Knight)+count(chess.Bishop) <= 1 && count(chess.Pawn)+count(chess.Rook)+count(chess.Queen) == 0
}

// Pocket returns the pieces that a side may drop, as FEN letters from queen to pawn: "QPP", or "n".
func (p *Position) Pocket(side chess.Color) string {
	var letters []byte
	for role := chess.Queen; role >= chess.Pawn; role-- {
		for range p.pockets[side&1][role] {
			letters = append(letters, letter(side, role))
		}
	}
	return string(letters)
}

// dropSquares returns where the side to move is able to drop a piece, check aside.
func (p *Position) dropSquares(role chess.Role) chess.SquareSet {
	switch {
	case p.pockets[p.turn][role] == 0:
		return 0
	case role == chess.Pawn:
		return ^p.Occupied() &^ backRanks
	default:
		return ^p.Occupied()
	}
}

func (p *Position) explainDrop(role chess.Role, to chess.Square) *ruling.Fault {
	switch pocket := p.Pocket(p.turn); {
	case pocket == "":
		return refusal(NotInPocket, "%s has no %s to drop on %s: the pocket is empty", players[p.turn], role, to)
	case p.pockets[p.turn][role] == 0:
		return refusal(NotInPocket, "%s has no %s to drop on %s: the pocket holds %s", players[p.turn], role, to,
			pocket)
	case role == chess.Pawn && backRanks.Has(to):
		return refusal(BadPawnDrop, "a pawn cannot be dropped on %s, or anywhere on the first or last rank", to)
	case p.Occupied().Has(to):
		return refusal(chess.Blocked, "a drop needs an empty square, and %s is in the way", p.name(to.Set()))
	default:
		after := p.After(chess.DropOf(role, to))
		return refusal(chess.InCheck, "%s is in check from %s, and the drop leaves it so",
			p.name(p.Pieces(p.turn, chess.King)), p.name(after.checkers(p.turn)))
	}
}
