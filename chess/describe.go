package chess

import "github.com/referee/referee/ruling"

// obstacleCodes gives each obstacle's fault code. It has none for exposedKing, whose code describeExposure chooses.
var obstacleCodes = [...]ruling.Code{
	emptyOrigin:          NoSuchPiece,
	opponentsPiece:       WrongTurn,
	wrongMovement:        WrongMovement,
	nothingToCapture:     NothingToCapture,
	lapsedEnPassant:      EnPassantLapsed,
	blocked:              Blocked,
	missingPromotion:     PromotionRequired,
	needlessPromotion:    UnexpectedPromotion,
	badPromotion:         BadPromotion,
	noCastlingRight:      NoCastlingRight,
	castlingBlocked:      CastlingBlocked,
	castlingOutOfCheck:   CastlingOutOfCheck,
	castlingThroughCheck: CastlingThroughCheck,
	castlingIntoCheck:    CastlingIntoCheck,
}

var movements = [8]string{
	Pawn:   "a pawn goes one square ahead, or two from its start, and captures one diagonally ahead",
	Knight: "a knight jumps two squares one way and one across",
	Bishop: "a bishop moves along diagonals",
	Rook:   "a rook moves along ranks and files",
	Queen:  "a queen moves along ranks, files and diagonals",
	King:   "a king moves one square",
}

// describe puts a failed attempt into words.
func (p *Position) describe(a attempt) *ruling.Fault {
	code, to := obstacleCodes[a.obstacle], a.move.to
	mover := p.name(a.move.from, plain)
	switch a.obstacle {
	case emptyOrigin:
		return refusal(code, "there is no piece on %s", a.at)
	case opponentsPiece:
		return refusal(code, "it is %s's turn, and %s is %s's", p.turn.player(), mover, p.turn.Other().player())
	case wrongMovement:
		return refusal(code, "%s cannot move to %s: %s", mover, to, movements[p.PieceAt(a.move.from).Role()])
	case nothingToCapture:
		return refusal(code, "%s has nothing to capture on %s", mover, to)
	case lapsedEnPassant:
		return refusal(code, "%s cannot capture %s en passant, which is allowed only just after its double step", mover,
			p.name(a.at, plain))
	case blocked:
		return refusal(code, "%s is blocked by %s", mover, p.name(a.at, owned))
	case exposedKing:
		return p.describeExposure(a.move)
	case missingPromotion:
		return refusal(code, "%s must be promoted on %s: name a queen, rook, bishop or knight", mover, to)
	case needlessPromotion:
		return refusal(code, "%s is not promoted on %s: only a pawn is, on the last rank", mover, to)
	case badPromotion:
		return refusal(code, "%s can be promoted on %s only to a queen, rook, bishop or knight", mover, to)
	default:
		return p.describeCastling(a)
	}
}

// describeExposure tells apart the ways in which a move leaves its own king attacked.
func (p *Position) describeExposure(m Move) *ruling.Fault {
	king, mover := p.King(p.turn), p.name(m.from, plain)
	checkers := p.checkersAfter(m)
	uncovered := checkers &^ p.Checkers()
	switch {
	case m.from == king && uncovered == 0:
		return refusal(InCheck, "%s would still be in check on %s from %s", mover, m.to, p.names(checkers))
	case m.from == king:
		return refusal(IntoCheck, "%s would be in check on %s from %s", mover, m.to, p.names(checkers))
	case uncovered == 0:
		return refusal(InCheck, "%s is in check from %s, and the move leaves it so", p.name(king, plain),
			p.names(checkers))
	case between(king, uncovered.First())&p.Occupied() == m.from.Set():
		return refusal(Pinned, "%s is pinned to its king by %s", mover, p.name(uncovered.First(), plain))
	default:
		return refusal(IntoCheck, "capturing en passant with %s would open %s to %s", mover, p.name(king, plain),
			p.names(uncovered))
	}
}

func (p *Position) describeCastling(a attempt) *ruling.Fault {
	code, king, rook := obstacleCodes[a.obstacle], a.move.from, a.move.to
	cannot := p.turn.player() + " cannot castle " + wingOf(king, rook).String()
	switch a.obstacle {
	case noCastlingRight:
		return refusal(code,
			"%s with %s: the right is gone once the king or that rook has moved, or the rook is captured", cannot,
			p.name(king, plain))
	case castlingBlocked:
		return refusal(code, "%s: %s is in the way", cannot, p.name(a.at, owned))
	case castlingOutOfCheck:
		return refusal(code, "%s: %s is in check from %s", cannot, p.name(king, plain), p.names(p.Checkers()))
	case castlingThroughCheck:
		return refusal(code, "%s: the king would cross %s, attacked by %s", cannot, a.at,
			p.names(p.attackers(a.at, p.turn.Other(), p.Occupied())))
	default:
		others := p.Occupied() &^ (king.Set() | rook.Set())
		return refusal(code, "%s: the king would be in check on %s from %s", cannot, a.at,
			p.names(p.attackers(a.at, p.turn.Other(), others)))
	}
}
