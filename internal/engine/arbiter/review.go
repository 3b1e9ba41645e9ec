package arbiter

import (
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// review plays a finished game of the chess family again, to write its moves and to find each engine's first
// illegal line. Between moves that would cost several times as much, for the engines empty the processor's caches.
func (g *engineGame) review() (moves movetext, faults []Fault, err error) {
	replayed, err := games.Start(g.start)
	if err != nil {
		return moves, nil, err
	}
	_, moves.number = countersOf(replayed.Verdict().State)
	for ply, t := range g.turns {
		var checked []string
		for info := range t.Infos() {
			isNew := len(info.PV) > len(checked) || !slices.Equal(info.PV, checked[:len(info.PV)])
			if isNew && !slices.ContainsFunc(faults, func(f Fault) bool { return f.Engine == g.start.Players[t.limits.Turn] }) {
				faults, checked = append(faults, g.checkLine(replayed, ply, info)...), info.PV
			}
		}
		if _, err := replayed.Play(t.Move); err != nil {
			return moves, nil, err
		}
		moves.add(replayed.Latest(), g.Output.comment(t))
	}
	return moves, faults, nil
}

// checkLine returns the fault of a line from a ply, if it has one. A line may go on
// after any end but mate, since engines often see such an end only a ply later.
func (g *engineGame) checkLine(on play.Game, ply int, info engine.Info) []Fault {
	played := 0
	defer func() {
		for range played {
			on.Undo()
		}
	}()
	for _, move := range info.PV {
		refusal := g.try(on, move)
		if refusal == nil {
			played++
			continue
		}
		if refusal.Code == ruling.GameOver && on.Outcome().Reason != chess.Checkmate {
			return nil
		}
		fault := g.explain(IllegalLine, on, ply, g.turns[ply].limits, info.PV[:played+1], refusal)
		fault.Said = text.Shorten(info.Text, 500)
		return []Fault{fault}
	}
	return nil
}
