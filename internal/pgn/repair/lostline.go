package repair

import (
	"iter"

	"github.com/referee/referee/chess"
)

// The lines that may have been lost are too many to try. But a lost line only leaves some pieces in the wrong
// places, so it is enough to try other places for them.

// mostDisplaced is how many pieces are tried in other places at once.
const mostDisplaced = 2

// hasRivalLostLine reports whether the record may be right as it is written, with a line lost before the fault.
func (f *finder) hasRivalLostLine() bool {
	setup := f.before[f.fault()].Setup()
	setup.EnPassant = 0
	return f.fitsIfDisplaced(setup, f.fault(), mostDisplaced)
}

// fitsIfDisplaced reports whether the entries from the fault on fit the board, once so many of its pieces stand
// elsewhere. As it is, they can be played up to stop. Each piece that is displaced must let them get further.
func (f *finder) fitsIfDisplaced(setup chess.Setup, stop, pieces int) bool {
	const settingUpCost = 10 // setting up a board takes as long as replaying so many entries
	for displaced := range displacements(setup) {
		f.replayed += settingUpCost
		position, _, err := displaced.Position()
		if err != nil {
			continue
		}
		f.board.Reset(position)
		reached := f.playOn(f.fault())
		if f.isSpent() || reached == len(f.entries) && f.resumedFrom(position).fitsAsWritten() {
			return true
		}
		if reached > stop && pieces > 1 && f.fitsIfDisplaced(displaced, reached, pieces-1) {
			return true
		}
	}
	return false
}

// resumedFrom returns the sheet of the entries from the fault on, as played from another position.
func (s *sheet) resumedFrom(position chess.Position) *sheet {
	rest := readSheet(&Game{Start: position, Moves: s.Moves[s.fault():]})
	rest.marksCaptures, rest.marksChecks = s.marksCaptures, s.marksChecks
	return rest
}

// fitsAsWritten reports whether a sheet with no fault has no wrong mark either.
func (s *sheet) fitsAsWritten() bool {
	return s.fitsMarks(&edit{at: s.fault(), stop: s.fault()}, 0)
}

// displacements yields the board with one piece captured, or on any square that it could get to.
func displacements(setup chess.Setup) iter.Seq[chess.Setup] {
	return func(yield func(chess.Setup) bool) {
		for from, piece := range setup.Board {
			if piece == chess.NoPiece {
				continue
			}
			without := setup
			without.Board[from] = chess.NoPiece
			if !yield(without) {
				return
			}
			for to, there := range setup.Board {
				isFree := there == chess.NoPiece || there.Color() != piece.Color()
				moved := without
				moved.Board[to] = piece
				if isFree && canGetTo(piece, chess.Square(from), chess.Square(to)) && !yield(moved) {
					return
				}
			}
		}
	}
}

// canGetTo reports whether a piece could go from one square to another in any number of moves.
func canGetTo(piece chess.Piece, from, to chess.Square) bool {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	if piece.Color() == chess.Black {
		ranks = -ranks
	}
	switch piece.Role() {
	case chess.Pawn:
		return ranks >= max(files, -files)
	case chess.Bishop:
		return (files+ranks)%2 == 0
	default:
		return true
	}
}
