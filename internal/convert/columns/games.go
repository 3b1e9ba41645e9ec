// Package columns derives the values of the games table and the events table from a judged record.
package columns

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write/rows"
)

// A Need is how much of a record must have been read for a column to be known.
type Need int

// The needs, in the order in which they are met.
const (
	Tags Need = iota
	Play
	// Place is known only once the records before have been counted.
	Place
)

// A Column is something that is known of a game.
type Column struct {
	rows.Column
	Need Need
	// Value gives "" for what is not known.
	Value func(*judge.Judged) string
}

func column(name string, kind rows.Type, need Need, value func(*judge.Judged) string) Column {
	return Column{rows.Column{Name: name, Type: kind}, need, value}
}

// Games are the columns of the games table, after source and record.
var Games = []Column{
	column("id", rows.Text, Play, func(j *judge.Judged) string { return j.ID }),
	column("game", rows.Notation, Play, func(j *judge.Judged) string { return j.Game }),
	column("player1", rows.Text, Tags, func(j *judge.Judged) string { return Player(j, 0) }),
	column("player2", rows.Text, Tags, func(j *judge.Judged) string { return Player(j, 1) }),
	column("rating1", rows.Integer, Tags, func(j *judge.Judged) string { return rating(j, "WhiteElo", "rating1") }),
	column("rating2", rows.Integer, Tags, func(j *judge.Judged) string { return rating(j, "BlackElo", "rating2") }),
	column("date", rows.Notation, Tags, Date),
	column("result", rows.Notation, Play, Result),
	column("winner", rows.Notation, Play, func(j *judge.Judged) string { return string(j.End().Winner) }),
	column("reason", rows.Text, Play, func(j *judge.Judged) string { return string(j.End().Reason) }),
	column("events", rows.Integer, Play, func(j *judge.Judged) string { return strconv.Itoa(j.Events) }),
	column("state", rows.Notation, Play, (*judge.Judged).FinalState),
	column("play", rows.Notation, Play, PlayOf),
	column("tags", rows.JSON, Tags, func(j *judge.Judged) string { return string(read.AppendJSONTags(nil, j.Tags())) }),
}

// All are the columns by which games can be selected or split.
var All = append([]Column{
	column("source", rows.Text, Place, func(j *judge.Judged) string { return j.Source }),
	column("record", rows.Integer, Place, func(j *judge.Judged) string { return strconv.Itoa(j.Record) }),
	column("year", rows.Integer, Tags, func(j *judge.Judged) string { return yearOf(Date(j)) }),
	column("base", rows.Number, Tags, func(j *judge.Judged) string { return seconds(timeControlOf(j), timeControlOf(j).Base) }),
	column("increment", rows.Number, Tags, func(j *judge.Judged) string { return seconds(timeControlOf(j), timeControlOf(j).Increment) }),
	column("speed", rows.Notation, Tags, func(j *judge.Judged) string { return timeControlOf(j).Speed }),
}, Games...)

// Named finds one of All, or the column of a tag, as in tags.ECO.
func Named(name string) (Column, bool) {
	if tag, isTag := strings.CutPrefix(name, "tags."); isTag {
		return column(name, rows.Text, Tags, func(j *judge.Judged) string { return Tag(j, tag) }), true
	}
	for _, column := range All {
		if column.Name == name {
			return column, true
		}
	}
	return Column{}, false
}

// Names lists what Named finds, for a message.
func Names() string {
	var names []string
	for _, column := range All {
		names = append(names, column.Name)
	}
	return strings.Join(names, ", ") + ", and tags.NAME for any tag"
}

// AppendGame adds a record's row of the games table.
func AppendGame(dst []byte, j *judge.Judged) []byte {
	for _, column := range Games {
		dst = rows.Append(dst, column.Value(j))
	}
	return dst
}

// Tag returns a tag's value, or "" for one that PGN's marks say is not known.
func Tag(j *judge.Judged, name string) string {
	value := strings.TrimSpace(j.Tag(name))
	if value == "-" || strings.Trim(value, "?.") == "" {
		return ""
	}
	return value
}

// Player names the first side, which is 0, or the second.
func Player(j *judge.Judged, side int) string {
	if j.Kept != nil && j.Kept.Players[side] != "" {
		return j.Kept.Players[side]
	}
	return Tag(j, [...]string{"White", "Black"}[side])
}

// rating takes 0 for no rating, as databases do.
func rating(j *judge.Judged, tag, column string) string {
	value := j.Tag(tag)
	if value == "" {
		value = j.Tag(column)
	}
	if value == "" {
		return ""
	}
	if n, err := strconv.Atoi(value); err == nil && n > 0 && value[0] > '0' {
		return value
	}
	n, err := strconv.Atoi(strings.Trim(value, " ?"))
	if err != nil || n <= 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Result is the record's own, or else that of its play.
func Result(j *judge.Judged) string {
	kind, _ := games.Named(j.Game)
	return cmp.Or(string(record.ScoreOf(cmp.Or(j.Declared, j.Outcome), kind.Sides)), "*")
}

func Date(j *judge.Judged) string { return (&record.Record{Tags: j.Tags()}).Date() }

func yearOf(date string) string { return date[:min(len(date), len("2006"))] }

func timeControlOf(j *judge.Judged) record.TimeControl {
	return record.ParseTimeControl(j.Tag("TimeControl"))
}

func seconds(control record.TimeControl, value float64) string {
	if !control.IsTimed {
		return ""
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}
