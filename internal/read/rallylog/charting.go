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
	Match: []string{"match_id"}, Winner: "PtWinner", Server: "Svr",
	Score: []string{"Pts"}, Games: []string{"Gm1", "Gm2"}, Sets: []string{"Set1", "Set2"}, ScoreBefore: true, ServerFirst: true,
}

type charting struct {
	*namedColumns
	// serves are the columns with the shots that follow each serve.
	serves [2]int
}

// NewCharting returns such a table, or says what is wrong with its header or options.
// The older files have the games and sets twice; the first are those before the point.
func NewCharting(header *table.Header, sport racket.Sport, options Options) (*Table, error) {
	t, columns, err := newNamed(header, chartingColumns, sport, options)
	t.layout = &charting{columns, [2]int{header.Index("1st"), header.Index("2nd")}}
	t.number = header.Index("Pt")
	return t, cmp.Or(err, header.Unique("match_id", "PtWinner", "Svr", "Pts"))
}

func (c *charting) read(m *Match, row *table.Row, r *rally) bool {
	first, second := afterServe(row.Cell(c.serves[0])), afterServe(row.Cell(c.serves[1]))
	r.serveKnown = !isMissing(row.Cell(c.serves[0]))
	r.ace = string(first) == "*" || string(second) == "*"
	r.doubleFault = len(second) == 1 && bytes.ContainsAny(second, "nwdxge!")
	return c.namedColumns.read(m, row, r)
}

// afterServe passes over any lets, the serve's direction, and the mark of a serve and volley.
func afterServe(shots []byte) []byte { return bytes.TrimLeft(shots, "c0456+") }

// prepare names the players by an id such as 20190714-M-Wimbledon-F-Ann_Lee-Bo_Roy.
func (c *charting) prepare(m *Match) []racket.Match {
	starts := c.namedColumns.prepare(m)
	parts := strings.Split(strings.ReplaceAll(m.id, "_", " "), "-")
	if len(parts) == 6 && pgnDate(parts[0]) != "" {
		m.players = [2]string(parts[4:])
		m.tags = record.Tags{}.With("Event", parts[2]).With("Date", pgnDate(parts[0])).With("Round", parts[3])
	}
	return starts
}
