package columns

import (
	"cmp"

	"github.com/referee/referee/internal/convert/opening"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/internal/write/rows"
)

var games = []Column{
	placed(func(e write.Encoded) rows.Value { return rows.TextOf(e.Source) },
		gameText("source", rows.Text, Play, "The input file.", func(j *judge.Judged) string { return j.Source })),
	placed(func(e write.Encoded) rows.Value { return rows.IntegerOf(e.Record) },
		ofGame("record", rows.Integer, Play, "The record's number there, from 1.",
			func(j *judge.Judged) rows.Value { return rows.IntegerOf(j.Record) })),
	gameText("id", rows.Text, Play, "Its own, or that in a Lichess or chess.com address.", idOf),
	gameText("game", rows.Text, Play, "Such as chess or tennis.", func(j *judge.Judged) string { return j.Game }),
	gameText("player1", rows.Text, Tags, "White, X or A.", func(j *judge.Judged) string { return j.Played.Player(0) }),
	gameText("player2", rows.Text, Tags, "Black, O or B.", func(j *judge.Judged) string { return j.Played.Player(1) }),
	ofGame("rating1", rows.Integer, Tags, "Player 1's.", rating("WhiteElo", "rating1")),
	ofGame("rating2", rows.Integer, Tags, "Player 2's.", rating("BlackElo", "rating2")),
	gameText("date", rows.Notation, Tags, "As much as is known: 2019-05-03, 2019-05 or 2019.",
		func(j *judge.Judged) string { return j.Played.Date() }),
	gameText("result", rows.Notation, Play, "1-0, 0-1, 1/2-1/2 or *.",
		func(j *judge.Judged) string { return string(j.Score()) }),
	gameText("winner", rows.Notation, Play, "The side, by the rules or else by the record.",
		func(j *judge.Judged) string { return string(j.End().Winner) }),
	gameText("reason", rows.Text, Play, "Why it ended.",
		func(j *judge.Judged) string { return string(j.End().Reason) }),
	ofGame("events", rows.Integer, Play, "How many were played.",
		func(j *judge.Judged) rows.Value { return rows.IntegerOf(j.Events) }),
	gameText("state", rows.Notation, Play, "The last position or score.", stateOf),
	gameText("play", rows.Notation, Play, "All the moves or rallies.", playOf),
	gameText("tags", rows.JSON, Tags, "All the tags.",
		func(j *judge.Judged) string { return string(write.AppendJSONTags(nil, j.Played.Tags)) }),
	gameText("from", rows.Text, Play, "The start, unless it is the usual one.",
		func(j *judge.Judged) string { return j.Played.From }),
	gameText("rules", rows.Text, Play, "The match format or board size.",
		func(j *judge.Judged) string { return j.Played.Rules }),

	ofGame("year", rows.Integer, Tags, "Of the date.", yearOf),
	ofGame("base", rows.Number, Tags, "Seconds at the start.", func(j *judge.Judged) rows.Value {
		control := timeControlOf(j)
		return rows.NumberOf(control.Base).If(control.IsTimed)
	}),
	ofGame("increment", rows.Number, Tags, "Seconds added for each move.", func(j *judge.Judged) rows.Value {
		control := timeControlOf(j)
		return rows.NumberOf(control.Increment).If(control.IsTimed)
	}),
	gameText("speed", rows.Notation, Tags, "As on Lichess: ultrabullet to correspondence.",
		func(j *judge.Judged) string { return timeControlOf(j).Speed }),
	gameText("eco", rows.Notation, Play, "The code of the last named position.",
		func(j *judge.Judged) string { return opening.Of(j.Played.Chess()).ECO }),
	gameText("opening", rows.Text, Play, "Its name.",
		func(j *judge.Judged) string { return opening.Of(j.Played.Chess()).Name }),
	gameFlag("has_evals", Notes, "Some move has an evaluation.", hasEvals),
	gameFlag("has_clocks", Notes, "Some move has a clock.", hasClocks),
	chessCount("comments", Notes, "How many, at any depth.", countComments),
	chessCount("variations", Notes, "How many, at any depth.", countVariations),
	chessCount("repetitions", Play, "The most times that one position stood.", repetitions),
	chessCount("quiet_plies", Play, "The longest run with no capture or pawn move.", quietPlies),
	gameText("digest", rows.Notation, Play, "Equal for the same start and play, on any machine.", digestOf),
	gameFlag("valid", Play, "False only under --keep-invalid.", func(j *judge.Judged) bool { return j.Valid }),
	gameText("fault", rows.Notation, Play, "The first error's code.", faultOf),
}

func tagColumn(tag string) Column {
	return gameText("tags."+tag, rows.Text, Tags, "Any one tag.",
		func(j *judge.Judged) string { return j.Played.Tags.Known(tag) })
}

func ofGame(name string, kind rows.Type, need Need, meaning string, value func(*judge.Judged) rows.Value) Column {
	return Column{Column: rows.Column{Name: name, Type: kind}, Need: need, Meaning: meaning, OfGame: value}
}

func gameText(name string, kind rows.Type, need Need, meaning string, text func(*judge.Judged) string) Column {
	return ofGame(name, kind, need, meaning, func(j *judge.Judged) rows.Value { return rows.TextOf(text(j)) })
}

func gameFlag(name string, need Need, meaning string, holds func(*judge.Judged) bool) Column {
	value := func(j *judge.Judged) rows.Value { return rows.BooleanOf(holds(j)) }
	return ofGame(name, rows.Boolean, need, meaning, value)
}

// chessCount is null for a record of another family.
func chessCount(name string, need Need, meaning string, count func(*movetext.Game) int) Column {
	return ofGame(name, rows.Integer, need, meaning, func(j *judge.Judged) rows.Value {
		if game := j.Played.Chess(); game != nil {
			return rows.IntegerOf(count(game))
		}
		return rows.Value{}
	})
}

// placed has a table's writer fill the column in.
func placed(place func(write.Encoded) rows.Value, column Column) Column {
	column.Place = place
	return column
}

func rating(tag, column string) func(*judge.Judged) rows.Value {
	return func(j *judge.Judged) rows.Value {
		n, isKnown := record.ParseRating(cmp.Or(j.Played.Tags.Get(tag), j.Played.Tags.Get(column)))
		return rows.IntegerOf(n).If(isKnown)
	}
}

func yearOf(j *judge.Judged) rows.Value {
	date := j.Played.Date()
	year, isKnown := record.ParseInt([]byte(date[:min(len(date), len("2006"))]))
	return rows.IntegerOf(year).If(isKnown)
}

func timeControlOf(j *judge.Judged) record.TimeControl {
	return record.ParseTimeControl(j.Played.Tags.Get("TimeControl"))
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
