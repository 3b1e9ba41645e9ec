package chess

import (
	"slices"

	"github.com/referee/referee/ruling"
)

var standardStart = arrange([8]Role{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook}, Standard)

// Start returns the starting position of standard chess.
func Start() Position { return standardStart }

// Start960 returns a starting position of Chess960 by its Scharnagl number,
// from 0 to 959. Number 518 has the pieces as in standard chess.
func Start960(number int) (Position, error) {
	if number < 0 || number > 959 {
		return Position{}, ruling.Errorf(ruling.BadPosition, "Chess960 positions are numbered from 0 to 959, not %d",
			number)
	}
	var roles [8]Role
	roles[number%4*2+1] = Bishop
	roles[number/4%4*2] = Bishop
	others := []Role{Rook, King, Rook}
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}
	for _, place := range knights[number/96] {
		others = slices.Insert(others, place, Knight)
	}
	for _, role := range slices.Insert(others, number/16%6, Queen) {
		roles[slices.Index(roles[:], NoRole)] = role
	}
	return arrange(roles, Chess960), nil
}

func arrange(backRank [8]Role, variant Variant) Position {
	p := Position{variant: variant}
	for file, role := range backRank {
		p.put(SquareAt(file, 0), PieceOf(White, role))
		p.put(SquareAt(file, 1), PieceOf(White, Pawn))
		p.put(SquareAt(file, 6), PieceOf(Black, Pawn))
		p.put(SquareAt(file, 7), PieceOf(Black, role))
	}
	p.castling = p.byRole[Rook]
	return p
}
