package chess

import "github.com/referee/referee/ruling"

// A Setup is what a FEN holds, with nothing checked: a board being edited, or one
// of another game. The zero Setup is an empty board with White to move.
type Setup struct {
	// Board is indexed by Square.
	Board [64]Piece
	Turn  Color
	// CastlingRooks are the rooks that have the right to castle.
	CastlingRooks SquareSet
	// EnPassant is the square that a pawn has just stepped over. Zero means none.
	EnPassant Square
	// HalfmoveClock and MoveNumber run up to a million. Move 0 is taken for move 1.
	HalfmoveClock, MoveNumber int
	Variant                   Variant
}

// Setup returns the position in a form that can be edited.
func (p Position) Setup() Setup {
	passed, _ := p.EnPassant()
	return Setup{p.board, p.Turn(), p.castling, passed, p.HalfmoveClock(), p.MoveNumber(), p.variant}
}

// Position checks the setup, with the same errors and warnings as [Variant.ParseFEN].
func (s Setup) Position() (position Position, warnings []ruling.Fault, err error) {
	for square, piece := range s.Board {
		if piece != NoPiece && pieceOf(piece.Letter()) != piece {
			return Position{}, nil, refusal(ruling.BadPosition, "the value on %s is no piece", Square(square))
		}
	}
	if min(s.HalfmoveClock, s.MoveNumber) < 0 || max(s.HalfmoveClock, s.MoveNumber) > maxCounter {
		return Position{}, nil, ruling.Errorf(ruling.BadPosition,
			"the half-move clock and the move number run from 0 to %d", maxCounter)
	}
	d := draft{Position: s.unchecked()}
	d.castling, d.passed = 0, notPassed
	for rook := range s.CastlingRooks.All() {
		switch {
		case rank1.Has(rook):
			d.grantCastling(rook.fileLetter() - 'a' + 'A')
		case rank8.Has(rook):
			d.grantCastling(rook.fileLetter())
		default:
			d.warn("the castling right of %s is dropped: it is not on the first or last rank", rook)
		}
	}
	if s.EnPassant != notPassed {
		d.grantEnPassant(s.EnPassant & 63)
	}
	return d.finish()
}

// FEN writes the setup as [Position.FEN] would, but gives any en passant square that is set.
func (s Setup) FEN() string {
	p := s.unchecked()
	return string(p.appendFields(make([]byte, 0, 96), false, s.EnPassant))
}

// Refusal says why a move cannot be made on this board, as [Position.Resolve] would, and is nil if it can. The board
// need not be playable. A side with no king is never in check, and it does not matter whether the game is over.
func (s Setup) Refusal(san SAN) error {
	p := s.unchecked()
	if _, ok := p.Match(san); ok {
		return nil
	}
	return p.explainOnBoard(san)
}

// unchecked returns the setup as a Position without checking it. It may lack kings, so it must not leave this
// package.
func (s *Setup) unchecked() Position {
	p := Position{turn: s.Turn & 1, castling: s.CastlingRooks, passed: s.EnPassant & 63, variant: s.Variant}
	for square, piece := range s.Board {
		if piece != NoPiece {
			p.put(Square(square), piece)
		}
	}
	p.setCounters(s.HalfmoveClock, s.MoveNumber)
	return p
}
