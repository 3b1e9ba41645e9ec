package rallylog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A Match is the rows of one match of a [Table], ready to be audited on any goroutine.
type Match struct {
	*Table
	id   string
	line int
	// text has every row as it was written, and lines the line of each in the file.
	text  []byte
	lines []span
	// broken has the fault of each row that cannot be read, by its line.
	broken map[int]ruling.Fault
	// refusal is why the match is not audited, or not to its end.
	refusal *ruling.Fault

	// The rest is filled in by the audit.
	rallies []rally
	// opening is the score on the first row, where rows give that before their rally.
	opening *scores
	// words are the winners and servers as written, where a table has its own.
	words []string
	// labels are the table's words for the sides, and players those that are names.
	labels, players [2]string
	// tags are what the id says.
	tags record.Tags
	// lastRow is the row that Cell has split most recently.
	lastRow *table.Row
}

// A span is where a row lies in a match's text, less its line end.
type span struct {
	line       int
	start, end int32
}

func (m *Match) textAt(place span) []byte { return m.text[place.start:place.end] }

// Text returns the match's rows as they were written, each with a line end.
// It is empty if the match is too large to be held whole.
func (m *Match) Text() []byte {
	if m.isCut() {
		return nil
	}
	return m.text
}

func (m *Match) isCut() bool { return m.refusal != nil && m.refusal.Code == ruling.LimitExceeded }

// Size returns the bytes that are held.
func (m *Match) Size() int { return len(m.text) }

// add keeps a row, whose fault may be nil.
func (m *Match) add(line int, written []byte, fault *ruling.Fault) {
	if len(m.lines) == MaxRallies || len(m.text) > maxMatchText {
		if !m.isCut() {
			m.refuse(line, ruling.Errorf(ruling.LimitExceeded,
				"a match may have %d rows and %d MiB; the rest of this one is not checked",
				MaxRallies, maxMatchText>>20))
		}
		return
	}
	if fault != nil {
		m.noteBroken(line, fault)
	}
	m.lines = append(m.lines, span{line, int32(len(m.text)), int32(len(m.text) + len(written))})
	m.text = append(append(m.text, written...), '\n')
}

func (m *Match) noteBroken(line int, fault *ruling.Fault) {
	if m.broken == nil {
		m.broken = map[int]ruling.Fault{}
	}
	m.broken[line] = *fault
}

func (m *Match) refuse(line int, fault *ruling.Fault) {
	fault.Line, fault.Column, m.refusal = line, 1, fault
}

// readRallies reads the rows that are rallies, up to any refusal.
func (m *Match) readRallies() {
	m.rallies = slices.Grow(m.rallies[:0], len(m.lines))
	row := m.header.NewRow()
	for _, place := range m.lines {
		if m.refusal != nil && m.refusal.Line == place.line {
			return
		}
		m.rallies = append(m.rallies, rally{span: place, scores: noScores})
		r := &m.rallies[len(m.rallies)-1]
		if len(m.broken) > 0 {
			_, r.broken = m.broken[place.line]
		}
		row.Set(m.textAt(place), place.line)
		switch {
		case r.broken:
			r.number = readNumber(row.Cell(m.number))
		case !m.read(m, row, r):
			m.rallies = m.rallies[:len(m.rallies)-1]
		case m.unsorted && r.number == unnumbered:
			r.broken = true
			fault := ruling.Errorf(ruling.BadRecord, "expected the rally's number in %s, but the row has %q",
				m.header.Names[m.number], text.Shorten(row.String(m.number), 60))
			m.noteBroken(place.line, row.At(m.number, fault))
		}
	}
}

// RowAt returns the row that has a line of the file, or nothing.
func (m *Match) RowAt(line int) text.Passage {
	var row text.Passage
	for _, place := range m.lines {
		if place.line <= line {
			row = text.Passage{Text: m.textAt(place), Line: place.line, Column: 1}
		}
	}
	return row
}

// Column returns the number of a column of the table, or -1.
func (m *Match) Column(name string) int { return m.header.Index(name) }

// Cell returns a cell of the row that starts on a line. It is good until the next call.
func (m *Match) Cell(line, column int) []byte {
	if m.lastRow == nil {
		m.lastRow = m.header.NewRow()
	}
	if m.lastRow.Line != line {
		i, found := slices.BinarySearchFunc(m.lines, line, func(s span, line int) int { return s.line - line })
		if !found {
			return nil
		}
		m.lastRow.Set(m.textAt(m.lines[i]), line)
	}
	return m.lastRow.Cell(column)
}

func (m *Match) split(place span) *table.Row {
	row := m.header.NewRow()
	row.Set(m.textAt(place), place.line)
	return row
}

// row returns the row that holds a field of rally i. A score may be on the next rally's row.
func (m *Match) row(i int, f field) *table.Row {
	if m.scoreBefore && f.isScore() {
		i++
	}
	return m.split(m.rallies[i].span)
}

// written returns a field as it was written, with a hyphen between its cells.
func (m *Match) written(i int, f field) string {
	row := m.row(i, f)
	var cells []string
	for _, column := range m.fields[f] {
		cells = append(cells, text.Shorten(row.String(column), 60))
	}
	return strings.Join(cells, "-")
}

// place points a fault at a field of rally i.
func (m *Match) place(fault *ruling.Fault, i int, f field) {
	fault.Line, fault.Column = m.row(i, f).Place(m.fields[f][0])
	fault.Text = m.written(i, f)
}

func (m *Match) columnName(f field) string {
	var names []string
	for _, column := range m.fields[f] {
		if column >= 0 {
			names = append(names, m.header.Names[column])
		}
	}
	return strings.Join(names, " and ")
}

// word returns a side as the table writes it.
func (m *Match) word(side racket.Side) string { return cmp.Or(m.labels[side], side.String()) }

// label names a side as a verdict does, with the table's own word if that differs.
func (m *Match) label(side racket.Side) string {
	if word := m.word(side); !strings.EqualFold(word, side.String()) {
		return side.String() + " (" + word + ")"
	}
	return side.String()
}
