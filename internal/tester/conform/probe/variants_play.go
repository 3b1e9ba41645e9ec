package probe

import (
	"fmt"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/tester/contract"
)

// everyVariantOpening returns each variant's start, and every move from it.
func everyVariantOpening() (lines []contract.Line) {
	for _, rules := range variant.All() {
		game := variant.NewGame(rules.Start())
		lines = append(lines, lineOfVariant(game))
		for _, move := range game.Position().LegalMoves() {
			game.Push(move)
			lines = append(lines, lineOfVariant(game))
			game.Undo()
		}
	}
	return lines
}

// everyPocket has mates by a rook, a bishop and a knight in Crazyhouse. Each comes with every single piece in the
// pocket, and with none, since a drop may block the mate.
func everyPocket() (lines []contract.Line) {
	mates := [][2]string{
		{"7k/6pp/8/8/8/8/8/R3K3", "a1a8"}, {"6bk/7p/8/8/8/8/8/2B1K3", "c1b2"}, {"6rk/6pp/8/6N1/8/8/8/4K3", "g5f7"},
	}
	for _, mate := range mates {
		for _, pocket := range words("pnbrqQ", 1) {
			fen := mate[0] + "[" + pocket + "] w - - 0 1"
			before := contract.Line{Variant: variant.Crazyhouse.String(), FEN: fen, Moves: []string{}}
			lines = append(lines, before, before.Then(mate[1]))
		}
	}
	return lines
}

func variantSources() (sources []source[contract.Line]) {
	for _, rules := range variant.All() {
		sources = append(sources, source[contract.Line]{6, func(rng random) []contract.Line {
			if rng.percent(5) {
				return playVariant(rng, rules.Start(), rng.between(10, 80), 10)
			}
			return playVariant(rng, variantScene(rng, rules), rng.between(1, 4), 100)
		}})
	}
	return sources
}

// playVariant prefers captures, checks and endings, and notes each position by a chance in percent.
func playVariant(rng random, start variant.Position, plies, chance int) []contract.Line {
	game := variant.NewGame(start)
	lines := []contract.Line{lineOfVariant(game)}
	for game.Plies() < plies && !game.Outcome().Over() {
		p := game.Position()
		game.Push(weighted(rng, p.LegalMoves(), func(m variant.Move) int {
			after := p.After(m)
			switch {
			case m.Dropped() != chess.NoRole:
				return 1
			case after.Occupied().Count() < p.Occupied().Count(),
				after.Setup().EnPassant != 0,
				m.Promotion() != chess.NoRole:
				return 60
			case after.IsCheck(), p.PieceAt(m.To()) == chess.NoPiece && after.PieceAt(m.To()).Role() == chess.King:
				return 15
			}
			return 5
		}))
		if rng.percent(chance) || game.Outcome().Over() {
			lines = append(lines, lineOfVariant(game))
		}
	}
	return lines
}

// variantScene takes a scene of standard chess, and adapts it to the variant.
// It falls back on the start, for a variant that accepts no such scene.
func variantScene(rng random, rules variant.Rules) variant.Position {
	for range 100 {
		s, _ := pick[scene](rng, castling, doubleStep, promotion, scattered, kingsClose, kingsClose, boxedKing)(rng)
		if rng.percent(50) {
			s = s.mirrored()
		}
		s.addKings(rng)
		start, warnings, err := rules.ParseFEN(variantFEN(rng, rules, s))
		if err == nil && len(warnings) == 0 && !start.IsCheck() && !start.Outcome().Over() {
			return start
		}
	}
	return rules.Start()
}

func variantFEN(rng random, rules variant.Rules, s setup) string {
	remove := func(letters string) {
		for square, piece := range s.Board {
			if strings.IndexByte(letters, piece.Letter()) >= 0 {
				s.Board[square] = chess.NoPiece
			}
		}
	}
	switch rules {
	case variant.Antichess:
		s.CastlingRooks = 0
	case variant.RacingKings:
		s.CastlingRooks = 0
		remove("Pp")
	case variant.Horde:
		s.CastlingRooks &^= 0xff
		remove("K")
		file := rng.IntN(8)
		s.Board[file] = pieceOf('P')
		s.put('p', file+1, rng.between(2, 3))
	}
	fields := strings.Fields(s.FEN())
	switch rules {
	case variant.Crazyhouse:
		fields[0] = strings.Replace(fields[0], pick(rng, "Q", "q"), pick(rng, "Q~", "q~"), 1)
		fields[0] += pick(rng, "[]", "[P]", "[p]", "[Nn]", "[RPbp]")
	case variant.ThreeCheck:
		fields[3] += fmt.Sprintf(" %d+%d", rng.between(1, 3), rng.between(1, 3))
	}
	return strings.Join(fields, " ")
}
