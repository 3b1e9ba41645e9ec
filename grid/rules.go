package grid

import (
	"fmt"
	"strings"

	"github.com/referee/referee/ruling"
)

// MaxSize is the most columns, and the most rows, that a board can have.
const MaxSize = 26

// Rules are a game and the size of its board. They come from [ParseRules].
type Rules struct {
	game             string
	width, height, k int
	gravity          bool
	// exact is true for a mark whose line wins only at k, and not beyond.
	exact         [3]bool
	fouls, passes bool
}

var ticTacToe = Rules{game: "tictactoe", width: 3, height: 3, k: 3}

var games = []Rules{
	ticTacToe,
	{game: "connect4", width: 7, height: 6, k: 4, gravity: true},
	{game: "gomoku", width: 15, height: 15, k: 5, passes: true},
	{game: "gomoku-standard", width: 15, height: 15, k: 5, passes: true, exact: [3]bool{X: true, O: true}},
	{game: "renju", width: 15, height: 15, k: 5, passes: true, exact: [3]bool{X: true}, fouls: true},
	{game: "mnk"},
}

// Games returns the names that ParseRules takes.
func Games() (names []string) {
	for _, rules := range games {
		names = append(names, rules.game)
	}
	return names
}

// ParseRules returns the rules of a game on a board of some size, such as "20x20"
// or "4x4k3": columns, rows, and the length of a line. An empty size is the usual one.
//
//	tictactoe        3x3k3 and nothing else
//	mnk              any size and k, which must be given
//	connect4         7x6k4, or any size and k, with gravity
//	gomoku           15x15, or any size; five or more win
//	gomoku-standard  the same; exactly five win
//	renju            the same; X needs exactly five and has forbidden moves
func ParseRules(game, size string) (Rules, error) {
	for _, usual := range games {
		if usual.game == game {
			return usual.resized(strings.TrimSpace(size))
		}
	}
	return Rules{}, ruling.Errorf(ruling.Unsupported, "%q is not a game of k in a row", game)
}

func (r Rules) resized(size string) (Rules, error) {
	if size == "" && r.k > 0 {
		return r, nil
	}
	refuse := func(format string, args ...any) (Rules, error) {
		fault := ruling.Errorf(ruling.BadRules, format, args...)
		fault.Text = size
		return Rules{}, fault
	}
	const needed = "mnk needs rules that give the columns, the rows and the length of a line, such as 4x4k3"
	if size == "" {
		return refuse(needed)
	}
	usual, text := r, sizeText{rest: strings.ToLower(size)}
	r.width = text.number("", "the number of columns")
	r.height = text.number("x", "the number of rows")
	hasK := text.rest != ""
	if hasK {
		r.k = text.number("k", "the length of a line")
	}
	switch {
	case text.missing != "":
		return refuse("the rules %q lack %s; write them like 15x15 or 4x4k3", size, text.missing)
	case text.rest != "":
		return refuse("the rules %q end in %q, which means nothing; write them like 15x15 or 4x4k3", size, text.rest)
	case r.width < 1 || r.width > MaxSize:
		return refuse("the rules %q give an impossible width: a board has 1 to %d columns", size, MaxSize)
	case r.height < 1 || r.height > MaxSize:
		return refuse("the rules %q give an impossible height: a board has 1 to %d rows", size, MaxSize)
	case !hasK && r.k == 0:
		return refuse(needed)
	case usual == ticTacToe && r != usual:
		return refuse("tictactoe is always 3x3k3; for %s the game is mnk", size)
	case usual.k == five && r.k != five:
		return refuse("a line in %s is always five long; for %s the game is mnk", r.game, size)
	case r.k < 1:
		return refuse("the rules %q give an impossible line: k is at least 1", size)
	case r.k > max(r.width, r.height):
		return refuse("the rules %q give an impossible line: %d in a row do not fit on %dx%d", size, r.k, r.width,
			r.height)
	}
	return r, nil
}

// sizeText reads the parts of a size, and remembers the first that is missing.
type sizeText struct{ rest, missing string }

func (s *sizeText) number(letter, meaning string) int {
	rest, found := strings.CutPrefix(strings.Replace(s.rest, "×", "x", 1), letter)
	n, after, ok := cutNumber(strings.TrimSpace(rest))
	switch {
	case s.missing != "":
	case !found:
		s.missing = fmt.Sprintf("%q and %s", letter, meaning)
	case !ok:
		s.missing = meaning
	}
	s.rest = strings.TrimSpace(after)
	return n
}

// cutNumber reads the digits at the start of text. To avoid overflow it stops counting at a million, which is off
// every board.
func cutNumber(text string) (n int, rest string, ok bool) {
	const large = 1_000_000
	i := 0
	for ; i < len(text) && isDigit(text[i]); i++ {
		n = min(10*n+int(text[i]-'0'), large)
	}
	return n, text[i:], i > 0
}

// Game returns the name of the game.
func (r Rules) Game() string { return r.game }

// Width returns the number of columns.
func (r Rules) Width() int { return r.width }

// Height returns the number of rows.
func (r Rules) Height() int { return r.height }

// K returns the length of a winning line.
func (r Rules) K() int { return r.k }

// Gravity reports whether a move falls to the lowest empty cell of its column.
func (r Rules) Gravity() bool { return r.gravity }

// String returns the size as ParseRules reads it, with k where the game does not imply it.
func (r Rules) String() string {
	if r.game == "mnk" || r.gravity && r.k != 4 {
		return fmt.Sprintf("%dx%dk%d", r.width, r.height, r.k)
	}
	return fmt.Sprintf("%dx%d", r.width, r.height)
}

func (r *Rules) contains(c Cell) bool {
	return uint(c.Col) < uint(r.width) && uint(c.Row) < uint(r.height)
}

// wins reports whether a run of this length wins for a mark.
func (r *Rules) wins(m Mark, length int) bool {
	return length == r.k || length > r.k && !r.exact[m]
}
