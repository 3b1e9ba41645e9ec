package rallylog

import (
	"bytes"
	"hash/maphash"
	"iter"
	"strings"
	"sync"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// maxMatchText is the most bytes in the rows of one match.
const maxMatchText = 16 << 20

// A Table is a table with a rally on each row. The rows of a match stand together
// and in order, unless [Table.SortBy] says otherwise.
type Table struct {
	header  *table.Header
	options Options
	// anyOpener takes the rows' word for who serves first in each game.
	anyOpener bool
	sport     racket.Sport
	layout    layout
	// keys are the columns that together name a match.
	keys []int
	// fields has the columns of each field: one, or one for each side.
	fields [fields][]int
	// scoreBefore and serverFirst are as in [Columns].
	scoreBefore, serverFirst bool
	// number is the column that numbers the rallies, or -1.
	number int
	// unsorted says that the rows stand in any order.
	unsorted bool
}

// A layout is one kind of table. Its methods change nothing but the match.
type layout interface {
	// read fills in what a sound row of a match says, and reports whether it is a rally.
	read(*Match, *table.Row, *rally) bool
	// prepare completes a match once all its rows are read, and returns a start
	// for each format that it may have, the likeliest first.
	prepare(*Match) []racket.Match
}

// Matches gathers the rows of each match. An error ends it, and leaves out any
// match that it may have cut short.
func (t *Table) Matches(rows *table.Reader) iter.Seq2[*Match, error] {
	if t.unsorted {
		return t.scatteredMatches(rows)
	}
	return func(yield func(*Match, error) bool) {
		var match *Match
		var key []byte
		var seen recentMatches
		brokenKey := "" // of the row above, if it was broken
		for rows.Next() {
			row := rows.Row()
			if match != nil && brokenKey == "" && row.Fault == nil && match.startsWithID(row.Text()) {
				match.add(row.Line, row.Text(), nil)
				continue
			}
			key = t.appendKey(key[:0], row)
			// The name on a broken row may be anything.
			if match == nil || string(key) != match.id && row.Fault == nil && namesAnother(key, match) {
				next := t.newMatch(string(key), row.Line)
				if match != nil && brokenKey == next.id {
					match.handOverLastRow(next)
				}
				if match != nil && !yield(match, nil) {
					return
				}
				match = next
				seen.refuseIfResumed(match)
			}
			brokenKey = ""
			if row.Fault != nil {
				brokenKey = string(key)
			}
			match.add(row.Line, row.Text(), row.Fault)
		}
		if rows.Err() != nil {
			yield(nil, rows.Err())
		} else if match != nil {
			yield(match, nil)
		}
	}
}

// namesAnother takes a row with no name for one under a merged cell.
func namesAnother(key []byte, match *Match) bool {
	return len(bytes.Trim(key, "/")) > 0 && !strings.EqualFold(string(key), match.id)
}

// startsWithID spares most rows from being split before they reach a worker.
func (m *Match) startsWithID(row []byte) bool {
	n := len(m.id)
	return len(m.keys) == 1 && m.keys[0] == 0 && len(row) > n && row[n] == m.header.Separator && string(row[:n]) == m.id
}

var spareMatches = sync.Pool{New: func() any { return new(Match) }}

func (t *Table) newMatch(id string, line int) *Match {
	m := spareMatches.Get().(*Match)
	*m = Match{Table: t, id: id, line: line, text: m.text[:0], lines: m.lines[:0], rallies: m.rallies[:0]}
	return m
}

// Release lets a later match have this one's memory. Its verdict and record may still be used, but not its text.
func (m *Match) Release() { spareMatches.Put(m) }

func (m *Match) handOverLastRow(next *Match) {
	last := m.lines[len(m.lines)-1]
	if fault, ok := m.broken[last.line]; ok && m.refusal == nil && len(m.lines) > 1 {
		next.line = last.line
		next.add(last.line, m.text[last.start:last.end], &fault)
		m.text, m.lines = m.text[:last.start], m.lines[:len(m.lines)-1]
	}
}

func (t *Table) appendKey(key []byte, row *table.Row) []byte {
	for i, column := range t.keys {
		if i > 0 {
			key = append(key, '/')
		}
		key = append(key, record.Whole(row.Cell(column))...)
	}
	return key
}

// recentMatches remembers the line on which each of the latest matches began.
type recentMatches struct{ newer, older map[uint64]int }

const matchesRemembered = 4096

var matchSeed = maphash.MakeSeed()

func (r *recentMatches) refuseIfResumed(match *Match) {
	key := maphash.String(matchSeed, match.id)
	if first := max(r.newer[key], r.older[key]); first > 0 {
		match.refuse(match.line, ruling.Errorf(ruling.BadRecord,
			"the rows of this match began on line %d, and go on here after those of another: sort the table, or name the column that numbers the rallies with --order-column", first))
		return
	}
	if r.newer == nil || len(r.newer) == matchesRemembered {
		r.older, r.newer = r.newer, map[uint64]int{}
	}
	r.newer[key] = match.line
}
