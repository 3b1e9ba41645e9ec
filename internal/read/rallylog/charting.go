package rallylog

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
)

// IsCharting reports whether a table has a point on each row, as the files of the
// Match Charting Project have.
func IsCharting(header *table.Header) bool { return header.Has("match_id", "PtWinner") }

var chartingColumns = Columns{
	Match: []string{"match_id"}, Winner: "PtWinner", Server: "Svr", ScoreBefore: true, ServerFirst: true,
	Score: []string{"Pts"}, Games: []string{"Gm1", "Gm2"}, Sets: []string{"Set1", "Set2"},
}

// NewCharting returns such a table, or says what is wrong with its header or options.
// The older files have the games and sets twice; the first are those before the point.
func NewCharting(header *table.Header, sport racket.Sport, options Options) (*Table, error) {
	t, err := newTable(header, chartingColumns, sport, options)
	serves, readNamed := indexes(header, "1st", "2nd"), t.read
	t.read = func(m *Match, row *table.Row, r *rally) bool {
		first, second := afterServe(row.Cell(serves[0])), afterServe(row.Cell(serves[1]))
		r.serveKnown = !isMissing(row.Cell(serves[0]))
		r.ace = string(first) == "*" || string(second) == "*"
		r.doubleFault = len(second) == 1 && bytes.ContainsAny(second, "nwdxge!")
		return readNamed(m, row, r)
	}
	t.number, t.complete = header.Index("Pt"), (*Match).completeCharted
	return t, cmp.Or(err, header.Unique("match_id", "PtWinner", "Svr", "Pts"))
}

// afterServe passes over any lets, the serve's direction, and the mark of a serve and volley.
func afterServe(shots []byte) []byte { return bytes.TrimLeft(shots, "c0456+") }

// completeCharted names the players by an id such as 20190714-M-Wimbledon-F-Ann_Lee-Bo_Roy.
func (m *Match) completeCharted() []racket.Match {
	starts := m.completeNamed()
	parts := strings.Split(strings.ReplaceAll(m.id, "_", " "), "-")
	if len(parts) == 6 && pgnDate(parts[0]) != "" {
		m.players = [2]string(parts[4:])
		m.tags = record.Tags{}.With("Event", parts[2]).With("Date", pgnDate(parts[0])).With("Round", parts[3])
	}
	return starts
}
