// Package opening names chess openings by position, so that transpositions count.
//
// The names are those of github.com/lichess-org/chess-openings at 51b8862, which is in the public domain (CC0).
package opening

import (
	_ "embed" // for the list
	"strings"
	"sync"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
)

// list has a header, and then a line for each opening: its code, its name and its moves.
//
//go:embed openings.tsv
var list string

// An Opening is a named position. The zero Opening is none.
type Opening struct{ ECO, Name string }

type index struct {
	byKey map[chess.Key]Opening
	// shapes has a bit for the occupied squares of each named position. It spares most positions the map.
	shapes [1 << shapeBits / 64]uint64
	// fewestPieces is the least number that a named position has.
	fewestPieces int
}

const shapeBits = 17

func shapeOf(position *chess.Position) uint64 {
	return uint64(position.Occupied()) * 0x9e3779b97f4a7c15 >> (64 - shapeBits)
}

// load plays the list through, the first time that an opening is asked for.
var load = sync.OnceValue(func() *index {
	named := &index{byKey: map[chess.Key]Opening{}, fewestPieces: 32}
	_, lines, _ := strings.Cut(list, "\n")
	for line := range strings.Lines(lines) {
		fields := strings.Split(line, "\t")
		position := chess.Start()
		for written := range strings.FieldsSeq(fields[2]) {
			move, _ := position.ParseMove(written) // a test plays them all
			position.Apply(move)
		}
		named.byKey[position.Key()] = Opening{ECO: fields[0], Name: fields[1]}
		shape := shapeOf(&position)
		named.shapes[shape/64] |= 1 << (shape % 64)
		named.fewestPieces = min(named.fewestPieces, position.Occupied().Count())
	}
	return named
})

// Of returns the opening of the last named position in a main line. Only standard chess has one. The game may be nil.
func Of(game *movetext.Game) (last Opening) {
	if game == nil || game.Start.Rules() != anychess.Standard {
		return last
	}
	named, position := load(), game.Start.Clone()
	board, _ := position.Unwrap()
	last = named.find(board)
	for _, move := range game.Moves {
		position.Apply(move)
		if board.Occupied().Count() < named.fewestPieces {
			break
		}
		if found := named.find(board); found.ECO != "" {
			last = found
		}
	}
	return last
}

// find returns the zero Opening for a position that has no name.
func (named *index) find(position *chess.Position) Opening {
	if shape := shapeOf(position); named.shapes[shape/64]>>(shape%64)&1 == 0 {
		return Opening{}
	}
	return named.byKey[position.Key()]
}
