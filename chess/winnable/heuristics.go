package winnable

import "github.com/referee/referee/chess"

// A feature is one way in which a position is far from mate, or not worth a visit.
// Features only order the search, so none needs to be exact.
type feature int

const (
	// The king that is to be mated: its free squares, whether it is out of check,
	// and how far it is from an edge and from a corner that suits the winner's pieces.
	flights feature = iota
	unchecked
	edgeGap
	cornerGap
	// How far from it are the winner's king and two nearest pieces.
	kingGap
	pieceGap
	// What is left to do to the material.
	missingQueens
	promotionGap
	defenders
	loserPawns
	lockedPawns
	// minorsOnly is 1 once the winner can never have a queen or rook.
	minorsOnly
	// With no queen or rook, the kings matter more, and the loser must bring pieces to hem its own in.
	minorKingGap
	minorCornerGap
	blockerGap
	allBlockersGap
	// How often the search has already met the piece just moved on its square, the
	// same with the loser's king where it is, these pawns, and this pair of kings.
	seenPiece
	seenPieceAndKing
	seenPawns
	seenKings
	featureCount
)

type features [featureCount]int

// costs returns how far from mate each of three heuristics thinks that a position is. They take turns to choose the
// next node, so one that is misled does not stall the search. Their weights were fitted by a random search for the
// fewest nodes, on positions from games and composed ones.
func (f *features) costs() [heuristics]int {
	// The first wins material and mates with it, as in most games.
	plain := 2*f[edgeGap] + 2*f[cornerGap] + 5*f[kingGap] + 2*f[pieceGap] +
		6*f[missingQueens] + 12*f[promotionGap] + 10*f[defenders] + 3*f[loserPawns] + 192*f[minorsOnly] +
		f[minorKingGap] + 4*f[minorCornerGap] + 4*f[blockerGap]
	// The second builds a net in a corner from what is there.
	corner := 4*f[flights] + 6*f[unchecked] + 17*f[cornerGap] + 13*f[kingGap] + 3*f[pieceGap] +
		9*f[promotionGap] + 7*f[defenders] + 5*f[lockedPawns] + 50*f[minorsOnly] +
		5*f[blockerGap] + 3*f[allBlockersGap] + f[seenPieceAndKing] + f[seenPawns]
	// The third tries whatever is new, which is how a blockade is broken.
	novel := 10*f[flights] + 22*f[kingGap] + 4*f[promotionGap] + 10*f[lockedPawns] + 75*f[minorsOnly] +
		f[allBlockersGap] + 10*f[seenPiece] + 12*f[seenPieceAndKing] + f[seenPawns] + 4*f[seenKings]
	return [heuristics]int{plain, corner, novel}
}

const heuristics = 3

// measure fills in the features that depend only on the position, and not on what the search has seen.
func (f *features) measure(p *chess.Position, winner chess.Color) {
	king := p.King(winner.Other())
	pawns, kings := p.ByRole(chess.Pawn), p.ByRole(chess.King)
	ours, theirs := p.ByColor(winner), p.ByColor(winner.Other())

	attacked := pawnAttacks(ours&pawns, winner) | kingSteps(ours&kings)
	nearest, second := 8, 8
	for from := range (ours &^ pawns &^ kings).All() {
		attacked |= chess.Attacks(p.PieceAt(from), from, p.Occupied()&^king.Set())
		away := max(distance(from, king), 2)
		nearest, second = min(nearest, away), min(second, max(nearest, away))
	}
	f[flights] = (kingSteps(king.Set()) &^ theirs &^ attacked).Count()
	f[unchecked] = (king.Set() &^ attacked).Count()
	f[edgeGap] = min(king.File(), 7-king.File(), king.Rank(), 7-king.Rank())
	f[kingGap] = distance(p.King(winner), king) - 2
	f[pieceGap] = nearest + second - 4
	f[missingQueens] = max(2-p.Pieces(winner, chess.Queen).Count(), 0)
	f[loserPawns] = (theirs & pawns).Count()
	f[lockedPawns] = (p.Pieces(chess.White, chess.Pawn) << 8 & pawns).Count()
	if ours&(p.ByRole(chess.Queen)|p.ByRole(chess.Rook)) == 0 {
		f.measureMinor(p, winner)
		return
	}
	f[cornerGap] = walkToCorner(king, corners)
	f[defenders] = (theirs &^ pawns &^ kings).Count()
}

// measureMinor fills in the features for a winner with no queen or rook, who must promote or mate with minor pieces.
func (f *features) measureMinor(p *chess.Position, winner chess.Color) {
	king := p.King(winner.Other())
	pawns, kings, bishops := p.ByRole(chess.Pawn), p.ByRole(chess.King), p.ByRole(chess.Bishop)
	ours, theirs := p.ByColor(winner)&^kings, p.ByColor(winner.Other())&^kings

	blockers, targets := theirs&^pawns, corners
	if ours&pawns != 0 {
		f[promotionGap] = stepsToPromote(p, winner)
	} else {
		f[minorsOnly] = 1
		// A piece that could parry the check is no use as a blocker.
		blockers &^= p.ByRole(chess.Queen)
		for _, colour := range [...]squares{darkSquares, ^darkSquares} {
			if ours&^(bishops&colour) == 0 {
				blockers, targets = blockers&^p.ByRole(chess.Rook)&^(bishops&colour), corners&colour
			}
		}
		if blockers == 0 {
			f[promotionGap] = stepsToPromote(p, winner.Other())
		}
		f[defenders] = (theirs &^ pawns &^ blockers).Count()
	}
	f[blockerGap] = 7
	for from := range blockers.All() {
		f[blockerGap] = min(f[blockerGap], distance(from, king)-1)
		f[allBlockersGap] += distance(from, king) - 1
	}
	f[cornerGap] = walkToCorner(king, targets)
	f[minorKingGap], f[minorCornerGap] = f[kingGap], f[cornerGap]
}

// stepsToPromote guesses the moves that a side's best pawn needs. It is never
// near zero, so that promoting is a clear gain.
func stepsToPromote(p *chess.Position, color chess.Color) int {
	best := 12
	for from := range p.Pieces(color, chess.Pawn).All() {
		path := ahead(from, color)
		best = min(best, path.Count()+(path&p.Occupied()).Count()+2*(path&p.ByRole(chess.Pawn)).Count())
	}
	return 2 + best
}

func gap(a, b int) int { return max(a-b, b-a) }

// distance counts a king's steps.
func distance(a, b chess.Square) int { return max(gap(a.File(), b.File()), gap(a.Rank(), b.Rank())) }

// walkToCorner counts the files and ranks to the nearest of the targets.
func walkToCorner(from chess.Square, targets squares) int {
	best := 14
	for corner := range targets.All() {
		best = min(best, gap(from.File(), corner.File())+gap(from.Rank(), corner.Rank()))
	}
	return best
}
