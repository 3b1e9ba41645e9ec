package eventlog

import "github.com/referee/referee/internal/play"

// Played is what a step did.
type Played = play.Step

// A Moment is a step of the line with what it did, for a match's history.
type Moment struct {
	Step
	Played
}

// Narrate plays a line on a game that stands at the line's start, and describes each step.
func Narrate(g Game, line []Step) ([]Moment, error) {
	moments, log := make([]Moment, len(line)), New(g)
	for i, step := range line {
		if err := log.pushKept(step); err != nil {
			return nil, err
		}
		moments[i] = Moment{step, g.Latest()}
	}
	return moments, nil
}
