package rallylog

import (
	"slices"
	"time"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
)

// tagsOf returns a row's cells but for those used, each under its column's name.
// A date and an event are also given as PGN has them.
func tagsOf(header *table.Header, row *table.Row, used []int) (tags record.Tags) {
	for column, name := range header.Names {
		if cell := row.Cell(column); name != "" && len(cell) > 0 && !slices.Contains(used, column) {
			tags = append(tags, record.Tag{Name: name, Value: string(cell)})
		}
	}
	for _, name := range [...]string{"tourney_date", "date"} {
		tags = tags.With("Date", pgnDate(tags.Get(name)))
	}
	return tags.With("Event", tags.Get("tourney_name")).With("Event", tags.Get("tny_name"))
}

// pgnDate reads the dates of Jeff Sackmann's files. It gives "" for any other text.
func pgnDate(written string) string {
	for _, layout := range [...]string{"20060102", "2 Jan 06"} {
		if date, err := time.Parse(layout, written); err == nil {
			return date.Format("2006.01.02")
		}
	}
	return ""
}

// sharedTags returns the cells that are the same in all the rows of a match, but for those of its play.
func (m *Match) sharedTags() record.Tags {
	first := m.row(0, noField)
	varying := append(slices.Concat(m.fields[:]...), m.number)
	if len(m.keys) == 1 { // which is the record's id
		varying = append(varying, m.keys[0])
	}
	var shared []int
	for column := range m.header.Names {
		// A count that stays 0, such as a player's aces, says nothing of the match.
		if cell := first.Cell(column); len(cell) == 0 || string(cell) == "0" {
			varying = append(varying, column)
		} else if !slices.Contains(varying, column) {
			shared = append(shared, column)
		}
	}
	for rows := table.NewBlockReader(m.text, m.line, m.header); rows.Next(); {
		shared = slices.DeleteFunc(shared, func(column int) bool {
			cell := rows.Row().Cell(column)
			differs := len(cell) > 0 && string(cell) != string(first.Cell(column))
			if differs {
				varying = append(varying, column)
			}
			return differs
		})
	}
	return tagsOf(m.header, first, varying)
}
