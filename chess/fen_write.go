package chess

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"
)

// FEN writes the position. The en passant square is given only when the capture
// is legal. Castling rights are as in X-FEN: KQkq, unless a file is needed to
// tell two rooks apart.
func (p Position) FEN() string { return string(p.AppendFEN(make([]byte, 0, 144))) }

// String returns the FEN.
func (p Position) String() string { return p.FEN() }

// MarshalText gives the FEN; in Chess960, the Shredder-FEN. A FEN names no
// variant, so a position that standard chess can also have reads back as Standard.
func (p Position) MarshalText() ([]byte, error) { return p.appendFEN(nil, p.variant == Chess960), nil }

// ShredderFEN is FEN with every castling right given by its rook's file.
func (p Position) ShredderFEN() string { return string(p.appendFEN(nil, true)) }

// AppendFEN is FEN for a buffer.
func (p *Position) AppendFEN(dst []byte) []byte { return p.appendFEN(dst, false) }

func (p *Position) appendFEN(dst []byte, rightsByFile bool) []byte {
	passed, _ := p.EnPassant()
	return p.appendFields(dst, rightsByFile, passed)
}

func (p *Position) appendFields(dst []byte, rightsByFile bool, passed Square) []byte {
	dst = append(p.appendBoard(dst), ' ', "wb"[p.turn&1], ' ')
	dst = append(p.appendCastling(dst, rightsByFile), ' ')
	if passed != notPassed {
		dst = passed.appendName(dst)
	} else {
		dst = append(dst, '-')
	}
	dst = strconv.AppendInt(append(dst, ' '), int64(p.HalfmoveClock()), 10)
	return strconv.AppendInt(append(dst, ' '), int64(p.MoveNumber()), 10)
}

// appendBoard writes the numbers and slashes of each rank, and then each piece's letter among them.
func (p *Position) appendBoard(dst []byte) []byte {
	const room = 128 + len(rankText{}) // for any offset of seven bits, which spares checking them
	dst = slices.Grow(dst, room)
	out, size := (*[room]byte)(dst[len(dst):cap(dst)]), 0
	var places [64]uint8
	for rank := 7; rank >= 0; rank-- {
		layout := &rankLayouts[uint8(p.Occupied()>>(8*rank))]
		*(*rankText)(out[size&127:]) = layout.text
		binary.LittleEndian.PutUint64(places[8*rank:], layout.places+uint64(size)*0x0101010101010101)
		size += layout.size
	}
	for pieces := uint64(p.Occupied()); pieces != 0; pieces &= pieces - 1 {
		square := bits.TrailingZeros64(pieces) & 63
		out[places[square]&127] = p.board[square].Letter()
	}
	return dst[:len(dst)+size-1]
}

type rankText [16]byte

// A rankLayout is how a FEN writes a rank whose occupied files are known, so that no branch is taken for each square.
type rankLayout struct {
	// text has the numbers of empty squares and the closing slash, in its first size bytes.
	text rankText
	size int
	// places has a byte for each occupied file, with where its letter goes.
	places uint64
}

var rankLayouts = func() (layouts [256]rankLayout) {
	for occupied := range layouts {
		l := &layouts[occupied]
		for file := range 8 {
			switch {
			case occupied>>file&1 == 1:
				l.places |= uint64(l.size) << (8 * file)
				l.size++
			case file > 0 && occupied>>(file-1)&1 == 0:
				l.text[l.size-1]++
			default:
				l.text[l.size] = '1'
				l.size++
			}
		}
		l.text[l.size] = '/'
		l.size++
	}
	return layouts
}()

func (p *Position) appendCastling(dst []byte, byFile bool) []byte {
	if p.castling == 0 {
		return append(dst, '-')
	}
	for color := range Color(2) {
		for side := range wing(2) {
			rooks := p.Pieces(color, Rook) & side.squares(p.King(color))
			if rooks&p.castling == 0 {
				continue
			}
			letter := "kq"[side]
			if rook := (rooks & p.castling).First(); byFile || rook != side.outermost(rooks) {
				letter = rook.fileLetter()
			}
			if color == White {
				letter -= 'a' - 'A'
			}
			dst = append(dst, letter)
		}
	}
	return dst
}
