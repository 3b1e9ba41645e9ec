package variant

import (
	"slices"

	"github.com/referee/referee/chess"
)

// A Game is a position with the moves that led to it. It knows only the endings that show on the board.
// For resignations, flag falls and claims, use the Game of package laws.
type Game struct {
	start, previous, position Position
	moves                     []Move
	history                   history
}

// NewGame returns a game that starts from a position.
func NewGame(start Position) *Game {
	g := new(Game)
	g.Reset(start)
	return g
}

// Reset starts the game again from a position, and keeps its memory for reuse.
func (g *Game) Reset(start Position) {
	g.start, g.previous, g.position = start, start, start
	g.moves, g.history = g.moves[:0], history{hashes: g.history.hashes[:0]}
	g.history.push(&g.position)
}

// Position returns the position on the board. It changes as the game goes on,
// and must be changed in no other way: copy it to keep it or to play on it.
func (g *Game) Position() *Position { return &g.position }

// Plies counts the moves played, by both sides.
func (g *Game) Plies() int { return len(g.moves) }

// Moves returns the moves played.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// MoveAt returns the move that was played after the given number of plies, which must be less than Plies.
func (g *Game) MoveAt(plies int) Move { return g.moves[plies] }

// PositionAt returns the position after the given number of plies, from 0 to Plies. The position before the last
// move is kept. Any other is found by playing from the start.
func (g *Game) PositionAt(plies int) Position {
	if plies == len(g.moves)-1 {
		return g.previous
	}
	return g.replay(plies)
}

func (g *Game) replay(plies int) Position {
	position := g.start
	for _, move := range g.moves[:max(plies, 0)] {
		position.Apply(move)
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
	_, err := g.Play(m.String())
	return err
}

// Push plays a move of the current position, even after an automatic draw. Like
// [Position.Apply], it trusts the move.
func (g *Game) Push(m Move) {
	g.previous = g.position
	g.position.Apply(m)
	g.record(m)
}

// PushAll plays moves for as long as each is legal, and returns how many it
// played. It stops after a move that makes IsDrawnDespiteMoves true.
// Like Push, it plays on in a game that is already drawn.
func (g *Game) PushAll(moves []chess.SAN) (played int) {
	for _, san := range moves {
		g.previous = g.position
		move, ok := g.previous.match(san.Pattern(), &g.position)
		if !ok {
			g.stepBack()
			break
		}
		g.record(move)
		played++
		if g.mayBeDrawn() && g.IsDrawnDespiteMoves() {
			break
		}
	}
	return played
}

func (g *Game) record(m Move) {
	g.moves = append(g.moves, m)
	g.history.push(&g.position)
}

// stepBack puts the previous position on the board, and finds the one before that.
func (g *Game) stepBack() { g.position, g.previous = g.previous, g.replay(len(g.moves)-1) }

// Undo takes back the last move, and reports whether there was one.
func (g *Game) Undo() bool {
	last := len(g.moves) - 1
	if last < 0 {
		return false
	}
	g.moves = g.moves[:last]
	g.history.pop()
	g.stepBack()
	return true
}
