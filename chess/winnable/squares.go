package winnable

import "github.com/referee/referee/chess"

type squares = chess.SquareSet

const (
	fileA       squares = 0x0101010101010101
	fileH               = fileA << 7
	backRanks   squares = 0xff000000000000ff
	darkSquares squares = 0xaa55aa55aa55aa55
	corners             = backRanks & (fileA | fileH)
)

// The functions here move every square of a set at once.

func sideways(s squares) squares  { return s&^fileA>>1 | s&^fileH<<1 }
func upAndDown(s squares) squares { return s<<8 | s>>8 }

func forward(s squares, color chess.Color) squares {
	if color == chess.White {
		return s << 8
	}
	return s >> 8
}

func pawnAttacks(s squares, color chess.Color) squares { return forward(sideways(s), color) }

func kingSteps(s squares) squares { return sideways(s) | upAndDown(s|sideways(s)) }

func knightSteps(s squares) squares {
	one, two := sideways(s), s&^(fileA|fileA<<1)>>2|s&^(fileH|fileH>>1)<<2
	return one<<16 | one>>16 | upAndDown(two)
}

// steps returns the squares that a piece reaches by its shortest moves, which nothing can block. The role Pawn
// stands here for a promoted pawn, which is taken to move as both a queen and a knight.
func steps(role chess.Role, s squares) squares {
	switch role {
	case chess.Knight:
		return knightSteps(s)
	case chess.Bishop:
		return upAndDown(sideways(s))
	case chess.Rook:
		return sideways(s) | upAndDown(s)
	case chess.Pawn:
		return kingSteps(s) | knightSteps(s)
	default:
		return kingSteps(s)
	}
}

// flood returns the squares that a piece can get to from a set, over open ones.
func flood(role chess.Role, from, open squares) squares {
	for {
		wider := from | steps(role, from)&open
		if wider == from {
			return from
		}
		from = wider
	}
}

// ahead returns the squares of a pawn's file that lie in front of it.
func ahead(from chess.Square, color chess.Color) squares {
	if color == chess.White {
		return fileA &^ 1 << from
	}
	return fileH >> 8 >> (63 - from)
}

func fileOf(square chess.Square) squares { return fileA << square.File() }
