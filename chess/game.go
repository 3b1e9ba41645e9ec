package chess

import (
	"slices"

	"github.com/referee/referee/ruling"
)

// A Game is a position with the moves that led to it. It knows only the endings that show on the board.
// For resignations, flag falls, claims and dead positions, use the Game of package laws.
type Game struct {
	position Position
	history  []step
}

// NewGame returns a game that starts from a position.
func NewGame(start Position) *Game { return &Game{position: start} }

// Reset starts the game again from a position, and keeps its memory for reuse.
func (g *Game) Reset(start Position) { g.position, g.history = start, g.history[:0] }

// Vary starts the game again as a variation on another's last move: from the
// position before that move, or from the other's start if it has none.
func (g *Game) Vary(other *Game) {
	g.position = other.position
	if last := len(other.history) - 1; last >= 0 {
		g.position.retract(&other.history[last])
	}
	g.history = g.history[:0]
}

// Clone returns a game that shares nothing with this one.
func (g *Game) Clone() *Game { return &Game{position: g.position, history: slices.Clone(g.history)} }

// Position returns the position on the board. It changes as the game goes on,
// and must be changed in no other way: copy it to keep it or to play on it.
func (g *Game) Position() *Position { return &g.position }

// Plies counts the moves played, by both sides.
func (g *Game) Plies() int { return len(g.history) }

// Moves returns the moves played.
func (g *Game) Moves() []Move {
	moves := make([]Move, len(g.history))
	for i := range g.history {
		moves[i] = g.history[i].move
	}
	return moves
}

// MoveAt returns the move that was played after the given number of plies, which must be less than Plies.
func (g *Game) MoveAt(plies int) Move { return g.history[plies].move }

// PositionAt returns the position after the given number of plies, from 0 to Plies.
func (g *Game) PositionAt(plies int) Position {
	position := g.position
	for i := len(g.history) - 1; i >= max(plies, 0); i-- {
		position.retract(&g.history[i])
	}
	return position
}

// Play reads a move in SAN or UCI and plays it. If the move is not legal, or the
// game is over, nothing changes and the error says why.
func (g *Game) Play(text string) (Move, error) {
	move, err := g.position.ParseMove(text)
	if err != nil {
		return Move{}, err
	}
	if g.IsDrawnDespiteMoves() {
		return Move{}, gameOver(g.Outcome())
	}
	g.Push(move)
	return move, nil
}

// PlayMove is Play for a Move, which may have been decoded or come from another position.
func (g *Game) PlayMove(m Move) error {
	_, err := g.Play(string(appendUCI(nil, m, m.to)))
	return err
}

// Push plays a move of the current position, even after an automatic draw. Like
// [Position.Apply], it trusts the move.
func (g *Game) Push(m Move) {
	g.history = append(g.history, step{})
	g.history[len(g.history)-1].record(&g.position, m)
	g.position.Apply(m)
}

// Undo takes back the last move, and reports whether there was one.
func (g *Game) Undo() bool {
	last := len(g.history) - 1
	if last < 0 {
		return false
	}
	g.position.retract(&g.history[last])
	g.history = g.history[:last]
	return true
}

func gameOver(outcome ruling.Outcome) *ruling.Fault {
	return ruling.Errorf(ruling.GameOver, "the game is already over: %s", outcome)
}
