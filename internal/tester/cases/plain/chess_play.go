package plain

import "fmt"

// A Line is a position, and the moves that are played from it.
type Line struct {
	Game  string   `json:"game,omitempty"`
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
}

// Moved returns the board after the pieces of a move other than castling have moved. The turn has not passed.
func Moved(b Board, m Move) *Board {
	if m.EnPassant {
		b.Squares[m.Victim()] = Empty
	}
	b.Shift(m.From, m.To)
	if m.Promotion != 0 {
		b.Squares[m.To] = PieceOf(b.Turn, m.Promotion)
	}
	return &b
}

// ClockAfter returns the halfmove clock after a move.
func ClockAfter(b *Board, m Move) int {
	if b.Squares[m.From].Role() == Pawn || b.Captures(m) {
		return 0
	}
	return b.Clock + 1
}

// NumberAfter returns the move number after a move.
func NumberAfter(b *Board, m Move) int {
	if b.Squares[m.From].Color() == Black {
		return b.Number + 1
	}
	return b.Number
}

// after returns the position to which a move leads.
func (steps *Chess) after(b *Board, m Move) *Board {
	var next *Board
	if m.Castling != nil {
		next = steps.Castled(*b, *m.Castling)
	} else {
		next = steps.Moved(*b, m)
	}
	next.EnPassant = NoSquare
	if files, ranks := Distance(m.From, m.To); b.Squares[m.From].Role() == Pawn && files == 0 && ranks == 2 {
		next.EnPassant = (m.From + m.To) / 2
	}
	next.Turn = b.Turn.Other()
	next.Rights = steps.RightsAfter(b, m)
	next.Clock = steps.ClockAfter(b, m)
	next.Number = steps.NumberAfter(b, m)
	next.Plies++
	return next
}

// legalMove finds a legal move by its name in UCI.
func (steps *Chess) legalMove(b *Board, uci string) (Move, bool) {
	return named(steps.legalMovesFrom(b, ParseSquare(uci[:2])), uci)
}

func notLegal(uci string) error { return fmt.Errorf("%s is not legal", uci) }

// play returns the line's first position, and the position after each of its moves.
func (steps *Chess) play(line Line) ([]*Board, error) {
	boards := []*Board{steps.readFEN(line)}
	for _, uci := range line.Moves {
		m, legal := steps.legalMove(last(boards), uci)
		if !legal {
			return nil, notLegal(uci)
		}
		boards = append(boards, steps.after(last(boards), m))
	}
	return boards, nil
}

func last[T any](list []T) T { return list[len(list)-1] }
