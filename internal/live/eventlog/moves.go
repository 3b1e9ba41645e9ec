package eventlog

import (
	"slices"
	"strings"
)

// A moveCarrier replays a board game's moves after a correction, so that each reads as it did: Bd3 stays Bd3.
type moveCarrier struct {
	log *Log
	// later has the latest first.
	later []Moment
}

func (c *moveCarrier) takeBack() {
	played := c.log.game.Latest()
	c.later = append(c.later, Moment{c.log.pop(), played})
}

func (c *moveCarrier) prepare(string) {}

// replay plays the later moves again. One that cannot be played is dropped, with all that follow it.
func (c *moveCarrier) replay() (changes []Change) {
	var refusal error
	for _, was := range slices.Backward(c.later) {
		var fate Fate
		if refusal == nil {
			fate, refusal = c.play(was)
		}
		if refusal != nil {
			changes = append(changes, Change{Seq: was.Seq, Fate: Dropped, was: was.Text, why: refusal})
		} else if fate != "" {
			changes = append(changes, c.log.changed(fate, was.Text))
		}
	}
	return changes
}

// play tries a move by its squares and then by its notation, looking for the same move as before.
// Failing that, it accepts whichever is legal, and reports the move as altered.
func (c *moveCarrier) play(was Moment) (Fate, error) {
	var refusal error
	for _, spelling := range []string{was.Event, was.Text} {
		var kept string
		kept, refusal = c.log.push(Step{Seq: was.Seq, Event: spelling})
		switch {
		case refusal != nil:
		case !sameMove(was.Played, c.log.game.Latest()):
			c.log.pop()
		case kept == was.Event:
			return "", nil
		default:
			return Respelled, nil
		}
	}
	for _, spelling := range []string{was.Event, was.Text} {
		if _, err := c.log.push(Step{Seq: was.Seq, Event: spelling}); err == nil {
			return Altered, nil
		}
	}
	return Dropped, refusal
}

// sameMove compares two moves that are known to go to the same square or column. They are the same if the side,
// the piece and whether it captures agree. A check, or a disc's height, may differ with the position.
func sameMove(a, b Played) bool {
	return a.Side == b.Side && a.Text[0] == b.Text[0] && strings.Contains(a.Text, "x") == strings.Contains(b.Text, "x")
}
