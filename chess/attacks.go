package chess

// A geometry holds the squares that each kind of piece attacks from one square of an empty board.
type geometry struct {
	pawn                   [2]SquareSet
	knight, king           SquareSet
	straights, diagonals   SquareSet
	file, rank             SquareSet
	diagonal, antidiagonal SquareSet
	itself                 SquareSet
	between                [64]SquareSet
}

var (
	geometries = makeGeometries()
	// rankSlides gives the files that a rook attacks along its rank. It is indexed by the rook's file and by which
	// of the six inner squares are occupied.
	rankSlides = makeRankSlides()
)

func (s Square) geometry() *geometry { return &geometries[s&63] }

// lineTo returns the line through this square and another, without this square.
func (g *geometry) lineTo(other Square) SquareSet {
	for _, line := range [...]SquareSet{g.file, g.rank, g.diagonal, g.antidiagonal} {
		if line.Has(other) {
			return line
		}
	}
	return 0
}

// between returns the squares strictly between two that share a line, and none otherwise.
func between(a, b Square) SquareSet { return a.geometry().between[b&63] }

// Attacks returns the squares that a piece on a square attacks, up to and
// including the first occupied square of each line.
func Attacks(piece Piece, from Square, occupied SquareSet) SquareSet {
	switch piece.Role() {
	case Pawn:
		return from.geometry().pawn[piece.Color()]
	case Knight:
		return from.geometry().knight
	case Bishop:
		return bishopAttacks(from, occupied)
	case Rook:
		return rookAttacks(from, occupied)
	case Queen:
		return bishopAttacks(from, occupied) | rookAttacks(from, occupied)
	case King:
		return from.geometry().king
	default:
		return 0
	}
}

func bishopAttacks(from Square, occupied SquareSet) SquareSet {
	lines := from.geometry()
	return slide(from.Set(), lines.diagonal, occupied) | slide(from.Set(), lines.antidiagonal, occupied)
}

func rookAttacks(from Square, occupied SquareSet) SquareSet {
	return slide(from.Set(), from.geometry().file, occupied) | slideOnRank(from, occupied)
}

// slide returns the squares attacked along a file or a diagonal, by the method known as hyperbola quintessence.
// Subtracting the piece's bit borrows up to the first blocker above it. The same on the flipped board finds the
// blocker below.
func slide(from, line, occupied SquareSet) SquareSet {
	blockers := occupied & line
	return ((blockers - from) ^ (blockers.flipped() - from.flipped()).flipped()) & line
}

func slideOnRank(from Square, occupied SquareSet) SquareSet {
	shift := from & 56
	return SquareSet(rankSlides[from&7][occupied>>shift>>1&63]) << shift
}

// ray walks from a square in steps of files and ranks, up to the edge or a blocker.
func ray(from Square, files, ranks int, blockers SquareSet) (seen SquareSet) {
	file, rank := from.File()+files, from.Rank()+ranks
	for ; 0 <= file && file < 8 && 0 <= rank && rank < 8 && seen&blockers == 0; file, rank = file+files, rank+ranks {
		seen |= SquareAt(file, rank).Set()
	}
	return seen
}

func makeGeometries() (all [64]geometry) {
	for from := range Square(64) {
		line := func(files, ranks int, blockers SquareSet) SquareSet {
			return ray(from, files, ranks, blockers) | ray(from, -files, -ranks, blockers)
		}
		step := func(files, ranks int) SquareSet { return line(files, ranks, everywhere) }
		all[from] = geometry{
			pawn: [2]SquareSet{
				White: ray(from, -1, 1, everywhere) | ray(from, 1, 1, everywhere),
				Black: ray(from, -1, -1, everywhere) | ray(from, 1, -1, everywhere),
			},
			knight:    step(1, 2) | step(2, 1) | step(2, -1) | step(1, -2),
			king:      step(0, 1) | step(1, 1) | step(1, 0) | step(1, -1),
			straights: line(0, 1, 0) | line(1, 0, 0), diagonals: line(1, 1, 0) | line(1, -1, 0),
			file: line(0, 1, 0), rank: line(1, 0, 0),
			diagonal: line(1, 1, 0), antidiagonal: line(1, -1, 0),
			itself: from.Set(),
		}
		g := &all[from]
		for to := range (g.straights | g.diagonals).All() {
			fromLowToHigh := max(from, to).Set() - min(from, to).Set()
			g.between[to] = fromLowToHigh & g.lineTo(to) &^ to.Set()
		}
	}
	return all
}

func makeRankSlides() (all [8][64]uint8) {
	for from := range Square(8) {
		for inner := range SquareSet(64) {
			all[from][inner] = uint8(ray(from, 1, 0, inner<<1) | ray(from, -1, 0, inner<<1))
		}
	}
	return all
}
