package columns

import (
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write/rows"
	"github.com/referee/referee/racket"
)

// A rally is a step that has a row.
type rally struct {
	*racketgame.Step
	// index is that of the step. The others count from 1.
	index, set, game, point int
}

// appendRallies leaves out the events that nobody wins, such as a let, a choice of server or a retirement.
func appendRallies(all []rally, steps *racketgame.Steps) []rally {
	var last rally
	for i := range steps.Len() {
		step := steps.At(i)
		if step.Side == "" || step.After.Over() && step.After.Outcome().Reason != racket.Completed {
			continue
		}
		next := rally{Step: step, index: i, point: 1}
		next.set, next.game = sum(step.Before.SetsWon())+1, sum(step.Before.Games())+1
		// At the record's start and after lost rows, only the score tells how many points were played.
		// Elsewhere the rallies are counted, since one that only moves the serve does not show in the score.
		if last.Step == nil || *last.After != *step.Before {
			next.point = sum(step.Before.Points()) + 1
		}
		if next.set == last.set && next.game == last.game {
			next.point = max(next.point, last.point+1)
		}
		all, last = append(all, next), next
	}
	return all
}

func sum(pair [2]int) int { return pair[0] + pair[1] }

// rallies are the columns of the racket sports.
var rallies = []Column{
	rallyText("server", "A or B.", func(r *rally) string { return string(r.Before.Server().Ruling()) }),
	rallyFlag("break_point", "It is played at break point.", func(r *rally) bool { return r.Before.BreakPoint() }),
	rallyFlag("set_point", "At set point.", func(r *rally) bool { return setPointFor(r) != "" }),
	rallyFlag("match_point", "At match point.", func(r *rally) bool { return matchPointFor(r) != "" }),
	rallyText("break_point_for", "A or B.", breakPointFor),
	rallyText("set_point_for", "A, B or AB.", setPointFor),
	rallyText("match_point_for", "A, B or AB.", matchPointFor),
	rallyCount("set_no", "From 1. In a sport counted in points, each game is a set.",
		func(r *rally) int { return r.set }),
	rallyCount("game_no", "In the set.", func(r *rally) int { return r.game }),
	rallyCount("point_no", "In the game.", func(r *rally) int { return r.point }),
	rallyFlag("tiebreak", "It is in a tiebreak.", func(r *rally) bool { return r.Before.InTiebreak() }),
	serveFlag("ace", (*racketgame.Step).IsAce),
	serveFlag("double_fault", (*racketgame.Step).IsDoubleFault),
}

func fieldColumn(name string) Column {
	fill := func(dst []byte, e *Events) []byte {
		column := e.match.Column(name)
		return e.appendOfRallies(dst, func(r *rally) string { return text.String(e.match.Field(r.index, column)) })
	}
	return ofRallies("fields."+name, rows.Text, Source, "Any cell of its row in the source.", fill)
}

// ofRallies is null for a record of another family.
func ofRallies(name string, kind rows.Type, need Need, meaning string, fill filler) Column {
	return ofEvents(name, kind, need, meaning, func(dst []byte, e *Events) []byte {
		if e.match == nil {
			return rows.AppendRepeated(dst, rows.Value{})
		}
		return fill(dst, e)
	})
}

func (e *Events) appendOfRallies(dst []byte, textOf func(*rally) string) []byte {
	return rows.AppendTexts(dst, e.Count, func(dst []byte, row int) []byte {
		return append(dst, textOf(&e.rallies[row])...)
	})
}

func rallyText(name, meaning string, textOf func(*rally) string) Column {
	fill := func(dst []byte, e *Events) []byte { return e.appendOfRallies(dst, textOf) }
	return ofRallies(name, rows.Notation, Play, meaning, fill)
}

func rallyFlag(name, meaning string, holds func(*rally) bool) Column {
	valueAt := func(e *Events, row int) rows.Value { return rows.BooleanOf(holds(&e.rallies[row])) }
	return ofRallies(name, rows.Boolean, Play, meaning, values(valueAt))
}

func rallyCount(name, meaning string, count func(*rally) int) Column {
	valueAt := func(e *Events, row int) rows.Value { return rows.IntegerOf(count(&e.rallies[row])) }
	return ofRallies(name, rows.Integer, Play, meaning, values(valueAt))
}

func serveFlag(name string, holds func(*racketgame.Step) bool) Column {
	valueAt := func(e *Events, row int) rows.Value {
		step := e.rallies[row].Step
		return rows.BooleanOf(holds(step)).If(step.ServeKnown)
	}
	return ofRallies(name, rows.Boolean, Source, "Null unless the source says.", values(valueAt))
}

func breakPointFor(r *rally) string {
	if !r.Before.BreakPoint() {
		return ""
	}
	return string(r.Before.Server().Other().Ruling())
}

func setPointFor(r *rally) string {
	if r.Before.Format().Sport().HasSets() {
		return sidesThatCanWin(r.Before, racket.SetWon)
	}
	return sidesThatCanWin(r.Before, racket.GameWon)
}

func matchPointFor(r *rally) string { return sidesThatCanWin(r.Before, racket.MatchWon) }

// sidesThatCanWin names those that would win at least so much by the next rally.
func sidesThatCanWin(match *racket.Match, least racket.Progress) (sides string) {
	for _, side := range [...]racket.Side{racket.A, racket.B} {
		if match.AtStake(side) >= least {
			sides += string(side.Ruling())
		}
	}
	return sides
}
