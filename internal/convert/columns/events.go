package columns

import (
	"cmp"

	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/write/rows"
)

// Events are the moves or rallies of one record, each of which has a row. They keep their memory for the next record.
type Events struct {
	Judged *judge.Judged
	// Count is the number of rows.
	Count int

	// game is set for chess. readings has one for each of its moves, once a column has asked.
	game     *movetext.Game
	readings []movetext.Reading
	// match is set for a racket sport, with one of rallies for each row.
	match   *racketgame.Steps
	rallies []rally
}

// Reset starts on a record.
func (e *Events) Reset(j *judge.Judged) {
	*e = Events{Judged: j, readings: e.readings[:0], rallies: e.rallies[:0]}
	switch steps := j.Played.Steps.(type) {
	case nil:
	case *movetext.Game:
		e.game, e.Count = steps, steps.Len()
	case *racketgame.Steps:
		e.match, e.rallies = steps, appendRallies(e.rallies, steps)
		e.Count = len(e.rallies)
	default:
		e.Count = steps.Len()
	}
}

// events are the columns that every family has.
var events = []Column{
	ofEvents("event", rows.Integer, Play, "Its number, from 1.", appendNumbers),
	ofEvents("side", rows.Notation, Play, "Who moved, or won the rally.", appendSides),
	ofEvents("play", rows.Notation, Play, "SAN, a cell, or the rally's winner.", appendPlays),
	ofStates("state", "The position or score after it.", appendStatesAfter),
	ofStates("before", "The same before it.", appendStatesBefore),
	ofEvents("line", rows.Integer, Source, "Its line in the source.", values(lineOf)),
}

// A filler appends a column's vector.
type filler = func(dst []byte, e *Events) []byte

func ofEvents(name string, kind rows.Type, need Need, meaning string, fill filler) Column {
	return Column{Column: rows.Column{Name: name, Type: kind}, Need: need, Meaning: meaning, ofEvents: fill}
}

func ofStates(name, meaning string, fill filler) Column {
	column := ofEvents(name, rows.Notation, Play, meaning, fill)
	column.Positions = true
	return column
}

func values(valueAt func(e *Events, row int) rows.Value) filler {
	return func(dst []byte, e *Events) []byte {
		return rows.AppendValues(dst, e.Count, func(row int) rows.Value { return valueAt(e, row) })
	}
}

func texts(spell func(dst []byte, e *Events, row int) []byte) filler {
	return func(dst []byte, e *Events) []byte {
		return rows.AppendTexts(dst, e.Count, func(dst []byte, row int) []byte { return spell(dst, e, row) })
	}
}

func appendNumbers(dst []byte, e *Events) []byte {
	vector := rows.StartVector(dst, e.Count)
	for row := range e.Count {
		vector.SetInteger(row, row+1)
	}
	return vector.End()
}

func appendSides(dst []byte, e *Events) []byte {
	if e.match != nil {
		return e.appendOfRallies(dst, func(r *rally) string { return string(r.Side) })
	}
	steps, cells := e.Judged.Played.Steps, e.Count
	if e.game != nil {
		cells = min(cells, 2) // the sides of chess take turns, so two cells can repeat
	}
	return rows.AppendTexts(dst, cells, func(dst []byte, row int) []byte { return append(dst, steps.Side(row)...) })
}

func appendPlays(dst []byte, e *Events) []byte {
	switch {
	case e.match != nil:
		return appendSides(dst, e)
	case e.game != nil:
		return appendSANs(dst, e.game)
	}
	return rows.AppendTexts(dst, e.Count, e.Judged.Played.Steps.AppendStep)
}

func appendStatesAfter(dst []byte, e *Events) []byte {
	if e.match != nil {
		return e.appendOfRallies(dst, func(r *rally) string { return r.After.Score() })
	}
	return e.appendStates(dst, 1)
}

func appendStatesBefore(dst []byte, e *Events) []byte {
	if e.match != nil {
		return e.appendOfRallies(dst, func(r *rally) string { return r.Before.Score() })
	}
	return e.appendStates(dst, 0)
}

// appendStates adds a state for each row. The first is the one after so many steps.
func (e *Events) appendStates(dst []byte, first int) []byte {
	if e.game != nil {
		return appendFENs(dst, e.game, first)
	}
	steps := e.Judged.Played.Steps
	return rows.AppendTexts(dst, e.Count, func(dst []byte, row int) []byte { return steps.AppendState(dst, first+row) })
}

// lineOf gives the record's first line for an event whose own is not known.
func lineOf(e *Events, row int) rows.Value {
	own := 0
	if e.match != nil {
		own = e.rallies[row].Line
	} else if e.game != nil && row < len(e.game.Lines) {
		own = e.game.Lines[row]
	}
	line := cmp.Or(own, e.Judged.Line)
	return rows.IntegerOf(line).If(line > 0)
}
