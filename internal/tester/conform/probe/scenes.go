package probe

import (
	"slices"

	"github.com/referee/referee/chess"
)

// A scene places the pieces that matter for one rule. It may also return an opening, which says what the first move
// must be. The scene is set again if the position is not legal, or has no such move.
type scene func(random) (setup, opening)

type opening func(*chess.Position, chess.Move) bool

const anyPiece = "QRRBBNNPPPqrrbbnnppp"

// atHome has White's king at home, and perhaps Black's, with most of their rooks and rights.
func atHome(rng random) (s setup) {
	s.Turn = pick(rng, chess.White, chess.Black)
	for color := range chess.Color(rng.between(1, 2)) {
		s.put("Kk"[color], 4, 7*int(color))
		for _, file := range []int{0, 7} {
			if rng.percent(85) {
				s.putRook(color, file)
			}
		}
	}
	if rng.percent(20) {
		s.CastlingRooks &^= pick(rng, chess.A1, chess.H1, chess.A8, chess.H8).Set()
	}
	return s
}

// castling has a few pieces near the king's path.
func castling(rng random) (setup, opening) {
	s := atHome(rng)
	if rng.percent(35) {
		s.put('p', rng.IntN(8), 1)
	}
	if rng.percent(20) {
		s.put(rng.letter("NBn"), rng.IntN(8), 0)
	}
	s.scatter(rng, rng.IntN(4), "qrrbbnnpNBP")
	return s, nil
}

// rookCapture has a rook taken at home, where another may be able to take back.
func rookCapture(rng random) (setup, opening) {
	s := atHome(rng)
	s.Turn = chess.Black
	file := pick(rng, 0, 7)
	if rng.percent(60) {
		s.Board[7-file], s.CastlingRooks = chess.NoPiece, s.CastlingRooks&^chess.Square(7-file).Set()
		s.put('R', file, pick(rng, 1, 2, 2, rng.between(1, 6)))
		away := rng.between(2, 5)
		s.put('b', max(file-away, away-file), away)
	} else {
		s.open = 0x0001010101010100 << file
	}
	s.scatter(rng, rng.IntN(3), "bbnnrpBN")
	return s, func(p *chess.Position, m chess.Move) bool {
		return p.CastlingRooks().Has(m.To()) && m.To().File() == file
	}
}

// doubleStep puts the king and an enemy on a line through a square that en passant empties or fills.
func doubleStep(rng random) (setup, opening) {
	s := setup{Setup: chess.Setup{Turn: chess.Black}}
	file, side := rng.IntN(8), pick(rng, -1, 1)
	s.put('p', file, 6)
	if rng.percent(90) {
		s.put('P', file+side, 4)
	}
	if rng.percent(15) {
		s.put('P', file-side, 4)
	}
	capturer := [2]int{file + side, 4}
	through := pick(rng, capturer, capturer, capturer, [2]int{file, 4}, [2]int{file, 5}, [2]int{file, 6})
	way := pick(rng, directions...)
	toKing, toSlider := rng.between(1, 3), rng.between(1, 4)
	if rng.percent(25) { // the pawn will give check
		through, toKing = [2]int{file + pick(rng, -1, 1), 3}, 0
		way = pick(rng, way, [2]int{0, -1})
	}
	s.put('K', through[0]+toKing*way[0], through[1]+toKing*way[1])
	s.put(sliderAlong(rng, way), through[0]-toSlider*way[0], through[1]-toSlider*way[1])
	if rng.percent(30) {
		s.put(rng.letter("NnBb"), rng.IntN(8), 4)
	}
	s.scatter(rng, rng.IntN(3), "RBNNQbnp")
	return s, func(p *chess.Position, m chess.Move) bool {
		return m.From().File() == file && p.PieceAt(m.From()).Role() == chess.Pawn && m.From()^m.To() == 16
	}
}

// scattered places pieces at random, which often gives pins and checks.
func scattered(rng random) (s setup, _ opening) {
	s.Turn = pick(rng, chess.White, chess.Black)
	s.scatter(rng, rng.between(1, 12), anyPiece)
	return s, nil
}

// pin has a piece of any kind between its king and an enemy that moves along that line.
func pin(rng random) (s setup, _ opening) {
	file, rank, way := rng.IntN(8), rng.IntN(8), pick(rng, directions...)
	toKing, toSlider := rng.between(1, 2), rng.between(1, 3)
	s.put(rng.letter("PPNBRQ"), file, rank)
	s.put('K', file+toKing*way[0], rank+toKing*way[1])
	s.put(sliderAlong(rng, way), file-toSlider*way[0], rank-toSlider*way[1])
	s.scatter(rng, rng.IntN(4), anyPiece)
	return s, nil
}

// sliderAlong picks a black piece that moves in a direction.
func sliderAlong(rng random, way [2]int) byte {
	if way[0]*way[1] != 0 {
		return rng.letter("bbq")
	}
	return rng.letter("rrq")
}

// promotion has a pawn on its seventh rank, with a piece before it or within its reach.
func promotion(rng random) (s setup, _ opening) {
	file := rng.IntN(8)
	s.put('P', file, 6)
	s.put(rng.letter("rnbq"), file+rng.between(-1, 1), 7)
	s.scatter(rng, rng.IntN(6), anyPiece)
	return s, nil
}

// pieceBesideKing puts a rook or a queen next to White's king, far from Black's, so that they can shuffle freely.
func pieceBesideKing(rng random) (s setup, _ opening) {
	file := rng.IntN(7)
	s.put('K', file, 0)
	s.put(rng.letter("RRQ"), file+1, 0)
	s.put('k', (file+4)%8, 7)
	return s, nil
}

// kingsClose has the kings near each other and the last rank, and some pieces around them.
func kingsClose(rng random) (s setup, _ opening) {
	s.Turn = pick(rng, chess.White, chess.Black)
	file, rank := rng.IntN(8), pick(rng, 2, 5, 6, 6)
	s.put('K', file, rank)
	s.put('k', file+rng.between(-3, 3), rank-rng.IntN(3))
	for range rng.between(1, 4) {
		s.put(rng.letter(anyPiece), file+rng.between(-3, 3), rank+rng.between(-2, 2))
	}
	return s, nil
}

// castling960 has kings and rooks on any files, and other pieces on their rank.
func castling960(rng random) (s setup, _ opening) {
	s.Variant, s.Turn = chess.Chess960, pick(rng, chess.White, chess.White, chess.Black)
	king := rng.between(1, 6)
	files := []int{rng.IntN(king), rng.between(king+1, 7)}
	for color := range chess.Color(rng.between(1, 2)) {
		s.put("Kk"[color], king, 7*int(color))
		for _, file := range files {
			if rng.percent(85) {
				s.putRook(color, file)
			}
		}
	}
	if corner := pick(rng, 0, 7); rng.percent(30) { // behind a rook, perhaps with a piece between
		s.put(rng.letter("rrq"), corner, 0)
		s.put('N', pick(rng, 1, 6, -1), 0)
	}
	for range rng.IntN(3) {
		s.put(rng.letter("RRRNBrrqn"), rng.IntN(8), pick(rng, 0, 0, 0, 1))
	}
	s.scatter(rng, rng.IntN(3), "qrrbbnnpRNP")
	return s, nil
}

// rivals has pieces of one kind that reach one square, of which the first may be pinned.
func rivals(rng random) (s setup, _ opening) {
	letter, target := rng.letter("NNNRRQQB"), chess.Square(rng.IntN(64))
	origins := slices.Collect(chess.Attacks(pieceOf(letter), target, 0).All())
	first := pick(rng, origins...)
	s.Board[first] = pieceOf(letter)
	for range rng.between(1, 3) {
		s.Board[pick(rng, origins...)] = pieceOf(letter)
	}
	if way := pick(rng, directions...); rng.percent(50) {
		s.put('K', first.File()+way[0], first.Rank()+way[1])
		s.put('q', first.File()-2*way[0], first.Rank()-2*way[1])
	}
	if rng.percent(30) {
		s.put(rng.letter("pnb"), target.File(), target.Rank())
	}
	s.scatter(rng, rng.IntN(4), anyPiece)
	return s, nil
}

// castlingMate has the rook mate as the king castles short, or give check as it castles long.
func castlingMate(rng random) (s setup, _ opening) {
	side := pick(rng, [2]int{7, 5}, [2]int{7, 5}, [2]int{0, 3})
	rook, file := side[0], side[1]
	s.put('K', 4, 0)
	s.putRook(chess.White, rook)
	s.put('k', file, 7)
	s.open = 0x0001010101010101 << file
	for _, beside := range []int{file - 1, file + 1} {
		s.put('r', beside, 7)
		s.put('p', beside, 6)
	}
	return s, func(p *chess.Position, m chess.Move) bool {
		after := p.After(m)
		return m.IsCastling() && (after.IsCheckmate() || rook == 0 && rng.percent(20))
	}
}

func start960(rng random) (setup, opening) {
	start, _ := chess.Start960(rng.IntN(960)) // the number is in range
	return setup{Setup: start.Setup()}, nil
}

// directions are the steps of a queen, in files and ranks. Those along a rank come up twice.
var directions = [][2]int{{1, 0}, {-1, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
