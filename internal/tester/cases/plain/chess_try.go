package plain

import (
	"slices"
	"strings"
)

// A TryLine is a line, and a move in UCI that is offered at its end.
type TryLine struct {
	Line
	Try string `json:"try"`
}

// Requested returns the move between two squares, and whether it is allowed, promotion aside.
// The list has the legal moves from the first square.
func Requested(_ *Board, from, to Square, legal []Move) (Move, bool) {
	for _, m := range legal {
		if m.To == to {
			return m, true
		}
	}
	return Move{From: from, To: to}, false
}

// NewPiece returns a move's promotion, given the role that is named with it, and whether the move is accepted.
// Either role is 0 if there is none.
func NewPiece(b *Board, m Move, role Role) (Role, bool) {
	if !b.Promotes(m) {
		return role, role == 0
	}
	return role, slices.Contains([]Role{Queen, Rook, Bishop, Knight}, role)
}

// roleOf returns the role that a letter names, and 0 for no letter.
func roleOf(letter string) Role {
	if letter == "" {
		return 0
	}
	return Role(strings.ToUpper(letter)[0])
}

func (steps *Chess) answerTry(in TryLine) (string, error) {
	boards, err := steps.play(in.Line)
	if err != nil {
		return "", err
	}
	b, from, to := last(boards), ParseSquare(in.Try[:2]), ParseSquare(in.Try[2:4])
	m, allowed := steps.Requested(b, from, to, steps.legalMovesFrom(b, from))
	if allowed {
		m.Promotion, allowed = steps.NewPiece(b, m, roleOf(in.Try[4:]))
	}
	if !allowed {
		return Illegal, nil
	}
	return steps.writeFEN(steps.after(b, m)), nil
}
