package contract

import (
	"fmt"
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/lazy"
)

// A Line is a position and the moves played from it: the input of most chess contracts.
type Line struct {
	// Variant is a game of the chess family, and empty for standard chess.
	Variant string   `json:"game,omitempty"`
	FEN     string   `json:"fen"`
	Moves   []string `json:"moves"`
}

// LineOf returns the line that a game has followed.
func LineOf(game *chess.Game) Line {
	start := game.PositionAt(0)
	line := Line{FEN: start.FEN(), Moves: make([]string, game.Plies())}
	if start.Variant() == chess.Chess960 {
		line.Variant = Chess960
	}
	for i, move := range game.Moves() {
		line.Moves[i] = start.UCI(move)
	}
	return line
}

// First returns the line cut to its first plies.
func (l Line) First(plies int) Line {
	l.Moves = append([]string{}, l.Moves[:plies]...)
	return l
}

// Then returns the line with more moves, in UCI.
func (l Line) Then(moves ...string) Line {
	l.Moves = append(slices.Clip(l.Moves), moves...)
	return l
}

// Position plays the line, from the game's usual start if it has no FEN. It takes only moves
// in UCI, and plays on after an automatic draw.
func (l Line) Position() (anychess.Position, error) {
	if rules, ok := l.Rules(); ok {
		game, err := l.VariantGame(rules)
		if err != nil {
			return nil, err
		}
		return anychess.Wrap(nil, game.Position()), nil
	}
	game, err := l.Game()
	if err != nil {
		return nil, err
	}
	return anychess.Wrap(game.Position(), nil), nil
}

// Setup is the board after a line that is legal.
func (l Line) Setup() chess.Setup {
	position, _ := l.Position()
	return SetupOf(position)
}

// SetupOf returns the board of a position in any game of the chess family.
func SetupOf(position anychess.Position) chess.Setup {
	orthodox, other := position.Unwrap()
	if orthodox == nil {
		return other.Setup()
	}
	return orthodox.Setup()
}

// Rules returns the variant that a line is of, and false for chess and Chess960.
func (l Line) Rules() (variant.Rules, bool) { return variant.Named(l.Variant) }

// Game plays a line of chess or Chess960.
func (l Line) Game() (*chess.Game, error) {
	rules := anychess.Standard
	if l.Variant == Chess960 {
		rules = anychess.Chess960
	} else if l.Variant != "" && l.Variant != "chess" {
		return nil, fmt.Errorf("game: %q is not a game of the chess family", l.Variant)
	}
	start, _, err := l.start(rules)
	if err != nil {
		return nil, err
	}
	game := chess.NewGame(*start)
	for i, uci := range l.Moves {
		move, err := game.Position().ParseUCI(uci)
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		game.Push(move)
	}
	return game, nil
}

// VariantGame plays a line of a variant.
func (l Line) VariantGame(rules variant.Rules) (*variant.Game, error) {
	_, start, err := l.start(anychess.Rules{Variant: rules})
	if err != nil {
		return nil, err
	}
	game := variant.NewGame(*start)
	for i, uci := range l.Moves {
		move, err := game.Position().ParseMove(uci)
		if err == nil && !uciForm().MatchString(uci) {
			err = fmt.Errorf("%q is not in UCI, which writes it %s", uci, move)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		game.Push(move)
	}
	return game, nil
}

var uciForm = lazy.Regexp(`^([a-h][1-8]|[PNBRQ]@)[a-h][1-8][qrbnk]?$`)

func (l Line) start(rules anychess.Rules) (*chess.Position, *variant.Position, error) {
	if l.FEN == "startpos" {
		l.FEN = ""
	}
	position, _, err := rules.Start(l.FEN)
	if err != nil {
		return nil, nil, fmt.Errorf("fen: %w", err)
	}
	orthodox, other := position.Unwrap()
	return orthodox, other, nil
}
