package chess

import (
	"cmp"
	"strings"

	"github.com/referee/referee/chess/internal/gametext"
	"github.com/referee/referee/ruling"
)

// MarshalText gives the String.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a move in UCI, or a drop. The text does not say whether a move castles or captures
// en passant, so the result must go through [Game.PlayMove] or [Position.ParseUCI], never straight to Apply or Push.
func (m *Move) UnmarshalText(text []byte) error {
	uci := string(text)
	from, to, promotion, isUCI := splitUCI(uci)
	piece, target, _ := strings.Cut(uci, "@")
	dropped, isDrop := parseDrop(piece, target)
	switch {
	case uci == Move{}.String():
		*m = Move{}
	case isUCI && promotion != Pawn && promotion <= King && (len(uci) == 4) == (promotion == NoRole):
		*m = MoveOf(from, to, promotion)
	case isDrop:
		*m = DropOf(dropped.promotion, dropped.to)
	default:
		return ruling.Errorf(ruling.Syntax, "%q is not a move in UCI, such as e2e4, e7e8q or N@f3", uci)
	}
	return nil
}

var gameNames = [...]string{Standard: "chess", Chess960: "chess960"}

// MarshalText writes the game's name, its first position and its moves in UCI, as in
// "chess; 4k3/8/8/8/8/8/8/4K2R w K - 0 1; e1g1 e8d8". The zero Game is empty.
func (g Game) MarshalText() ([]byte, error) {
	if g.position == (Position{}) {
		return nil, nil
	}
	start := g.PositionAt(0)
	text := gametext.Game{Name: gameNames[start.variant], FEN: start.FEN()}
	for _, move := range g.Moves() {
		text.Moves = append(text.Moves, start.UCI(move))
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
	variant := Standard
	if read.Name == gameNames[Chess960] {
		variant = Chess960
	} else if read.Name != gameNames[Standard] {
		return ruling.Errorf(ruling.Unsupported, "%q is neither chess nor chess960", read.Name)
	}
	start, _, err := variant.ParseFEN(cmp.Or(read.FEN, Start().FEN()))
	if err != nil {
		return err
	}
	game := NewGame(start)
	err = read.Replay(func(uci string) error {
		move, err := game.position.ParseUCI(uci)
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
