package rallylog

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
)

// tagsOf returns a row's cells but for those used, each under its column's name or number.
// A date and an event are also given as PGN has them, where no other cell would be lost by it.
func tagsOf(header *table.Header, row *table.Row, used []int) (tags record.Tags) {
	for column, name := range header.Names {
		if cell := row.Cell(column); len(cell) > 0 && !slices.Contains(used, column) {
			if name == "" {
				name = "column_" + strconv.Itoa(column+1)
			}
			tags = append(tags, record.Tag{Name: name, Value: string(cell)})
		}
	}
	firstOf := func(names ...string) string {
		for _, name := range names {
			if column := header.Index(name); len(row.Cell(column)) > 0 && !slices.Contains(used, column) {
				return string(record.Whole(row.Cell(column)))
			}
		}
		return ""
	}
	tags = tags.With("Date", pgnDate(firstOf("date", "tourney_date")))
	if tags.Get("Event") == "" {
		tags = tags.With("Event", firstOf("tny_name", "tourney_name", "Tournament"))
	}
	return tags
}

// pgnDate rewrites a whole date that has no punctuation, such as 20190714 or "14 Jul 19".
// It gives "" for any other text, which may hold more than the date and is best left as it is.
func pgnDate(written string) string {
	date := record.ParseDate(written)
	if len(date) != len(time.DateOnly) || strings.ContainsAny(written, "-./:") {
		return ""
	}
	return strings.ReplaceAll(date, "-", ".")
}

// sharedTags returns the cells that are the same in all the rows of a match, but for those of its play.
func (m *Match) sharedTags() record.Tags {
	if len(m.rallies) == 0 {
		return nil
	}
	first := m.split(m.rallies[0].span)
	used := append(slices.Concat(m.fields[:]...), m.number)
	if len(m.keys) == 1 { // which is the record's id
		used = append(used, m.keys[0])
	}
	var shared []int
	for column := range m.header.Names {
		// A count that stays 0, such as a player's aces, says nothing of the match.
		if cell := first.Cell(column); len(cell) > 0 && string(cell) != "0" && !slices.Contains(used, column) {
			shared = append(shared, column)
		}
	}
	for rows := table.NewBlockReader(m.text, m.line, m.header); len(shared) > 0 && rows.Next(); {
		shared = slices.DeleteFunc(shared, func(column int) bool {
			cell := rows.Row().Cell(column)
			return len(cell) > 0 && string(cell) != string(first.Cell(column))
		})
	}
	for column := range m.header.Names {
		if !slices.Contains(shared, column) {
			used = append(used, column)
		}
	}
	return tagsOf(m.header, first, used)
}
