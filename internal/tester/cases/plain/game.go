package plain

import (
	"fmt"
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// A Game is a line of chess that has been played.
type Game struct {
	// FirstNumber is the move number in the FEN.
	FirstNumber int
	// Boards has the board before each of the Moves, and after the last.
	Boards []Board
	Moves  []Move
}

// MovesBy counts one side's moves.
func (g *Game) MovesBy(side chess.Color) int {
	if g.Boards[0].Turn == side {
		return (len(g.Moves) + 1) / 2
	}
	return len(g.Moves) / 2
}

func (g *Game) now() *Board { return &g.Boards[len(g.Moves)] }

func (c *Chess) play(line contract.Line) (*Game, error) {
	game, err := c.start(line)
	if err != nil {
		return nil, err
	}
	for _, uci := range line.Moves {
		from, _ := chess.ParseSquare(uci[:min(2, len(uci))]) // if it is no square, no move will match
		moves := c.legalMoves(game.now(), from.Set())
		at := slices.IndexFunc(moves, func(m Move) bool { return m.uci() == uci })
		if at < 0 {
			return nil, fmt.Errorf("%s is not legal", uci)
		}
		game.Boards = append(game.Boards, *c.after(game.now(), moves[at]))
		game.Moves = append(game.Moves, moves[at])
	}
	return game, nil
}

const everywhere = ^chess.SquareSet(0)

func (c *Chess) legalMoves(b *Board, from chess.SquareSet) (moves []Move) {
	for _, m := range b.moves(b.Pieces(b.Turn)&from, c.PawnTargets) {
		switch {
		case !c.Legal(b, m):
		case b.Squares[m.From].Role() == chess.Pawn && HomeRank(b.Turn.Other()).Has(m.To):
			for _, role := range c.Promotions(m) {
				moves = append(moves, Move{From: m.From, To: m.To, Promotion: role})
			}
		default:
			moves = append(moves, m)
		}
	}
	for _, castling := range b.Castlings() {
		if from.Has(castling.King) && c.Unblocked(b, castling) && c.MayCastle(b, castling) {
			move := Move{From: castling.King, To: castling.Target, Castling: &castling}
			if b.Chess960 {
				move.To = castling.Rook
			}
			moves = append(moves, move)
		}
	}
	return moves
}

func (c *Chess) after(b *Board, m Move) *Board {
	next := b.WithPieceMoved(m.From, m.To)
	next.EnPassant = 0
	switch {
	case m.Castling != nil:
		next.Squares = c.Castled(b, *m.Castling).Squares
	case m.EnPassant:
		next.Squares[m.Victim()] = chess.NoPiece
	case m.Promotion != chess.NoRole:
		next.Squares[m.To] = chess.PieceOf(b.Turn, m.Promotion)
	case b.Squares[m.From].Role() == chess.Pawn && (m.To == m.From+16 || m.From == m.To+16):
		next.EnPassant = ((m.From + m.To) / 2).Set()
	}
	next.Turn, next.Rights, next.Clock = b.Turn.Other(), c.RightsAfter(b, m), c.ClockAfter(b, m)
	return next
}

func (m Move) uci() string {
	name := m.From.String() + m.To.String()
	if m.Promotion != chess.NoRole {
		name += letter(chess.Black, m.Promotion)
	}
	return name
}

func letter(side chess.Color, role chess.Role) string {
	return string(rune(chess.PieceOf(side, role).Letter()))
}
