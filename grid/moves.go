package grid

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee/referee/ruling"
)

// Moves yields each move of a written play, with its offset in bytes. Spaces, commas and semicolons separate the
// moves. Cells may run together ("h8i9"), and so may columns ("4455") in a game with gravity and at most nine of
// them. Without gravity, move numbers such as "1." are skipped. Any other text is yielded too, so that
// [Board.PlayText] can refuse it.
func (r Rules) Moves(play string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(play); {
			size, isMove := r.token(play[at:])
			if isMove && !yield(at, play[at:at+size]) {
				return
			}
			at += size
		}
	}
}

// token measures the first token of text, which is not empty.
func (r *Rules) token(text string) (size int, isMove bool) {
	if first, size := utf8.DecodeRuneInString(text); isSeparator(first) {
		return size, false
	}
	if isLetter(text[0]) {
		if _, rest, ok := cutNumber(text[1:]); ok {
			return len(text) - len(rest), true
		}
	}
	if r.gravity && r.width <= 9 && isDigit(text[0]) {
		return 1, true
	}
	if _, rest, ok := cutNumber(text); ok && !r.gravity && strings.HasPrefix(rest, ".") {
		return len(text) - len(strings.TrimLeft(rest, ".")), false
	}
	if size := strings.IndexFunc(text, isSeparator); size >= 0 {
		return size, true
	}
	return len(text), true
}

func isSeparator(c rune) bool { return c == ',' || c == ';' || unicode.IsSpace(c) }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// ParseMove reads one move: a cell in either letter case or, with gravity, also
// a column counted from 1. It refuses what is not on the board, "pass" included,
// and leaves the rest to [Board.Play].
func (b *Board) ParseMove(text string) (Cell, error) {
	r := &b.rules
	if col, rest, ok := cutNumber(text); ok && rest == "" && r.gravity {
		if col < 1 || col > r.width {
			return Cell{}, ruling.Errorf(OffBoard, "there is no column %s: the columns are 1 to %d", truncate(text),
				r.width)
		}
		return Cell{col - 1, min(b.height(col-1), r.height-1)}, nil
	}
	if text != "" && isLetter(text[0]) {
		if row, rest, ok := cutNumber(text[1:]); ok && rest == "" {
			c := Cell{int(text[0] | 0x20 - 'a'), row - 1}
			if !r.contains(c) {
				return Cell{}, r.offBoard(truncate(text))
			}
			return c, nil
		}
	}
	if r.gravity {
		return Cell{}, ruling.Errorf(ruling.Syntax, "%q is not a move: write a column from 1 to %d", truncate(text),
			r.width)
	}
	return Cell{}, ruling.Errorf(ruling.Syntax, "%q is not a move: write a cell from a1 to %s", truncate(text),
		Cell{r.width - 1, r.height - 1})
}

// FormatMove writes a move as records do: its column with gravity, else its cell.
func (r Rules) FormatMove(c Cell) string {
	if r.gravity {
		return strconv.Itoa(c.Col + 1)
	}
	return c.String()
}

// PlayText plays one written move, and returns it. It takes what [Board.ParseMove]
// does and, in gomoku and renju, "pass" in either letter case.
func (b *Board) PlayText(text string) (Cell, error) {
	if b.end != inPlay {
		return Cell{}, b.gameOver()
	}
	if len(text) == len(passText) && strings.EqualFold(text, passText) {
		return Pass, b.Play(Pass)
	}
	c, err := b.ParseMove(text)
	if err != nil {
		return Cell{}, err
	}
	return c, b.Play(c)
}

// Replay plays every move of a written play, and stops at the first that is
// refused. The fault's Event and Column count the moves and characters of play.
func (b *Board) Replay(play string) error {
	event := 0
	for at, text := range b.rules.Moves(play) {
		event++
		if _, err := b.PlayText(text); err != nil {
			fault := ruling.FaultOf(err)
			fault.Event, fault.Column = event, utf8.RuneCountInString(play[:at])+1
			fault.Text, fault.State = truncate(text), b.String()
			return &fault
		}
	}
	return nil
}
