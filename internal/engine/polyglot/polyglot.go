// Package polyglot reads opening books in the Polyglot format: a sorted list of
// entries, each with the key of a position, a move from there, and that move's weight.
package polyglot

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"sort"

	"github.com/referee/referee/chess"
)

// keys has the 781 numbers of eight bytes that the format fixes for making a position's key.
//
//go:embed keys.bin
var keys []byte

// The places in keys of the numbers that follow those for the pieces.
const (
	castlingKeys  = 768
	enPassantKeys = 772
	whiteKey      = 780
)

// Key returns the number by which a book knows a position.
func Key(position *chess.Position) (key uint64) {
	add := func(index int) { key ^= binary.BigEndian.Uint64(keys[8*index:]) }
	for square := range position.Occupied().All() {
		piece := position.PieceAt(square)
		kind := 2*int(piece.Role()-chess.Pawn) + int(piece.Color().Other())
		add(64*kind + int(square))
	}
	for i, rook := range []chess.Square{chess.H1, chess.A1, chess.H8, chess.A8} {
		if position.CastlingRooks().Has(rook) {
			add(castlingKeys + i)
		}
	}
	if square, ok := position.EnPassant(); ok {
		add(enPassantKeys + square.File())
	}
	if position.Turn() == chess.White {
		add(whiteKey)
	}
	return key
}

const entrySize = 16

// A Book is an open file. Several goroutines may use it at once.
type Book struct {
	file    *os.File
	entries int
}

// An entry is a move and its weight, for the position with a key.
type entry struct {
	key          uint64
	move, weight uint16
}

// Open refuses a file that is not whole entries, or whose first entries are out of order.
func Open(path string) (*Book, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	b := &Book{file: file}
	if info, err := file.Stat(); err == nil && info.Size()%entrySize == 0 {
		b.entries = int(info.Size() / entrySize)
	}
	if !b.startsInOrder() {
		b.Close()
		return nil, fmt.Errorf("%s is not a Polyglot book; a book in PGN or EPD is given by -openings", path)
	}
	return b, nil
}

func (b *Book) startsInOrder() bool {
	const checked = 100
	var last uint64
	for i := range min(b.entries, checked) {
		e, err := b.entry(i)
		if err != nil || e.key < last {
			return false
		}
		last = e.key
	}
	return b.entries > 0
}

// Close closes the file.
func (b *Book) Close() { _ = b.file.Close() } // it was only read

func (b *Book) entry(index int) (entry, error) {
	var data [entrySize]byte
	_, err := b.file.ReadAt(data[:], int64(index)*entrySize)
	order := binary.BigEndian
	return entry{order.Uint64(data[:]), order.Uint16(data[8:]), order.Uint16(data[10:])}, err
}

// Pick chooses one of the book's legal moves, each with a chance in proportion
// to its weight. It returns the move in UCI, or "" if the book has none.
func (b *Book) Pick(position *chess.Position, random *rand.Rand) (picked string, err error) {
	key, total := Key(position), 0
	first := sort.Search(b.entries, func(i int) bool {
		e, err := b.entry(i)
		return err != nil || e.key >= key // an error is met again below
	})
	for i := first; i < b.entries; i++ {
		e, err := b.entry(i)
		if err != nil || e.key != key {
			return picked, err
		}
		move, illegal := position.ParseUCI(e.uci())
		if illegal != nil || e.weight == 0 {
			continue
		}
		total += int(e.weight)
		if random.IntN(total) < int(e.weight) {
			picked = position.UCI(move)
		}
	}
	return picked, nil
}

// uci writes the entry's move. Castling is the king's move onto its rook.
func (e entry) uci() string {
	from, to := chess.Square(e.move>>6&63), chess.Square(e.move&63)
	promotion := [8]string{1: "n", 2: "b", 3: "r", 4: "q"}[e.move>>12&7]
	return from.String() + to.String() + promotion
}
