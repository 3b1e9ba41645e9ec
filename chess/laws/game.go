package laws

import (
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/ruling"
)

// A Game is a whole game of chess or any variant: its moves, and its ending if that was no move.
// It encodes as text, in JSON too. Whatever it refuses leaves it unchanged.
//
// Get one from [NewGame] or by decoding. A Game is not safe for concurrent use, and a copy shares its moves.
type Game struct {
	line line
	// declared is zero unless the game was ended by a declaration, and ruled is what the Laws made of that.
	declared ruling.Outcome
	ruled    Ruling
}

// A line is a *chess.Game or a *variant.Game.
type line interface {
	Play(text string) (chess.Move, error)
	Undo() bool
	Moves() []chess.Move
	Outcome() ruling.Outcome
	Claims() []ruling.Reason
	MarshalText() ([]byte, error)
	UnmarshalText([]byte) error
}

// NewGame starts "chess", "chess960" or a variant such as "atomic" from a FEN, or from its usual start
// if the FEN is empty. For Chess960, take the FEN from [chess.Start960].
func NewGame(name, fen string) (*Game, error) {
	if strings.Contains(name+fen, ";") {
		return nil, ruling.Errorf(ruling.Syntax, "neither the name of a game nor a FEN has a semicolon")
	}
	game := new(Game)
	if err := game.UnmarshalText([]byte(name + ";" + fen + ";")); err != nil {
		return nil, err
	}
	return game, nil
}

// Position returns a copy of the position on the board.
func (g *Game) Position() Position {
	if other, ok := g.line.(*variant.Game); ok {
		return new(*other.Position())
	}
	return new(*g.line.(*chess.Game).Position())
}

// Moves returns the moves played.
func (g *Game) Moves() []chess.Move { return g.line.Moves() }

// Outcome returns how the game stands. It can differ from what was declared: see [Rule].
func (g *Game) Outcome() ruling.Outcome {
	if g.declared.Over() {
		return g.ruled.Outcome
	}
	return OnBoard(g.Position(), g.line.Outcome())
}

// Note explains an unusual outcome, such as a draw after a flag fall. It is empty otherwise.
func (g *Game) Note() string { return g.ruled.Note }

// Claims returns the draws that can be claimed now.
func (g *Game) Claims() []ruling.Reason {
	if g.Outcome().Over() {
		return nil
	}
	return g.line.Claims()
}

func (g *Game) checkInPlay() error {
	if outcome := g.Outcome(); outcome.Over() {
		return ruling.Errorf(ruling.GameOver, "the game is already over: %s", outcome)
	}
	return nil
}

// Play reads a move in SAN or UCI, and plays it if it is legal.
func (g *Game) Play(text string) (chess.Move, error) {
	if err := g.checkInPlay(); err != nil {
		return chess.Move{}, err
	}
	return g.line.Play(text)
}

// PlayMove is Play for a Move, which may have been decoded or come from another position.
func (g *Game) PlayMove(m chess.Move) error {
	_, err := g.Play(g.Position().UCI(m))
	return err
}

// Resign ends the game with a side's resignation. It is a draw if the other side could never mate.
func (g *Game) Resign(loser chess.Color) error {
	return g.Declare(ruling.WonBy(loser.Other().Side(), ruling.Resignation))
}

// Flag ends the game because a side's time has run out. It is a draw if the other side could never mate.
func (g *Game) Flag(loser chess.Color) error {
	return g.Declare(ruling.WonBy(loser.Other().Side(), ruling.Timeout))
}

// AgreeDraw ends the game with a draw by agreement.
func (g *Game) AgreeDraw() error { return g.Declare(ruling.Drawn(ruling.Agreement)) }

// ClaimDraw ends the game if a draw can be claimed, and otherwise says why not.
// For a claim that rests on the player's next move, play that move first.
func (g *Game) ClaimDraw() error {
	if err := g.checkInPlay(); err != nil {
		return err
	}
	drawn, err := Claim(g.Position(), g.line.Claims(), "")
	if err != nil {
		return err
	}
	return g.Declare(drawn)
}

// Declare ends the game in any way that is no move, such as a forfeit. It refuses an outcome that only
// the board can give, such as mate. A win that needs a mate takes a search, which is rarely slow.
func (g *Game) Declare(outcome ruling.Outcome) error {
	if err := g.checkInPlay(); err != nil {
		return err
	}
	return g.declare(outcome)
}

func (g *Game) declare(outcome ruling.Outcome) (err error) {
	position := g.Position()
	switch outcome {
	case ruling.Drawn(chess.ThreefoldRepetition), ruling.Drawn(chess.FiftyMoves):
		_, err = Claim(position, g.line.Claims(), outcome.Reason)
	case ruling.Drawn(ruling.Agreement):
		err = CheckAgreement(position)
	default:
		err = outcome.CheckDeclared(ruling.White, ruling.Black)
	}
	if err != nil {
		return err
	}
	g.declared = outcome
	g.ruled = Rule(position, outcome, DefaultSearch)
	return nil
}

// Undo takes back the ending that was declared, or else the last move. It reports whether there was either.
func (g *Game) Undo() bool {
	if !g.declared.Over() {
		return g.line.Undo()
	}
	*g = Game{line: g.line}
	return true
}

// MarshalText writes what [chess.Game.MarshalText] does, and then any ending that was declared,
// as in "chess; FEN; e2e4 e7e5; black won (timeout)". The zero Game is empty.
func (g Game) MarshalText() ([]byte, error) {
	if g.line == nil {
		return nil, nil
	}
	text, err := g.line.MarshalText()
	if g.declared.Over() {
		text = append(text, "; "+g.declared.String()...)
	}
	return text, err
}

// UnmarshalText reads what MarshalText wrote, and checks every move and the ending again.
// It takes play after a dead position, since a later release may prove more positions dead.
func (g *Game) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*g = Game{}
		return nil
	}
	const lineParts = 3 // the name, the FEN and the moves
	parts := strings.SplitN(string(text), ";", lineParts+1)
	empty, err := lineNamed(parts[0])
	if err != nil {
		return err
	}
	read := Game{line: empty}
	if err := read.line.UnmarshalText([]byte(strings.Join(parts[:min(len(parts), lineParts)], ";"))); err != nil {
		return err
	}
	if len(parts) > lineParts {
		if err := read.readEnding(parts[lineParts]); err != nil {
			return err
		}
	}
	*g = read
	return nil
}

// lineNamed returns the zero line of the game that has this name.
func lineNamed(name string) (line, error) {
	names := []string{"chess", "chess960"}
	if slices.Contains(names, name) {
		return new(chess.Game), nil
	}
	if _, isVariant := variant.Named(name); isVariant {
		return new(variant.Game), nil
	}
	for _, rules := range variant.All() {
		names = append(names, rules.String())
	}
	return nil, ruling.Errorf(ruling.Unsupported, "%.60q is none of the games %s", name, strings.Join(names, ", "))
}

func (g *Game) readEnding(text string) error {
	declared, err := ruling.ParseOutcome(text)
	if err != nil {
		return err
	}
	if g.line.Outcome().Over() {
		return g.checkInPlay()
	}
	return g.declare(declared)
}
