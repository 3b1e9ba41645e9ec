// Package columns derives the values of the games table and the events table from a judged record.
package columns

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/convert/opening"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/internal/write/rows"
)

// A Need is how much of a record must have been read for a column to be known.
type Need int

// The needs, in the order in which they are met.
const (
	Tags Need = iota
	Play
	// Notes are the comments, NAGs and variations of chess.
	Notes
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
	column("id", rows.Text, Play, idOf),
	column("game", rows.Notation, Play, func(j *judge.Judged) string { return j.Game }),
	column("player1", rows.Text, Tags, func(j *judge.Judged) string { return j.Played.Player(0) }),
	column("player2", rows.Text, Tags, func(j *judge.Judged) string { return j.Played.Player(1) }),
	column("rating1", rows.Integer, Tags, func(j *judge.Judged) string { return rating(j, "WhiteElo", "rating1") }),
	column("rating2", rows.Integer, Tags, func(j *judge.Judged) string { return rating(j, "BlackElo", "rating2") }),
	column("date", rows.Notation, Tags, func(j *judge.Judged) string { return j.Played.Date() }),
	column("result", rows.Notation, Play, func(j *judge.Judged) string { return string(j.Score()) }),
	column("winner", rows.Notation, Play, func(j *judge.Judged) string { return string(j.End().Winner) }),
	column("reason", rows.Text, Play, func(j *judge.Judged) string { return string(j.End().Reason) }),
	column("events", rows.Integer, Play, func(j *judge.Judged) string { return strconv.Itoa(j.Events) }),
	column("state", rows.Notation, Play, stateOf),
	column("play", rows.Notation, Play, playOf),
	column("tags", rows.JSON, Tags, func(j *judge.Judged) string { return string(write.AppendJSONTags(nil, j.Played.Tags)) }),
	column("from", rows.Notation, Play, func(j *judge.Judged) string { return j.Played.From }),
	column("rules", rows.Notation, Play, func(j *judge.Judged) string { return j.Played.Rules }),
}

// All are the columns by which games can be selected or split.
var All = append([]Column{
	column("source", rows.Text, Play, func(j *judge.Judged) string { return j.Source }),
	column("record", rows.Integer, Play, func(j *judge.Judged) string { return strconv.Itoa(j.Record) }),
	column("year", rows.Integer, Tags, func(j *judge.Judged) string { return yearOf(j.Played.Date()) }),
	column("base", rows.Number, Tags, func(j *judge.Judged) string { return seconds(timeControlOf(j), timeControlOf(j).Base) }),
	column("increment", rows.Number, Tags, func(j *judge.Judged) string { return seconds(timeControlOf(j), timeControlOf(j).Increment) }),
	column("speed", rows.Notation, Tags, func(j *judge.Judged) string { return timeControlOf(j).Speed }),
	column("eco", rows.Notation, Play, func(j *judge.Judged) string { return opening.Of(j.Played.Chess()).ECO }),
	column("opening", rows.Text, Play, func(j *judge.Judged) string { return opening.Of(j.Played.Chess()).Name }),
	column("has_evals", rows.Boolean, Notes, func(j *judge.Judged) string { return strconv.FormatBool(hasEvals(j)) }),
	column("has_clocks", rows.Boolean, Notes, func(j *judge.Judged) string { return strconv.FormatBool(hasClocks(j)) }),
	column("comments", rows.Integer, Notes, ofChess(countComments)),
	column("variations", rows.Integer, Notes, ofChess(countVariations)),
	column("repetitions", rows.Integer, Play, ofChess(repetitions)),
	column("quiet_plies", rows.Integer, Play, ofChess(quietPlies)),
	column("digest", rows.Notation, Play, digestOf),
	column("valid", rows.Boolean, Play, func(j *judge.Judged) string { return strconv.FormatBool(j.Valid) }),
	column("fault", rows.Notation, Play, faultOf),
}, Games...)

func ofChess(count func(*movetext.Game) int) func(*judge.Judged) string {
	return func(j *judge.Judged) string {
		if game := j.Played.Chess(); game != nil {
			return strconv.Itoa(count(game))
		}
		return ""
	}
}

// Named finds one of All, or the column of a tag, as in tags.ECO.
func Named(name string) (Column, bool) {
	if tag, isTag := strings.CutPrefix(name, "tags."); isTag {
		return column(name, rows.Text, Tags, func(j *judge.Judged) string { return j.Played.Tags.Known(tag) }), true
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

func yearOf(date string) string { return date[:min(len(date), len("2006"))] }

func seconds(control record.TimeControl, value float64) string {
	if !control.IsTimed {
		return ""
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

func timeControlOf(j *judge.Judged) record.TimeControl {
	return record.ParseTimeControl(j.Played.Tags.Get("TimeControl"))
}

func rating(j *judge.Judged, tag, column string) string {
	if n, ok := record.ParseRating(cmp.Or(j.Played.Tags.Get(tag), j.Played.Tags.Get(column))); ok {
		return strconv.Itoa(n)
	}
	return ""
}

func stateOf(j *judge.Judged) string {
	if steps := j.Played.Steps; steps != nil {
		return string(steps.AppendState(nil, steps.Len()))
	}
	return j.State
}

func playOf(j *judge.Judged) string {
	if j.Played.Steps == nil {
		return ""
	}
	return string(j.Played.Steps.AppendPlay(nil))
}
