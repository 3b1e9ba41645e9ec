package rallylog

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

const (
	unnumbered = -1
	// A table whose rows stand in any order is held in memory, up to these limits.
	maxUnsortedRows, maxUnsortedMatches, maxUnsortedText = 5_000_000, 500_000, 256 << 20
)

func readNumber(text []byte) int32 {
	if n, ok := record.ParseInt(text); ok && n >= 0 {
		return int32(n)
	}
	return unnumbered
}

// SortBy says that the rows stand in any order, and that a column numbers the
// rallies of each match or set. The whole table is then held in memory.
func (t *Table) SortBy(column string) error {
	if !t.header.Has(column) {
		return fmt.Errorf("the header on line %d has no column %q to put the rallies in order by", t.header.Line, column)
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
				yield(nil, fmt.Errorf("at line %d the table passes the %s that can be put in order: sort it by match and rally, and leave out --order-column", row.Line, limit))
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

// walkInOrder goes by the rallies' numbers if it was told to. Otherwise it does so,
// with a warning, only where they explain the match better than the file's order.
func (m *Match) walkInOrder() (rallyWalker, []ruling.Fault) {
	m.readRallies()
	if m.unsorted {
		return m.walk(m.sorted())
	}
	walk, faults := m.walk(m.rallies)
	if len(faults) == 0 {
		return walk, nil
	}
	warning := m.outOfOrder()
	if warning == nil {
		return walk, faults
	}
	if sortedWalk, fewer := m.walk(m.sorted()); len(fewer) < len(faults) {
		return sortedWalk, append([]ruling.Fault{*warning}, fewer...)
	}
	return walk, faults
}

// outOfOrder returns a warning at the first row that stands above an earlier
// rally's. It is nil unless every row has a number.
func (m *Match) outOfOrder() *ruling.Fault {
	if slices.ContainsFunc(m.rallies, func(r rally) bool { return r.number == unnumbered }) {
		return nil
	}
	for i := 1; i < len(m.rallies); i++ {
		if above, below := m.rallies[i-1].number, m.rallies[i].number; above > below {
			return m.row(i-1, noField).At(m.number, ruling.Warningf(ruling.BadRecord,
				"rally %d stands above rally %d, so the rows of this match are read in the order of %s", above, below, m.header.Names[m.number]))
		}
	}
	return nil
}

// sorted returns the rallies in the order of their numbers. Where two share a
// number, each set is taken to have its own count.
func (m *Match) sorted() []rally {
	numbers, bySet := map[int32]bool{}, false
	for _, r := range m.rallies {
		bySet = bySet || r.number != unnumbered && numbers[r.number]
		numbers[r.number] = true
	}
	return slices.SortedStableFunc(slices.Values(m.rallies), func(a, b rally) int {
		if bySet && a.set != b.set {
			return cmp.Compare(a.set, b.set)
		}
		return cmp.Compare(a.number, b.number)
	})
}
