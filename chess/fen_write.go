package chess

import (
	"bytes"
	"slices"
	"strconv"
)

// FEN writes the position. The en passant square is given only when the capture
// is legal. Castling rights are as in X-FEN: KQkq, unless a file is needed to
// tell two rooks apart.
func (p Position) FEN() string { return string(p.AppendFEN(make([]byte, 0, 96))) }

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
	dst = appendCounter(dst, p.HalfmoveClock())
	return appendCounter(dst, p.MoveNumber())
}

// appendCounter writes a space and a number. It spells the usual small ones itself, for speed.
func appendCounter(dst []byte, n int) []byte {
	switch {
	case uint(n) < 10:
		return append(dst, ' ', '0'+byte(n))
	case uint(n) < 100:
		return append(dst, ' ', '0'+byte(n)/10, '0'+byte(n)%10)
	}
	return strconv.AppendInt(append(dst, ' '), int64(n), 10)
}

func (p *Position) appendBoard(dst []byte) []byte {
	dst = slices.Grow(dst, len(boardText{}))
	size := writeBoard(p, (*boardText)(dst[len(dst):cap(dst)]))
	return dst[:len(dst)+size-len("/")]
}

// writeBoardPortably writes the placement without assembly. It ends every rank with a slash, the last too.
func writeBoardPortably(p *Position, out *boardText) (size int) {
	for rank := 7; rank >= 0; rank-- {
		layout := &rankLayouts[uint8(p.Occupied()>>(8*rank))]
		text, pieces := (*rankText)(out[size:]), (*[8]Piece)(p.board[8*rank:])
		*text = layout.text
		for file, piece := range pieces {
			text[layout.places[file]&15] = piece.Letter()
		}
		size += layout.size
	}
	return size
}

// A boardText is a buffer for a placement. It has spare room, since each rank is copied as a whole rankText.
type boardText [8*len("pppppppp/") + len(rankText{})]byte

type rankText [16]byte

// A rankLayout is the FEN of a rank with the letters left blank. There is one for each set of occupied files, so
// that writing a rank needs no branch for each square.
type rankLayout struct {
	// text has the numbers of empty squares and the closing slash, in its first size bytes.
	text rankText
	size int
	// places says where in text each file's letter goes. For an empty square it points past the end.
	places [8]uint8
	// files says which file's letter goes at each place in text, for the assembly. The top bit is set where none
	// does.
	files rankText
}

var rankLayouts = func() (layouts [256]rankLayout) {
	for occupied := range layouts {
		l := &layouts[occupied]
		l.files = rankText(bytes.Repeat([]byte{0x80}, len(l.files)))
		for file := range l.places {
			l.places[file] = uint8(len(l.text) - 1)
			switch {
			case occupied>>file&1 == 1:
				l.places[file], l.files[l.size] = uint8(l.size), uint8(file)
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
	// A rook in a corner is the outermost on its wing, so its letter needs no search.
	if !byFile && p.castling&^(fileA|fileH) == 0 {
		for i, corner := range [...]Square{H1, A1, H8, A8} {
			if p.castling.Has(corner) {
				dst = append(dst, "KQkq"[i])
			}
		}
		return dst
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
