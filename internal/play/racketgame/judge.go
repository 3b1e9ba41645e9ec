package racketgame

import (
	"strconv"

	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// Judge rules on a whole record.
func (Family) Judge(record record.Record, brief, keep bool) (ruling.Verdict, play.Steps) {
	verdict := ruling.NewVerdict(record.Game)
	sport, _ := racket.SportNamed(record.Game)
	g, err := Start(sport, record)
	if err != nil {
		verdict.Add(ruling.FaultOf(err))
		return verdict, nil
	}
	if keep {
		g.steps = []Step{}
	}
	if fault := g.Replay(record.Play); fault != nil {
		verdict.Add(*fault)
	}
	verdict.Events, verdict.Outcome = len(g.marks), g.Outcome()
	play.Declare(&verdict, record.Declared)
	if !brief || len(verdict.Faults) > 0 {
		verdict.State, verdict.Detail = g.now.match.Score(), g.Detail(record.Players)
	}
	if !keep {
		return verdict, nil
	}
	return verdict, NewSteps(g.steps, &g.now.match, nil)
}

// Replay applies a record's play. It stops with an error at an event that is refused,
// and with a warning at one that follows the end of the match.
func (g *Game) Replay(play string) *ruling.Fault {
	match := &g.now.match
	for events := racket.NewScanner(play); events.Scan(); {
		if match.Over() {
			return new(playAfterTheEnd(match, events, len(g.marks)+1))
		}
		event, err := events.Event()
		if err == nil {
			err = g.Apply(event)
		}
		if err != nil {
			return new(placed(ruling.FaultOf(err), match, events, len(g.marks)+1))
		}
	}
	return nil
}

func placed(fault ruling.Fault, match *racket.Match, events *racket.Scanner, nth int) ruling.Fault {
	fault.Column, fault.Event, fault.Text, fault.State = events.Column(), nth, events.Text(), match.Score()
	return fault
}

// playAfterTheEnd is the one warning for the scanner's event and all that follow it.
func playAfterTheEnd(match *racket.Match, events *racket.Scanner, nth int) ruling.Fault {
	ignored, rest := 1, *events
	for rest.Scan() {
		ignored++
	}
	return placed(RalliesAfterTheEnd(match, ignored), match, events, nth)
}

// RalliesAfterTheEnd returns the warning for rallies that follow a finished match.
func RalliesAfterTheEnd(match *racket.Match, ignored int) ruling.Fault {
	rest := "the rally after it is"
	if ignored != 1 {
		rest = "the " + strconv.Itoa(ignored) + " rallies after it are"
	}
	return *ruling.Warningf(ruling.GameOver, "the match ended at %s, so %s ignored", match.Score(), rest)
}
