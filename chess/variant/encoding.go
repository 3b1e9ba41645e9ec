package variant

import (
	"cmp"

	"github.com/referee/referee/chess/internal/gametext"
	"github.com/referee/referee/ruling"
)

// UnmarshalText reads a FEN by the rules that the position already has, since a FEN does not name its variant.
// Decode into a copy of [Rules.Start], or store a whole [Game].
func (p *Position) UnmarshalText(fen []byte) error {
	if p.rules == 0 {
		return ruling.Errorf(ruling.BadRules, "a FEN does not name its variant: decode into that variant's Start()")
	}
	position, _, err := p.rules.ParseFEN(string(fen))
	if err == nil {
		*p = position
	}
	return err
}

// MarshalText writes the variant's name, the first position and the moves in UCI, as in
// "atomic; 4k3/8/8/8/8/8/8/4K2R w K - 0 1; e1g1 e8d8". The zero Game is empty.
func (g Game) MarshalText() ([]byte, error) {
	if g.start.rules == 0 {
		return nil, nil
	}
	text := gametext.Game{Name: g.start.rules.String(), FEN: g.start.FEN()}
	for _, move := range g.moves {
		text.Moves = append(text.Moves, move.String())
	}
	return text.Bytes(), nil
}

// UnmarshalText reads what MarshalText wrote, and checks every move. An empty FEN is the usual start.
func (g *Game) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*g = Game{}
		return nil
	}
	read, err := gametext.Parse(text)
	if err != nil {
		return err
	}
	rules, ok := Named(read.Name)
	if !ok {
		return ruling.Errorf(ruling.Unsupported, "%q is not a variant", read.Name)
	}
	start, _, err := rules.ParseFEN(cmp.Or(read.FEN, rules.Start().FEN()))
	if err != nil {
		return err
	}
	game := NewGame(start)
	err = read.Replay(func(uci string) error {
		move, err := game.position.ParseMove(uci)
		if err == nil {
			game.Push(move) // like the game that was written, it may go on after an automatic draw
		}
		return err
	})
	if err == nil {
		*g = *game
	}
	return err
}
