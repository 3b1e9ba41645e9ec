package judge

import (
	"cmp"
	"sort"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/laws"
	"github.com/referee/referee/chess/winnable"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/play/chessgame"
	"github.com/referee/referee/ruling"
)

// WinnerCannotMate warns of a win on time, by resignation or by illegal moves that the Laws make a draw.
const WinnerCannotMate ruling.Code = "winner-cannot-mate"

// An inquiry asks who can still mate in one position, about each side once at most.
type inquiry struct {
	position chess.Position
	budget   int
	results  [2]winnable.Result
}

func (q *inquiry) about(side chess.Color) winnable.Result {
	if q.results[side].Answer == "" {
		q.results[side] = winnable.Decide(&q.position, side, q.budget)
	}
	return q.results[side]
}

// isDead asks about the other side only if the first cannot mate.
func (q *inquiry) isDead(first chess.Color) bool {
	return q.about(first).Answer == winnable.No && q.about(first.Other()).Answer == winnable.No
}

func orthodoxOf(position anychess.Position) chess.Position {
	orthodox, _ := position.Unwrap()
	return *orthodox
}

// judgeDeeply holds the record that has just been replayed to the Laws that turn on whether
// a side can still mate. It returns no detail for a variant, or if the verdict is to be brief.
func judgeDeeply(r *replay.Replayer, options Options) *chessgame.Winnable {
	v := &r.Verdict
	if _, other := r.Game.Position().Unwrap(); other != nil {
		ruled := laws.Rule(other, v.Declared, nil)
		if v.Valid && !v.Outcome.Over() && ruled.Outcome != v.Declared {
			fault := ruling.Warningf(WinnerCannotMate, "the result is %s, but the game is %s", r.Score, ruled.Note)
			r.ReportAtResult(*fault)
		}
		return nil
	}
	q := inquiry{position: orthodoxOf(r.Game.Position()), budget: cmp.Or(options.Budget, winnable.DefaultBudget)}
	if reason := v.Outcome.Reason; reason == chess.FivefoldRepetition || reason == chess.SeventyFiveMoves {
		ended := winnable.Result{Answer: winnable.No, Reason: winnable.Ended}
		q.results = [2]winnable.Result{ended, ended}
	}
	if !v.Outcome.Over() {
		winner := chess.ColorOf(v.Declared.Winner)
		if q.isDead(winner) {
			v.Outcome = ruling.Drawn(winnable.DeadPosition)
			reportPlayAfterDeath(r, q.budget, options.isStopped)
		}
		// The result of a game that stops at an error is about some other position.
		if v.Valid && v.Declared.Status == ruling.Won {
			checkDeclaredWin(r, &q, winner)
		}
	}
	if options.Brief {
		return nil
	}
	return &chessgame.Winnable{
		White: chessgame.ProspectOf(q.position, q.about(chess.White)),
		Black: chessgame.ProspectOf(q.position, q.about(chess.Black)),
	}
}

// howWon words the wins that need a mate.
var howWon = map[ruling.Reason]string{
	ruling.Resignation: "by resignation",
	ruling.Timeout:     "on time",
	ruling.Infraction:  "by an infraction such as illegal moves",
}

func checkDeclaredWin(r *replay.Replayer, q *inquiry, winner chess.Color) {
	name, how := chessgame.PlayerNames[winner], howWon[r.Verdict.Declared.Reason]
	search := func(_ *chess.Position, side chess.Color) winnable.Result { return q.about(side) }
	var fault *ruling.Fault
	switch ruled := laws.Rule(&q.position, r.Verdict.Declared, search); {
	case ruled.Outcome.Status == ruling.Draw:
		const drawn = "%s wins %s but could never mate, so the game is drawn under today's laws: %s"
		fault = ruling.Warningf(WinnerCannotMate, drawn, name, how, q.about(winner).Reason.Explain())
	case ruled.Note != "":
		const open = "%s wins %s, and whether %[1]s could still mate is not decided within the budget of %[3]d nodes"
		fault = ruling.Warningf(ruling.LimitExceeded, open, name, how, q.budget)
	case r.Verdict.Outcome.Over():
		const dead = "the result is %s, but the game is drawn under today's laws (%s)"
		fault = ruling.Warningf(ruling.ResultMismatch, dead, r.Score, winnable.DeadPosition)
	default:
		return
	}
	fault.State = q.position.FEN()
	r.ReportAtResult(*fault)
}

// reportPlayAfterDeath finds the first dead position of a game that ends in one.
// All that follows a dead position is dead, so halving finds it.
func reportPlayAfterDeath(r *replay.Replayer, budget int, isStopped func() bool) {
	isDeadAt := func(plies int) bool {
		q := inquiry{position: orthodoxOf(r.Game.PositionAt(plies)), budget: budget}
		return !isStopped() && q.isDead(chess.White)
	}
	last := r.Game.Plies() - 1
	if last < 0 || !isDeadAt(last) {
		return
	}
	first := sort.Search(last, isDeadAt)
	position := r.Game.PositionAt(first)
	const playedOn = "play goes on after the game is drawn under today's laws (%s)"
	fault := ruling.Warningf(ruling.GameOver, playedOn, winnable.DeadPosition)
	fault.Event, fault.State = first+1, position.FEN()
	r.ReportAtMove(*fault, first)
}
