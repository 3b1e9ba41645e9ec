package variant

import (
	"cmp"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// In racingKings the first king to reach the eighth rank wins, and nobody may give
// check. If White's arrives first, Black has one move in which to arrive and draw.
type racingKings struct{ orthodox }

const raceStart = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - -"

func (r racingKings) features() features {
	f := r.orthodox.features()
	f.castling = false
	return f
}

func (r racingKings) validate(p *Position) (fault *ruling.Fault) {
	if checkers := p.checkers(p.turn); checkers != 0 {
		fault = refusal(ruling.BadPosition, "%s is in check from %s, and Racing Kings has no check", players[p.turn],
			p.name(checkers))
	}
	return cmp.Or(r.orthodox.validate(p), p.needNoPawnOn(p.Occupied()), fault)
}

func (r racingKings) allows(before, after *Position, m Move) bool {
	return r.orthodox.allows(before, after, m) && !after.IsCheck()
}

func (r racingKings) explain(before, after *Position, m Move) *ruling.Fault {
	if !r.orthodox.allows(before, after, m) {
		return nil
	}
	return refusal(GivesCheck, "nobody may give check, and %s would attack %s",
		after.name(after.checkers(after.turn)), after.name(after.Pieces(after.turn, chess.King)))
}

func (racingKings) ending(p *Position) (ruling.Side, ruling.Reason) {
	switch arrived := p.byRole[chess.King] & rank8; {
	case arrived == 0:
		return "", ""
	case arrived.Count() == 2:
		return "", GoalReached
	case p.turn == chess.Black && arrived&p.byColor[chess.White] != 0 && p.canReachGoal():
		return "", ""
	default:
		return p.PieceAt(arrived.First()).Color().Side(), GoalReached
	}
}

func (p *Position) canReachGoal() bool {
	king := p.Pieces(p.turn, chess.King).First()
	for to := range (p.reach(king) & rank8).All() {
		if p.try(chess.MoveOf(king, to, chess.NoRole), new(Position)) {
			return true
		}
	}
	return false
}
