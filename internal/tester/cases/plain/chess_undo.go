package plain

// An UndoLine is a line, and how many of its moves are taken back.
type UndoLine struct {
	Line
	Undo int `json:"undo"`
}

// An Undo is what is noted before a move is made.
type Undo struct {
	Move
	// Mover is the piece that moves, and Captured the piece that it takes, or Empty.
	Mover, Captured Piece
	Rights          SquareSet
	Passed          Square
	Clock, Number   int
}

func noteBefore(b *Board, m Move) Undo {
	u := Undo{Move: m, Mover: b.Squares[m.From], Captured: Empty}
	u.Rights, u.Passed = b.Rights, b.EnPassant
	u.Clock, u.Number = b.Clock, b.Number
	if b.Captures(m) {
		u.Captured = b.Squares[m.Victim()]
	}
	return u
}

// CanUndo reports whether there is a move to take back.
func CanUndo(b *Board) bool {
	return b.Plies > 0
}

// squaresBefore returns the pieces once a move has been taken back.
func squaresBefore(squares [64]Piece, u Undo) [64]Piece {
	if c := u.Castling; c != nil {
		squares[c.Target] = Empty
		squares[c.RookTarget] = Empty
		squares[c.Rook] = PieceOf(u.Mover.Color(), Rook)
	} else {
		squares[u.To] = Empty
		squares[u.Victim()] = u.Captured
	}
	squares[u.From] = u.Mover
	return squares
}

// TurnBefore returns the side to move once a move has been taken back.
func TurnBefore(b *Board) Color {
	return b.Turn.Other()
}

// RightsBefore returns the castling rights once a move has been taken back.
func RightsBefore(_ *Board, u Undo) SquareSet {
	return u.Rights
}

// ClockBefore returns the halfmove clock once a move has been taken back.
func ClockBefore(_ *Board, u Undo) int {
	return u.Clock
}

// before returns the position once a move has been taken back.
func (steps *Chess) before(b *Board, u Undo) *Board {
	return &Board{
		Squares:   squaresBefore(b.Squares, u),
		Turn:      steps.TurnBefore(b),
		Rights:    steps.RightsBefore(b, u),
		EnPassant: u.Passed,
		Clock:     steps.ClockBefore(b, u),
		Number:    u.Number,
		Plies:     b.Plies - 1,
		Chess960:  b.Chess960,
	}
}

func (steps *Chess) answerUndo(in UndoLine) (string, error) {
	b := steps.readFEN(in.Line)
	var history []Undo
	for _, uci := range in.Moves {
		m, legal := steps.legalMove(b, uci)
		if !legal {
			return "", notLegal(uci)
		}
		history = append(history, noteBefore(b, m))
		b = steps.after(b, m)
	}
	for range in.Undo {
		if steps.CanUndo(b) {
			b = steps.before(b, last(history))
			history = history[:len(history)-1]
		}
	}
	return steps.writeFEN(b), nil
}
