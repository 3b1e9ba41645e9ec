package probe

import (
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// twoPliesDeep returns every line of up to two plies from the start.
func twoPliesDeep() []contract.Line {
	game := chess.NewGame(chess.Start())
	lines := []contract.Line{contract.LineOf(game)}
	for i := 0; len(lines[i].Moves) < 2; i++ {
		replies, _ := contract.ChessMoves.Rules(lines[i]) // the line is made of legal moves
		for _, reply := range replies {
			lines = append(lines, lines[i].Then(reply))
		}
	}
	return lines
}

// everyThreatToCastling puts each enemy piece on each square of the nearer half of the board.
func everyThreatToCastling() (lines []contract.Line) {
	for _, piece := range []byte("pnbr") {
		for square := range 32 {
			var s setup
			s.put('K', 4, 0)
			s.put('k', 6, 7)
			s.putRook(chess.White, 0)
			s.putRook(chess.White, 7)
			isPlaced := s.put(piece, square%8, square/8)
			if isPlaced {
				lines = append(lines, s.line(nil), s.mirrored().line(nil))
			}
		}
	}
	return lines
}

// everySmallArmy gives each side up to two pieces, with bishops on either colour.
func everySmallArmy() (lines []contract.Line) {
	const darkBishop = 'd'
	armies := slices.DeleteFunc(words("nbdpr", 2), func(army string) bool {
		return len(army) == 2 && (army[0] > army[1] || strings.ContainsAny(army, "pr"))
	})
	for _, white := range armies {
		for _, black := range armies {
			var s setup
			s.put('K', 0, 0)
			s.put('k', 7, 7)
			for side, army := range []string{white, black} {
				for i, piece := range []byte(army) {
					file, rank := 2+2*i+side, 3+side // a light square
					if piece == darkBishop {
						file, piece = file-1, 'b'
					}
					s.put(piece^[]byte{' ', 0}[side], file, rank)
				}
			}
			for _, s.Turn = range []chess.Color{chess.White, chess.Black} {
				lines = append(lines, s.line(nil))
			}
		}
	}
	return lines
}

// everyRival puts two or three knights, or queens, on every choice of eight squares from which they reach d4.
func everyRival() (lines []contract.Line) {
	const knights, queens = "b3 b5 c2 c6 e2 e6 f3 f5", "b2 b4 b6 d2 d6 f2 f4 f6"
	for i, names := range []string{knights, queens} {
		squares := strings.Fields(names)
		for _, choice := range words("01", len(squares)) {
			if count := strings.Count(choice, "1"); len(choice) < len(squares) || count < 2 || count > 3 {
				continue
			}
			var s setup
			s.put('K', 0, 0)
			s.put('k', 7-i, 7)
			for j, name := range squares {
				if square, _ := chess.ParseSquare(name); choice[j] == '1' {
					s.Board[square] = pieceOf("NQ"[i])
				}
			}
			lines = append(lines, s.line(nil))
		}
	}
	return lines
}

// everyCastling960 has each place of a king between its rooks, and an enemy rook in the corner behind one.
func everyCastling960() (lines []contract.Line) {
	for king := 1; king < 7; king++ {
		for left := range king {
			for right := king + 1; right < 8; right++ {
				s := setup{Setup: chess.Setup{Variant: chess.Chess960}}
				s.put('K', king, 0)
				s.put('k', king, 7)
				s.putRook(chess.White, left)
				s.putRook(chess.White, right)
				lines = append(lines, s.line(nil), s.mirrored().line(nil))
				if right == 7 && left > 0 {
					s.put('r', 0, 0)
					s.put('N', 1, 0)
					lines = append(lines, s.line(nil))
				}
			}
		}
	}
	return lines
}

// everyPromotion has a pawn about to promote on each file, by a step or by taking a rook.
func everyPromotion() (lines []contract.Line) {
	for file := range 8 {
		var s setup
		s.put('K', 0, 0)
		s.put('k', (file+4)%8, 3)
		s.put('P', file, 6)
		s.put('r', file^1, 7) // on the next file
		lines = append(lines, s.line(nil), s.mirrored().line(nil))
	}
	return legalLines(lines)
}

// everyCastlingCheck has the rook give check as the king castles, on either wing.
func everyCastlingCheck() (lines []contract.Line) {
	for _, file := range []int{3, 5} {
		var s setup
		s.put('K', 4, 0)
		s.put('k', file, 7)
		s.putRook(chess.White, 0)
		s.putRook(chess.White, 7)
		lines = append(lines, s.line(nil), s.mirrored().line(nil))
	}
	return lines
}

// afterEachSpecialMove returns the lines with each castling, promotion or capture en passant that they allow.
func afterEachSpecialMove(lines []contract.Line) (after []contract.Line) {
	for _, line := range legalLines(lines) {
		moves, _ := contract.ChessMoves.Rules(line)
		board := line.Setup()
		for _, uci := range moves {
			if isSpecial(kindOfMove(board, uci)) {
				after = append(after, line.Then(uci))
			}
		}
	}
	return after
}
