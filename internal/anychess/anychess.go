// Package anychess puts orthodox chess and the variants behind the same interfaces, so that code which
// reads, plays and writes games of the chess family is written once. In this package the zero Move passes.
package anychess

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/ruling"
)

// A Position refers to a chess.Position or a variant.Position, and has their methods.
type Position interface {
	Turn() chess.Color
	MoveNumber() int
	HalfmoveClock() int
	PieceAt(chess.Square) chess.Piece
	Pieces(chess.Color, chess.Role) chess.SquareSet
	Occupied() chess.SquareSet
	IsCheck() bool
	Outcome() ruling.Outcome
	FEN() string
	AppendFEN(dst []byte) []byte
	Perft(depth int) uint64

	Rules() Rules
	// IsUsualStart reports whether the game needs no FEN. One of Chess960 always does.
	IsUsualStart() bool
	LegalMoves() []chess.Move
	Resolve(chess.SAN) (chess.Move, error)
	AppendSAN(dst []byte, m chess.Move) []byte
	// AppendSANAndApply is AppendSAN and then Apply.
	AppendSANAndApply(dst []byte, m chess.Move) []byte
	AppendUCI(dst []byte, m chess.Move) []byte
	// Apply changes the position that is referred to. It trusts the move, and a pass too.
	Apply(chess.Move)
	Clone() Position
	// NewLine starts a line from a copy of the position, in the memory of a spent one if that is not nil.
	NewLine(spent Line) Line

	// Unwrap returns the position that is referred to, and nil for the other.
	Unwrap() (*chess.Position, *variant.Position)
}

// A Line is a chess.Game or a variant.Game, and has their methods.
type Line interface {
	Plies() int
	// NextPly is that of the move to be played, by the position's move number. White's first is 0.
	NextPly() int
	PushAll([]chess.SAN) int
	Undo() bool
	Outcome() ruling.Outcome
	Claims() []ruling.Reason
	IsDrawnDespiteMoves() bool

	// Position changes as the line goes on, and must be changed in no other way.
	Position() Position
	PositionAt(plies int) Position
	MoveAt(plies int) chess.Move
	// LastMoves fills a list with as many of the last moves, of which none may be a pass.
	LastMoves([]chess.Move)
	Push(chess.Move)
	Play(text string) (chess.Move, error)
	// Vary starts a line from before the last move, in the memory of a spent one if that is not nil.
	Vary(spent Line) Line
}

// Wrap refers to the variant position or, if that is nil, to the orthodox one.
func Wrap(orthodox *chess.Position, other *variant.Position) Position {
	if other != nil {
		return variantPosition{other}
	}
	return orthodoxPosition{orthodox}
}

// SAN writes a move of a position.
func SAN(p Position, m chess.Move) string { return string(p.AppendSAN(nil, m)) }

// UCI writes a move of a position.
func UCI(p Position, m chess.Move) string { return string(p.AppendUCI(nil, m)) }
