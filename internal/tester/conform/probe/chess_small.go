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
			lines = append(lines, contract.Line{FEN: lines[i].FEN, Moves: append(slices.Clone(lines[i].Moves), reply)})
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

// afterEachCastling returns the lines with each castling that they allow played.
func afterEachCastling(lines []contract.Line) (after []contract.Line) {
	for _, line := range lines {
		game, ok := follow(line)
		if !ok {
			continue
		}
		for _, move := range game.Position().LegalMoves() {
			if move.IsCastling() {
				game.Push(move)
				after = append(after, contract.LineOf(game))
				game.Undo()
			}
		}
	}
	return after
}
