package rallylog

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"iter"
	"strings"
	"sync"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// This file gathers the rows of each match of a Table.

const (
	// maxMatchText is the most bytes in the rows of one match.
	maxMatchText = 16 << 20
	// A table whose rows stand in any order is held in memory, up to these limits.
	maxUnsortedRows, maxUnsortedMatches, maxUnsortedText = 5_000_000, 500_000, 256 << 20
)

// Matches gathers the rows of each match. An error ends it, and leaves out any match that it may have cut short.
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
			// A broken row starts no match, since its key cannot be trusted.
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

// namesAnother reports whether a key is that of another match. An empty key is not: spreadsheets leave
// the cells under a merged cell empty.
func namesAnother(key []byte, match *Match) bool {
	return len(bytes.Trim(key, "/")) > 0 && !strings.EqualFold(string(key), match.id)
}

// startsWithID recognises most rows of a match without splitting them, which is left to the workers.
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

// handOverLastRow moves a broken row to the match that it turns out to have begun.
func (m *Match) handOverLastRow(next *Match) {
	last := m.lines[len(m.lines)-1]
	if fault, ok := m.broken[last.line]; ok && m.refusal == nil && len(m.lines) > 1 {
		next.line = last.line
		next.add(last.line, m.textAt(last), &fault)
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
			"the rows of this match began on line %d, and go on here after those of another: "+
				"sort the table, or name the column that numbers the rallies with --order-column", first))
		return
	}
	if r.newer == nil || len(r.newer) == matchesRemembered {
		r.older, r.newer = r.newer, map[uint64]int{}
	}
	r.newer[key] = match.line
}

// SortBy says that the rows stand in any order, and that a column numbers the
// rallies of each match or set. The whole table is then held in memory.
func (t *Table) SortBy(column string) error {
	if !t.header.Has(column) {
		return fmt.Errorf("the header on line %d has no column %q to put the rallies in order by",
			t.header.Line, column)
	}
	t.number, t.unsorted = t.header.Index(column), true
	return t.header.Unique(column)
}

// scatteredMatches reads every row, then gives the matches as they first appeared.
func (t *Table) scatteredMatches(rows *table.Reader) iter.Seq2[*Match, error] {
	return func(yield func(*Match, error) bool) {
		var matches []*Match
		byName, held, size := map[string]*Match{}, 0, 0
		for rows.Next() {
			row := rows.Row()
			id := string(t.appendKey(nil, row))
			match := byName[strings.ToLower(id)]
			if match == nil {
				match = &Match{Table: t, id: id, line: row.Line}
				byName[strings.ToLower(id)], matches = match, append(matches, match)
			}
			match.add(row.Line, row.Text(), row.Fault)
			held, size = held+1, size+len(row.Text())+1
			if limit := passedLimit(held, len(matches), size); limit != "" {
				yield(nil, fmt.Errorf("at line %d the table passes the %s that can be put in order: "+
					"sort it by match and rally, and leave out --order-column", row.Line, limit))
				return
			}
		}
		if rows.Err() != nil {
			yield(nil, rows.Err())
			return
		}
		for _, match := range matches {
			if !yield(match, nil) {
				return
			}
		}
	}
}

// passedLimit names the limit that an unsorted table is beyond, if any.
func passedLimit(rows, matches, size int) string {
	switch {
	case rows > maxUnsortedRows:
		return text.Count(maxUnsortedRows, "row")
	case matches > maxUnsortedMatches:
		return text.Grouped(maxUnsortedMatches) + " matches"
	case size > maxUnsortedText:
		return fmt.Sprintf("%s of this length (%d MiB)", text.Count(rows-1, "row"), maxUnsortedText>>20)
	}
	return ""
}
