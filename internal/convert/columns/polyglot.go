package columns

import (
	_ "embed" // for the numbers
	"encoding/binary"
	"encoding/hex"

	"github.com/referee/referee/chess"
)

// polyglotNumbers are the 781 random numbers that Polyglot's book format fixes, each in eight big-endian bytes.
//
//go:embed polyglot.bin
var polyglotNumbers []byte

// The numbers for each piece on each square come first, and these follow.
const (
	polyglotCastling  = 768
	polyglotEnPassant = 772
	polyglotWhite     = 780
)

func polyglotNumber(i int) uint64 { return binary.BigEndian.Uint64(polyglotNumbers[8*i:]) }

func appendKey(dst []byte, e *Events, row int) []byte {
	position, _ := e.game.Position(row + 1).Unwrap()
	if position == nil {
		return dst
	}
	var key [8]byte
	binary.BigEndian.PutUint64(key[:], polyglotKey(position, e.game.Moves[row]))
	return hex.AppendEncode(dst, key[:])
}

// polyglotKey needs the move that led to the position, since Polyglot also counts a capture en passant that is illegal.
func polyglotKey(p *chess.Position, last chess.Move) (key uint64) {
	for square := range p.Occupied().All() {
		piece := p.PieceAt(square)
		kind := 2*int(piece.Role()-chess.Pawn) + int(piece.Color().Other()) // Black's piece comes before White's
		key ^= polyglotNumber(64*kind + 8*square.Rank() + square.File())
	}
	for rook := range p.CastlingRooks().All() {
		color := p.PieceAt(rook).Color()
		right := polyglotCastling + 2*int(color)
		if rook.File() < p.King(color).File() {
			right++
		}
		key ^= polyglotNumber(right)
	}
	if isBesideEnemyPawnAfterTwoSteps(p, last) {
		key ^= polyglotNumber(polyglotEnPassant + last.To().File())
	}
	if p.Turn() == chess.White {
		key ^= polyglotNumber(polyglotWhite)
	}
	return key
}

func isBesideEnemyPawnAfterTwoSteps(p *chess.Position, last chess.Move) bool {
	to := last.To()
	if ranks := to.Rank() - last.From().Rank(); ranks*ranks != 4 || p.PieceAt(to).Role() != chess.Pawn {
		return false
	}
	left, right := chess.SquareAt(max(to.File()-1, 0), to.Rank()), chess.SquareAt(min(to.File()+1, 7), to.Rank())
	return p.Pieces(p.Turn(), chess.Pawn)&(left.Set()|right.Set()) != 0
}
