package probe

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// A setup is a chess position that is being put together, and may not be legal.
type setup struct {
	chess.Setup
	// open has more squares that must be cleared when the setup is reached by play from the usual start.
	open chess.SquareSet
}

// pieceOf reads a letter of FEN.
func pieceOf(letter byte) chess.Piece {
	i := strings.IndexByte("PNBRQKpnbrqk", letter)
	return chess.PieceOf(chess.Color(i/6), chess.Pawn+chess.Role(i%6))
}

// put places a piece if the square is on the board and empty, and no pawn on a back rank.
func (s *setup) put(letter byte, file, rank int) bool {
	piece := pieceOf(letter)
	isOnBoard := min(file, rank) >= 0 && max(file, rank) <= 7
	if !isOnBoard || s.Board[chess.SquareAt(file, rank)] != chess.NoPiece || piece.Role() == chess.Pawn && rank%7 == 0 {
		return false
	}
	s.Board[chess.SquareAt(file, rank)] = piece
	return true
}

// putRook places a rook at home, with the right to castle.
func (s *setup) putRook(color chess.Color, file int) {
	rank := 7 * int(color)
	isPlaced := s.put("Rr"[color], file, rank)
	if isPlaced {
		s.CastlingRooks |= chess.SquareAt(file, rank).Set()
	}
}

// scatter places some of the pieces at random.
func (s *setup) scatter(rng random, count int, letters string) {
	for range count {
		s.put(rng.letter(letters), rng.IntN(8), rng.IntN(8))
	}
}

// addKings places either king that is not there yet.
func (s *setup) addKings(rng random) {
	for _, king := range []byte("Kk") {
		for !slices.Contains(s.Board[:], pieceOf(king)) {
			s.put(king, rng.IntN(8), rng.IntN(8))
		}
	}
}

// mirrored swaps the colours.
func (s setup) mirrored() setup {
	mirror := s
	mirror.Turn, mirror.CastlingRooks, mirror.open = s.Turn.Other(), mirrorSet(s.CastlingRooks), mirrorSet(s.open)
	for square, piece := range s.Board {
		if piece != chess.NoPiece {
			piece = chess.PieceOf(piece.Color().Other(), piece.Role())
		}
		mirror.Board[square^56] = piece
	}
	return mirror
}

// mirrorSet turns the ranks upside down. Each is one byte of the set.
func mirrorSet(squares chess.SquareSet) chess.SquareSet {
	return chess.SquareSet(bits.ReverseBytes64(uint64(squares)))
}

// line starts from the setup, with a move number that its clock allows.
func (s setup) line(moves []string) contract.Line {
	s.MoveNumber = max(s.MoveNumber, s.HalfmoveClock/2+1+min(s.HalfmoveClock, 1))
	line := contract.Line{FEN: s.FEN(), Moves: append([]string{}, moves...)}
	if s.Variant == chess.Chess960 {
		line.Variant = contract.Chess960
	}
	return line
}

// setupOf reads the FEN of a line of chess or Chess960, and keeps an en passant square that no pawn can use.
// It refuses a FEN with any oddity.
func setupOf(line contract.Line) (setup, bool) {
	variant := chess.Standard
	if line.Variant == contract.Chess960 {
		variant = chess.Chess960
	}
	position, warnings, err := variant.ParseFEN(line.FEN)
	s := setup{Setup: position.Setup()}
	if fields := strings.Fields(line.FEN); len(fields) > 3 && fields[3] != "-" {
		s.EnPassant, _ = chess.ParseSquare(fields[3])
	}
	return s, err == nil && len(warnings) == 0 && s.Variant == variant
}

// plausible reports false for a position that a careful library might refuse. That is one with any oddity, with a
// check that no last move could have given, or with an en passant square after a double step that was not legal.
func (s setup) plausible() (chess.Position, bool) {
	position, warnings, err := s.Position()
	if err != nil || len(warnings) > 0 || position.Variant() != s.Variant {
		return position, false
	}
	if s.EnPassant != 0 {
		landed, origin := s.EnPassant-8, s.EnPassant+8
		if s.Turn == chess.Black {
			landed, origin = origin, landed
		}
		s.Board[origin], s.Board[landed] = s.Board[landed], chess.NoPiece
		s.Turn, s.EnPassant = s.Turn.Other(), 0
		_, ok := s.plausible()
		return position, ok && s.HalfmoveClock == 0
	}
	checkers := position.Checkers()
	unmovedPawns := position.Pieces(chess.White, chess.Pawn) & (0xff << 8)
	unmovedPawns |= position.Pieces(chess.Black, chess.Pawn) & (0xff << 48)
	byPawn := checkers&position.ByRole(chess.Pawn) != 0
	isByUnmovedPiece := checkers&(unmovedPawns|s.CastlingRooks) != 0
	return position, checkers.Count() < 2 && !isByUnmovedPiece && (!byPawn || s.HalfmoveClock == 0)
}
