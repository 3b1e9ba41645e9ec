package probe

import (
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// simplerLines returns versions of a line with fewer moves, then with fewer pieces or rights, or smaller counters.
func simplerLines(line contract.Line) (simpler []contract.Line) {
	if rules, ok := line.Rules(); ok {
		return simplerVariantLines(rules, line)
	}
	game, _ := follow(line) // only what is legal is shrunk
	for plies := len(line.Moves); plies > 0; plies-- {
		simpler = append(simpler, setup{Setup: game.PositionAt(plies).Setup()}.line(line.Moves[plies:]))
	}
	for _, moves := range fewerMoves(line.Moves) {
		simpler = append(simpler, contract.Line{Variant: line.Variant, FEN: line.FEN, Moves: moves})
	}

	whole, _ := setupOf(line)
	change := func(edit func(*setup)) {
		s := whole
		edit(&s)
		if changed := s.line(line.Moves); changed.FEN != whole.line(nil).FEN {
			simpler = append(simpler, changed)
		}
	}
	for square, piece := range whole.Board {
		if piece != chess.NoPiece && piece.Role() != chess.King {
			change(func(s *setup) {
				s.Board[square] = chess.NoPiece
				s.CastlingRooks &^= chess.Square(square).Set()
			})
		}
	}
	for rook := range whole.CastlingRooks.All() {
		change(func(s *setup) { s.CastlingRooks &^= rook.Set() })
	}
	change(func(s *setup) { s.EnPassant = 0 })
	change(func(s *setup) { s.HalfmoveClock = 0 })
	change(func(s *setup) { s.MoveNumber = 1 })
	return simpler
}

// maxPairedPlies is the longest line in which every pair of moves is tried.
const maxPairedPlies = 120

// fewerMoves returns the moves with a stretch taken out, or the last move, or one move of each side.
func fewerMoves(moves []string) [][]string {
	fewer := without(moves, 16, 8, 4, 2)
	if len(moves) > 0 {
		fewer = append(fewer, moves[:len(moves)-1])
	}
	if len(moves) > maxPairedPlies {
		return fewer
	}
	fewer = append(fewer, withoutOneEach(moves)...)
	for i := range moves {
		next := i + 2
		for next < len(moves) && moves[next][:2] != moves[i][2:4] {
			next += 2
		}
		if next >= len(moves) {
			continue
		}
		// If a piece moves twice, replace both moves with one that goes straight to its final square.
		joined := slices.Clone(moves)
		joined[i] = moves[i][:2] + moves[next][2:]
		joined[next] = joined[i]
		for other := 1 - i%2; other < len(moves); other += 2 {
			fewer = append(fewer, withoutBoth(joined, i, other), withoutBoth(joined, next, other))
		}
	}
	return fewer
}
