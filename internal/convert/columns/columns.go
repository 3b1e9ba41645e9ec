// Package columns has the one list of what tables and expressions can say of a record, and works each value out.
package columns

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/write/rows"
)

// A Need is how much of a record must have been read for a column to be known.
type Need int

// The needs. Each includes those before it.
const (
	Tags Need = iota
	Play
	// Notes are the comments, NAGs and variations of chess.
	Notes
	// Source is what only the source says of each event, such as its line or the cells of its row.
	Source
)

// A Column is something that is known of a game, or of each of its events.
type Column struct {
	rows.Column
	Need    Need
	Meaning string
	// OfGame is nil for a column of events.
	OfGame func(*judge.Judged) rows.Value
	// ofEvents appends a vector with the value of each event.
	ofEvents func(dst []byte, e *Events) []byte
}

// Append adds the column's vector for the events of one record. A column of games has the same value for them all.
func (c *Column) Append(dst []byte, e *Events) []byte {
	if c.OfGame != nil {
		return rows.AppendRepeated(dst, c.OfGame(e.Judged))
	}
	return c.ofEvents(dst, e)
}

// A Scope is the columns that have a name in one table, and in its expressions.
type Scope struct {
	// Default lists the columns that the table has unless others are chosen.
	Default  string
	OfEvents bool
	columns  []Column
}

// The scopes. Among events, play and state are the event's own.
var (
	OfGames = &Scope{
		Default: "source,record,id,game,player1,player2,rating1,rating2,date," +
			"result,winner,reason,events,state,play,tags,from,rules",
		columns: games,
	}
	OfEvents = &Scope{
		Default:  "source,record,event,side,play,state,uci,clock,eval,mate,server,break_point,set_point,match_point",
		OfEvents: true,
		columns:  slices.Concat(events, moves, rallies, games),
	}
)

// Named finds a column. Besides those that are listed, there is one for each tag and each field, as in tags.ECO.
func (s *Scope) Named(name string) (Column, bool) {
	if tag, isTag := strings.CutPrefix(name, "tags."); isTag && tag != "" {
		return tagColumn(tag), true
	}
	if field, isField := strings.CutPrefix(name, "fields."); isField && field != "" && s.OfEvents {
		return fieldColumn(field), true
	}
	i := slices.IndexFunc(s.columns, func(column Column) bool { return column.Name == name })
	if i < 0 {
		return Column{}, false
	}
	return s.columns[i], true
}

// Names lists what Named finds, for a message.
func (s *Scope) Names() string {
	var names []string
	for _, column := range s.columns {
		if !slices.Contains(names, column.Name) {
			names = append(names, column.Name)
		}
	}
	if s.OfEvents {
		names = append(names, "fields.NAME")
	}
	return strings.Join(names, ", ") + " and tags.NAME"
}

// Help lists every column with its type and meaning.
func Help() string {
	var help strings.Builder
	for _, group := range []struct {
		title   string
		columns []Column
		table   *Scope
	}{
		{"Games", append(slices.Clip(games), tagColumn("NAME")), OfGames},
		{"Events", events, OfEvents},
		{"Moves of chess", moves, OfEvents},
		{"Rallies", append(slices.Clip(rallies), fieldColumn("NAME")), OfEvents},
	} {
		lines := tabwriter.NewWriter(&help, 0, 0, 2, ' ', 0)
		fmt.Fprintf(lines, "\n%s\n", group.title)
		for _, column := range group.columns {
			name := column.Name
			if slices.Contains(strings.Split(group.table.Default, ","), name) {
				name += "*"
			}
			fmt.Fprintf(lines, "  %s\t%s\t%s\n", name, column.Type, column.Meaning)
		}
		_ = lines.Flush() // a Builder does not fail
	}
	return help.String()
}
