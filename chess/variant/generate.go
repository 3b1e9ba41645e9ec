package variant

import (
	"slices"

	"github.com/referee/referee/chess"
)

// reach returns the squares to which a piece of the side to move can go. It ignores checks, and leaves out castling.
func (p *Position) reach(from chess.Square) chess.SquareSet {
	piece := p.PieceAt(from)
	if piece.Role() != chess.Pawn {
		return chess.Attacks(piece, from, p.Occupied()) &^ p.byColor[p.turn]
	}
	one := p.forward(from.Set()) &^ p.Occupied()
	two := p.forward(one&(rankFor(p.turn, 2)|rankFor(p.turn, 3))) &^ p.Occupied()
	return one | two | emptyBoardAttacks(p.turn, chess.Pawn, from)&(p.byColor[p.turn.Other()]|p.passed.Set()&^backRanks)
}

func (p *Position) forward(squares chess.SquareSet) chess.SquareSet {
	if p.turn == chess.White {
		return squares << 8
	}
	return squares >> 8
}

// moveTo returns the Move from one square to another that is within the piece's reach.
func (p *Position) moveTo(from, to chess.Square, promotion chess.Role) Move {
	capturesNothing := from.File() != to.File() && p.PieceAt(to) == chess.NoPiece
	if p.PieceAt(from).Role() == chess.Pawn && capturesNothing && promotion == chess.NoRole {
		return chess.EnPassantOf(from, to)
	}
	return chess.MoveOf(from, to, promotion)
}

func (p *Position) promotes(m Move) bool {
	return p.PieceAt(m.From()).Role() == chess.Pawn && rankFor(p.turn, 8).Has(m.To())
}

// usefulTargets returns the squares worth trying for pieces other than the king. In check, it leaves out squares
// that could not answer the check.
func (p *Position) usefulTargets() chess.SquareSet {
	checkers := p.checkers(p.turn)
	if checkers == 0 {
		return ^chess.SquareSet(0)
	}
	checker, king := checkers.First(), p.Pieces(p.turn, chess.King).First()
	fromKing := chess.Attacks(chess.PieceOf(p.turn, chess.Queen), king, p.Occupied())
	blocks := fromKing & chess.Attacks(p.PieceAt(checker), checker, p.Occupied())
	return p.byColor[p.turn.Other()] | p.passed.Set() | blocks
}

// candidates yields every legal move, and some that follow the movement of the pieces but are not legal.
func (p *Position) candidates(yield func(Move) bool) {
	useful := p.usefulTargets()
	for from := range p.byColor[p.turn].All() {
		targets := p.reach(from)
		if !p.byRole[chess.King].Has(from) {
			targets &= useful
		}
		for to := range targets.All() {
			if !p.withEachPromotion(p.moveTo(from, to, chess.NoRole), yield) {
				return
			}
		}
	}
	for role := chess.Pawn; role < chess.King; role++ {
		for to := range (p.dropSquares(role) & useful).All() {
			if !yield(chess.DropOf(role, to)) {
				return
			}
		}
	}
	for _, m := range p.appendCastlings(nil) {
		if !yield(m) {
			return
		}
	}
}

func (p *Position) withEachPromotion(m Move, yield func(Move) bool) bool {
	if !p.promotes(m) {
		return yield(m)
	}
	for role := p.laws().features().highestPromotion; role >= chess.Knight; role-- {
		if !yield(chess.MoveOf(m.From(), m.To(), role)) {
			return false
		}
	}
	return true
}

// try reports whether the variant allows a move that a piece can make, and leaves the resulting position in after.
// It does not ask whether the game is over.
func (p *Position) try(m Move, after *Position) bool {
	*after = *p
	return p.tryOnCopy(m, after)
}

// tryOnCopy does what try does, when after already holds a copy of the position.
func (p *Position) tryOnCopy(m Move, after *Position) bool {
	after.Apply(m)
	if m.IsCastling() {
		if _, checkers := p.checkOnTheWay(m); checkers != 0 {
			return false
		}
	}
	return p.laws().allows(p, after, m)
}

// hasEnded reports whether the variant's own ending has come.
func (p *Position) hasEnded() bool {
	_, reason := p.laws().ending(p)
	return reason != ""
}

func (p *Position) legal(yield func(Move) bool) {
	if p.hasEnded() {
		return
	}
	var after Position
	for m := range p.candidates {
		if p.try(m, &after) && !yield(m) {
			return
		}
	}
}

// LegalMoves returns the legal moves, in no promised order. There are none after a variant's own ending.
func (p Position) LegalMoves() []Move { return slices.AppendSeq(make([]Move, 0, 48), p.legal) }

func (p *Position) hasLegalMove() bool {
	for range p.legal {
		return true
	}
	return false
}

// enPassantCapturers returns the pawns that are able to capture en passant.
func (p *Position) enPassantCapturers() chess.SquareSet {
	if p.passed == notPassed {
		return 0
	}
	return emptyBoardAttacks(p.turn.Other(), chess.Pawn, p.passed) & p.Pieces(p.turn, chess.Pawn)
}

// legalEnPassant returns the square on which a pawn can legally capture en passant, or notPassed.
func (p *Position) legalEnPassant() chess.Square {
	for from := range p.enPassantCapturers().All() {
		if !p.hasEnded() && p.try(chess.EnPassantOf(from, p.passed), new(Position)) {
			return p.passed
		}
	}
	return notPassed
}

// Perft counts the sequences of legal moves of a given length. A variant's own
// ending cuts a sequence short, and no other draw does.
func (p Position) Perft(depth int) (total uint64) {
	if depth <= 0 {
		return 1
	}
	moves := p.LegalMoves()
	if depth == 1 {
		return uint64(len(moves))
	}
	for _, move := range moves {
		total += p.After(move).Perft(depth - 1)
	}
	return total
}
