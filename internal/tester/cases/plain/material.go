package plain

import "github.com/referee/referee/chess"

// DarkSquares are the squares of a1's colour.
const DarkSquares chess.SquareSet = 0xaa55aa55aa55aa55

// Material returns the squares of the knights and of the bishops, and whether
// there is nothing else beside the kings.
func (b *Board) Material() (knights, bishops chess.SquareSet, onlyMinors bool) {
	knights, bishops = b.All(chess.Knight), b.All(chess.Bishop)
	return knights, bishops, b.Occupied() == knights|bishops|b.All(chess.King)
}

// Insufficient reports whether no mate can be built from the pieces left.
func (b *Board) Insufficient() bool {
	knights, bishops, onlyMinors := b.Material()
	oneColor := bishops&DarkSquares == 0 || bishops&^DarkSquares == 0
	return onlyMinors && ((knights|bishops).Count() <= 1 || knights == 0 && oneColor)
}
