package columns

import (
	"strconv"

	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write/rows"
	"github.com/referee/referee/racket"
)

// Events are the columns of the events table, after source and record. Those of another family are null.
var Events = []rows.Column{
	{Name: "event", Type: rows.Integer, Required: true}, {Name: "side", Type: rows.Notation, Required: true}, {Name: "play", Type: rows.Notation, Required: true}, {Name: "state", Type: rows.Notation, Required: true},
	{Name: "uci", Type: rows.Notation}, {Name: "clock", Type: rows.Number}, {Name: "eval", Type: rows.Integer}, {Name: "mate", Type: rows.Integer},
	{Name: "server", Type: rows.Notation}, {Name: "break_point", Type: rows.Boolean}, {Name: "set_point", Type: rows.Boolean}, {Name: "match_point", Type: rows.Boolean},
}

// fourNulls fills the columns of chess, or those of the racket sports.
const fourNulls = "\xff\xff\xff\xff"

// AppendEvents adds a row for each move or rally of a record.
func AppendEvents(dst []byte, j *judge.Judged) []byte {
	switch steps := j.Played.Steps.(type) {
	case nil:
		return dst
	case *movetext.Game:
		return appendMoves(dst, steps, j.Played.Tags)
	case *racketgame.Steps:
		return appendRallies(dst, steps)
	default:
		for i := range steps.Len() {
			dst = append(appendStep(dst, steps, i), fourNulls+fourNulls...)
		}
		return dst
	}
}

func appendNumber(dst []byte, n int) []byte {
	return append(strconv.AppendInt(dst, int64(n), 10), rows.End)
}

func appendStep(dst []byte, steps play.Steps, i int) []byte {
	dst = append(append(appendNumber(dst, i+1), steps.Side(i)...), rows.End)
	dst = append(steps.AppendStep(dst, i), rows.End)
	return append(steps.AppendState(dst, i+1), rows.End)
}

func appendMoves(dst []byte, game *movetext.Game, tags record.Tags) []byte {
	for i, reading := range game.Readings(tags) {
		dst = append(game.AppendUCI(appendStep(dst, game, i), i), rows.End)
		if reading.HasClock {
			dst = strconv.AppendFloat(dst, float64(reading.Clock.Milliseconds())/1000, 'f', -1, 64)
		}
		dst = append(dst, rows.End)
		switch {
		case !reading.HasEval:
			dst = append(dst, rows.End, rows.End)
		case reading.Eval.Mate != 0:
			dst = appendNumber(append(dst, rows.End), reading.Eval.Mate)
		default:
			dst = append(appendNumber(dst, reading.Eval.Centipawns), rows.End)
		}
		dst = append(dst, fourNulls...)
	}
	return dst
}

// appendRallies leaves out the events that nobody wins, such as a let, a choice of server or a retirement.
func appendRallies(dst []byte, steps *racketgame.Steps) []byte {
	rallies := 0
	for i := range steps.Len() {
		side, before, after := string(steps.Side(i)), steps.At(i).Before, steps.At(i).After
		if side == "" || after.Over() && after.Outcome().Reason != racket.Completed {
			continue
		}
		rallies++
		stake := max(before.AtStake(racket.A), before.AtStake(racket.B))
		isSetPoint := stake >= racket.SetWon || stake == racket.GameWon && !before.Format().Sport().HasSets()
		dst = append(rows.Append(appendNumber(dst, rallies), side, side, after.Score()), fourNulls...)
		dst = rows.Append(dst, string(before.Server().Ruling()), strconv.FormatBool(before.BreakPoint()), strconv.FormatBool(isSetPoint), strconv.FormatBool(stake == racket.MatchWon))
	}
	return dst
}
