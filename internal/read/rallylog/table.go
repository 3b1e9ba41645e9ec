package rallylog

import (
	"cmp"
	"slices"

	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/racket"
)

// Columns name the parts of any table with a rally on each row. Only Winner is needed.
type Columns struct {
	// Match are the columns that together name a match. With none, the table is one match.
	Match  []string
	Winner string
	// Score is the points, Games the games of the set, and Sets the sets won. Each is
	// a column for A and one for B, or one column of scores such as 5-3.
	Score, Games, Sets []string
	// ScoreBefore says that all three are those before the rally, and ServerFirst
	// that the points have the server's first.
	ScoreBefore, ServerFirst bool
	Server                   string
	// Set is the number of the set, or of the game in a sport counted in points.
	Set string
	// Order numbers the rallies of a table whose rows stand in any order.
	Order string
	// Skip is a column, and SkipValue what it holds in the rows that are not rallies.
	Skip, SkipValue string
	// Result, in place of all the rest, is the column of a table with a result on each row.
	Result string
	// Only the Grand Slam files have these.
	game, gameWinner, setWinner string
}

// Names returns every column that is named.
func (c Columns) Names() []string {
	single := []string{c.Server, c.Set, c.game, c.gameWinner, c.setWinner, c.Order, c.Skip, c.Result}
	names := slices.Concat(c.Match, []string{c.Winner}, c.Score, c.Games, c.Sets, single)
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// A Table is a table with a rally on each row. The rows of a match stand together
// and in order, unless [Table.SortBy] says otherwise.
type Table struct {
	header  *table.Header
	options Options
	sport   racket.Sport
	// starts has a match about to begin under each format to try, the likeliest first.
	starts []racket.Match
	// keys are the columns that together name a match.
	keys []int
	// fields has the columns of each field: one, or one for each side.
	fields [fields][]int
	// number is the column that numbers the rallies, or -1.
	number int
	// scoreBefore and serverFirst are as in [Columns], and unsorted says that the rows stand in any order.
	scoreBefore, serverFirst, unsorted bool
	// anyOpener takes the rows' word for who serves first in each game.
	anyOpener bool

	// These two functions make the table's layout. read fills in what a sound row says, and reports whether it is
	// a rally. complete follows once all the rows of a match are read, and returns the starts that it may have.
	read     func(*Match, *table.Row, *rally) bool
	complete func(*Match) []racket.Match
}

// NewTable returns a table whose header has all the columns, or says what is wrong with the header or the options.
func NewTable(header *table.Header, columns Columns, sport racket.Sport, options Options) (*Table, error) {
	t, err := newTable(header, columns, sport, options)
	return t, cmp.Or(err, header.Unique(columns.Names()...))
}

func newTable(header *table.Header, c Columns, sport racket.Sport, options Options) (*Table, error) {
	starts, err := startsOf(sport, options)
	if c.Server == "" && err == nil && (c.ServerFirst || servesToTry(&starts[0]) > 1) {
		starts = withEitherServer(starts)
	}
	t := &Table{
		header: header, options: options, sport: sport, starts: starts, keys: indexes(header, c.Match...), number: -1,
		scoreBefore: c.ScoreBefore, serverFirst: c.ServerFirst, anyOpener: racketgame.HasAnyOpener(sport),
		read: skipping(header.Index(c.Skip), c.SkipValue), complete: (*Match).completeNamed,
	}
	for f, names := range [fields][]string{
		winnerField: {c.Winner}, serverField: {c.Server}, setField: {c.Set}, gameField: {c.game},
		pointsField: c.Score, gamesField: c.Games, setsField: c.Sets,
		gameWinnerField: {c.gameWinner}, setWinnerField: {c.setWinner},
	} {
		t.fields[f] = indexes(header, names...)
	}
	return t, err
}

// withEitherServer is for logs whose scores depend on who served first.
func withEitherServer(starts []racket.Match) (both []racket.Match) {
	for _, start := range starts {
		both = append(both, start)
		if start.Play(racket.Event{Kind: racket.SetServer, Side: start.Server().Other()}) == nil {
			both = append(both, start)
		}
	}
	return both
}
