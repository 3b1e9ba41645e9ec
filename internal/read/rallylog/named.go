package rallylog

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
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
}

// Names returns every column that is named.
func (c Columns) Names() []string {
	names := slices.Concat(c.Match, []string{c.Winner}, c.Score, c.Games, c.Sets, []string{c.Server, c.Set, c.Order, c.Skip, c.Result})
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

type namedColumns struct {
	starts    []racket.Match
	skip      int
	skipValue []byte
}

// NewTable returns a table whose header has all the columns, or says what is
// wrong with the header or the options.
func NewTable(header *table.Header, columns Columns, sport racket.Sport, options Options) (*Table, error) {
	t, _, err := newNamed(header, columns, sport, options)
	return t, cmp.Or(err, header.Unique(columns.Names()...))
}

func newNamed(header *table.Header, columns Columns, sport racket.Sport, options Options) (*Table, *namedColumns, error) {
	starts, err := startsOf(sport, options)
	if columns.Server == "" && err == nil && (columns.ServerFirst || servesToTry(&starts[0]) > 1) {
		starts = withEitherServer(starts)
	}
	layout := &namedColumns{starts, header.Index(columns.Skip), record.Whole([]byte(columns.SkipValue))}
	t := &Table{
		header: header, options: options, sport: sport, layout: layout, keys: indexes(header, columns.Match...), number: -1,
		anyOpener: anyOpener[sport], scoreBefore: columns.ScoreBefore, serverFirst: columns.ServerFirst,
	}
	for f, names := range [fields][]string{
		winnerField: {columns.Winner}, serverField: {columns.Server}, setField: {columns.Set},
		pointsField: columns.Score, gamesField: columns.Games, setsField: columns.Sets,
	} {
		t.fields[f] = indexes(header, names...)
	}
	return t, layout, err
}

func indexes(header *table.Header, names ...string) (all []int) {
	for _, name := range names {
		all = append(all, header.Index(name))
	}
	return all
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

func (n *namedColumns) read(m *Match, row *table.Row, r *rally) bool {
	if n.skip >= 0 && bytes.EqualFold(record.Whole(row.Cell(n.skip)), n.skipValue) {
		return false
	}
	r.number = readNumber(row.Cell(m.number))
	r.winnerWord = m.wordFor(row.Cell(m.fields[winnerField][0]))
	r.serverWord = m.wordFor(row.Cell(m.fields[serverField][0]))
	r.scores = scores{readPair(row, m.fields[pointsField]), readPair(row, m.fields[gamesField]), readPair(row, m.fields[setsField])}
	r.set, r.game = readCount(row.Cell(m.fields[setField][0])), absent
	return true
}

// prepare gives each rally the scores after it.
func (n *namedColumns) prepare(m *Match) []racket.Match {
	if m.scoreBefore && len(m.rallies) > 0 {
		m.rallies = slices.Clone(m.rallies)
		m.opening = &rally{scores: m.rallies[0].scores}
		for i := range m.rallies {
			m.rallies[i].scores = noScores
			if i+1 < len(m.rallies) {
				m.rallies[i].scores = m.rallies[i+1].scores
			}
		}
	}
	m.settleSides()
	return n.starts
}
