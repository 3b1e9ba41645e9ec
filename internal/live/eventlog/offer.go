package eventlog

import (
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/ruling"
)

// A Change is what a correction does to a later step.
type Change struct {
	Seq  int  `json:"seq"`
	Fate Fate `json:"fate"`
	// Event and Text are the step as it now is, unless it is gone.
	Event string `json:"event,omitempty"`
	Text  string `json:"text,omitempty"`

	// was is the step's old text, and why the game's refusal of a dropped step.
	was string
	why error
}

// A Fate is a kind of change.
type Fate string

// Only Altered and Dropped change what was played, and need agreement.
const (
	Respelled Fate = "respelled" // the same move, now made from another square
	Restated  Fate = "restated"  // an ace or a fault becomes a plain rally, to keep its winner
	Moved     Fate = "moved"     // a choice of server goes with its game
	Lapsed    Fate = "lapsed"    // a choice, or a first fault, has no place left
	Altered   Fate = "altered"   // a move is now another piece's, or the other side's
	Dropped   Fate = "dropped"   // it cannot be played
)

// Offer adds an event as a person gives it: play, undo, correct:SEQ:EVENT,
// insert:SEQ:EVENT or remove:SEQ. After a correction each later rally keeps its
// winner, and each later move reads as it did; one that cannot have this is
// refused unless forced. A refusal is a *ruling.Fault, and changes nothing.
func (l *Log) Offer(event string, force bool) (kept string, changes []Change, err error) {
	if !Amends(event) || isUndo(event) {
		kept, err = l.Append(event)
		return kept, nil, err
	}
	asked, changes, err := l.try(event)
	if err == nil && !force {
		err = objection(changes)
	}
	if err == nil {
		kept, err = l.Append(l.spell(asked, changes))
	}
	if err != nil {
		l.goBack()
		return "", nil, placed(err, l.seq+1, event)
	}
	return kept, changes, nil
}

// A carrier plays later steps again so that they keep their meaning.
type carrier interface {
	// takeBack notes what the latest step means, and undoes it.
	takeBack()
	// prepare is called just before the correction's own step is played.
	prepare(event string)
	// replay plays the steps that were taken back.
	replay() []Change
}

// try plays on the game the line that a correction would leave. It does not change the chain.
func (l *Log) try(correction string) (part, []Change, error) {
	asked, err := parsePart(correction)
	if err != nil {
		return part{}, nil, err
	}
	if !l.chain.stands(asked.target) {
		return part{}, nil, notStanding(asked.target)
	}
	var later carrier = &moveCarrier{log: l}
	if match, isRacket := l.game.(racketMatch); isRacket {
		later = &rallyCarrier{log: l, match: match}
	}
	for l.line[len(l.line)-1].Seq != asked.target {
		later.takeBack()
	}
	seq := asked.target
	if asked.verb == "insert" {
		seq = l.seq + 1
		later.takeBack()
	} else {
		l.pop()
	}
	if asked.verb != "remove" {
		later.prepare(strings.ToLower(asked.argument))
		asked.argument, err = l.push(Step{Seq: seq, Event: asked.argument})
		if err != nil {
			return part{}, nil, err
		}
	}
	return asked, later.replay(), nil
}

// changed describes the step just played as a change of the given kind.
func (l *Log) changed(fate Fate, was string) Change {
	step := l.line[len(l.line)-1]
	return Change{Seq: step.Seq, Fate: fate, Event: step.Event, Text: l.game.Latest().Text, was: was}
}

// objection returns an error for the first change that drops or alters a step, which needs the umpire's agreement.
func objection(changes []Change) error {
	const advice = "send it with force to accept that, and any other such change"
	for _, change := range changes {
		switch {
		case change.Fate == Dropped:
			cause := ruling.FaultOf(change.why)
			fault := ruling.Errorf(BadCorrection,
				"event %d (%s) would be dropped: %s; %s", change.Seq, change.was, cause.Message, advice)
			fault.Squares, fault.State = cause.Squares, cause.State
			return fault
		case change.Fate == Altered && change.Text == change.was:
			return ruling.Errorf(BadCorrection,
				"event %d (%s) would be the other side's move; %s", change.Seq, change.was, advice)
		case change.Fate == Altered:
			return ruling.Errorf(BadCorrection,
				"event %d (%s) would become %s; %s", change.Seq, change.was, change.Text, advice)
		}
	}
	return nil
}

// spell writes the correction that turns the chain into the line just tried.
func (l *Log) spell(asked part, changes []Change) string {
	parts, moved := []string{asked.String()}, map[int]bool{}
	for _, change := range changes {
		switch {
		case change.Fate == Moved:
			moved[change.Seq] = true
		case change.Event == "":
			parts = append(parts, part{verb: "remove", target: change.Seq}.String())
		case change.Event != l.chain[change.Seq].event:
			parts = append(parts, part{"correct", change.Seq, change.Event}.String())
		}
	}
	// Going backward, each step is put before one that is already in its place.
	next := 0
	for _, step := range slices.Backward(l.line) {
		if moved[step.Seq] {
			parts = append(parts, part{"move", step.Seq, strconv.Itoa(next)}.String())
		}
		next = step.Seq
	}
	return strings.Join(parts, partSeparator)
}
