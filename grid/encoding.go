package grid

import (
	"strings"

	"github.com/referee/referee/ruling"
)

// MarshalText writes the game and its size, as in "connect4 7x6". The zero Rules are empty.
func (r Rules) MarshalText() ([]byte, error) {
	if r == (Rules{}) {
		return nil, nil
	}
	return []byte(r.game + " " + r.String()), nil
}

// UnmarshalText reads a game's name, then any size that [ParseRules] takes.
func (r *Rules) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*r = Rules{}
		return nil
	}
	game, size, _ := strings.Cut(string(text), " ")
	rules, err := ParseRules(game, size)
	if err == nil {
		*r = rules
	}
	return err
}

// waivedText stands among the written moves for a call of [Board.WaiveFoul] that no move has followed yet.
const waivedText = "waived"

// MarshalText writes the rules, the start, the moves and any ending that was declared, as in
// "tictactoe 3x3; ; b2 a1; X won (resignation)". The start is empty for an empty board with X to move.
// Otherwise it is a diagram and the mark to move. The zero Board is empty.
func (b Board) MarshalText() ([]byte, error) {
	rules, _ := b.rules.MarshalText()
	if rules == nil {
		return nil, nil
	}
	var moves []string
	for _, move := range b.Moves() {
		moves = append(moves, move.String())
	}
	if b.hasWaivedFoul() {
		moves = append(moves, waivedText)
	}
	parts := []string{string(rules), b.startText(), strings.Join(moves, " ")}
	if b.end == declared {
		parts = append(parts, b.declared.String())
	}
	return []byte(strings.TrimSpace(strings.Join(parts, "; "))), nil
}

// hasWaivedFoul reports whether the last move was a foul, after which play was let go on.
func (b Board) hasWaivedFoul() bool {
	if b.played == 0 || b.end != inPlay && b.end != declared {
		return false
	}
	last := b.move(b.played - 1)
	b.end = inPlay
	b.Undo()
	return b.Play(last) == nil && b.end == lostByFoul
}

func (b Board) startText() string {
	for b.Undo() {
		continue
	}
	if b.filled == 0 && b.turn == X {
		return ""
	}
	return b.String() + " " + b.turn.String()
}

// UnmarshalText reads what MarshalText wrote, and checks every move. A foul that play went on after is waived.
func (b *Board) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*b = Board{}
		return nil
	}
	parts := strings.Split(string(text), ";")
	if len(parts) != 3 && len(parts) != 4 {
		return ruling.Errorf(ruling.Syntax, `a board is written "GAME SIZE; START; MOVES", but this is %.60q`, text)
	}
	board, err := readStart(parts[0], parts[1])
	if err != nil {
		return err
	}
	for _, move := range strings.Fields(parts[2]) {
		if board.WaiveFoul() && move == waivedText {
			continue
		}
		if _, err := board.PlayText(move); err != nil {
			return err
		}
	}
	if len(parts) == 4 {
		if err := board.readEnding(parts[3]); err != nil {
			return err
		}
	}
	*b = *board
	return nil
}

func readStart(rulesText, start string) (*Board, error) {
	game, size, _ := strings.Cut(rulesText, " ")
	rules, err := ParseRules(game, size)
	if err != nil {
		return nil, err
	}
	diagram, turn, _ := strings.Cut(strings.TrimSpace(start), " ")
	if diagram == "" {
		return NewBoard(rules), nil
	}
	mark := map[string]Mark{X.String(): X, O.String(): O}[turn]
	// Only ParseBoard can tell that a diagram ends in a foul, and only ComposeBoard takes a handicap.
	if board, err := ParseBoard(rules, diagram); err == nil && board.turn == mark && board.end == lostByFoul {
		return board, nil
	}
	return ComposeBoard(rules, diagram, mark)
}

func (b *Board) readEnding(text string) error {
	outcome, err := ruling.ParseOutcome(text)
	if err != nil {
		return err
	}
	return b.Declare(outcome)
}
