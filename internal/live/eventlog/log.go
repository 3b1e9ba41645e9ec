// Package eventlog says what a match's log means. The log only grows: an undo or
// a correction is one more event, which changes the line of play that stands.
//
// The umpire's page runs this package as WebAssembly, so it imports little.
package eventlog

import (
	"strings"

	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/ruling"
)

// The faults that only a log gives.
const (
	NothingToUndo ruling.Code = "nothing-to-undo"
	BadCorrection ruling.Code = "bad-correction"
)

// A Game is what a log needs of a game in progress.
type Game interface {
	Play(event string) (string, error)
	Undo()
	Latest() Played
}

// A Step is an event of the line of play that stands.
type Step struct {
	// Seq is the event that put the step in the line. A correction keeps it.
	Seq         int    `json:"seq"`
	Event       string `json:"event"`
	CorrectedBy int    `json:"corrected_by,omitempty"`
}

// A Log drives a game by events, which count from 1.
type Log struct {
	game  Game
	seq   int
	chain chain
	// line is what has been played on the game. It differs from the chain only during a call.
	line []Step
	// undoable are the events that have not been undone, latest last.
	undoable []undoable
	// undoneBy maps an event to the undo that took it back.
	undoneBy map[int]int
}

type undoable struct {
	seq     int
	inverse []edit
}

// New returns an empty log for a game in which nothing has been played.
func New(g Game) *Log { return &Log{game: g, chain: chain{{}}, undoneBy: map[int]int{}} }

// Seq returns the number of events in the log.
func (l *Log) Seq() int { return l.seq }

// Line returns the line of play that stands. It is valid until the log grows.
func (l *Log) Line() []Step { return l.line }

// NextUndone returns the event that an undo would take back, or 0.
func (l *Log) NextUndone() int {
	if len(l.undoable) == 0 {
		return 0
	}
	return l.undoable[len(l.undoable)-1].seq
}

// UndoneBy returns the undo that took an event back, or 0.
func (l *Log) UndoneBy(seq int) int { return l.undoneBy[seq] }

// Amends reports whether an event is an undo or a correction, rather than play.
func Amends(event string) bool {
	verb, _ := verbOf(event)
	return verb == "undo" || verb == "correct" || verb == "insert" || verb == "remove"
}

func verbOf(event string) (verb, rest string) {
	verb, rest, _ = strings.Cut(strings.TrimSpace(event), ":")
	return strings.ToLower(verb), rest
}

// RefuseAfter refuses further play, but not an undo or a correction, once a match is over. The game's
// own Play is not enough for this, since it does not look for dead positions.
func (l *Log) RefuseAfter(outcome ruling.Outcome, event string) error {
	if outcome.Over() && !Amends(event) {
		return placed(play.Over(outcome), l.seq+1, event)
	}
	return nil
}

// Restore adds stored events. It plays only the line that is left standing after them all, so its time is
// linear. If it fails, the game stands before the step at fault, and no more events may be added.
func (l *Log) Restore(events []string) error {
	var unreadable error
	for _, event := range events {
		inverse, err := l.write(event)
		if err != nil {
			unreadable = placed(err, l.seq+1, event)
			break
		}
		l.count(event, inverse)
	}
	if err := l.catchUp(); err != nil {
		return err
	}
	return unreadable
}

// Append adds play, an undo, or a correction as a log keeps it, and returns the spelling to store.
// Unlike Offer, it makes no changes to later steps beyond those that the correction names.
// A refusal is a *ruling.Fault, and changes nothing.
func (l *Log) Append(event string) (kept string, err error) {
	add := l.play
	if Amends(event) {
		add = l.amend
	}
	kept, err = add(strings.TrimSpace(event))
	if err != nil {
		return "", placed(err, l.seq+1, event)
	}
	return kept, nil
}

func placed(err error, seq int, event string) error {
	fault := ruling.FaultOf(err)
	fault.Event, fault.Text, fault.Column = seq, event, 0
	return &fault
}

func (l *Log) play(event string) (string, error) {
	kept, err := l.push(Step{Seq: l.seq + 1, Event: event})
	if err != nil {
		return "", err
	}
	inverse, _ := l.write(kept) // the chain refuses only amendments
	l.count(kept, inverse)
	return kept, nil
}

func (l *Log) amend(event string) (string, error) {
	inverse, err := l.write(event)
	if err != nil {
		return "", err
	}
	err = l.catchUp()
	if err == nil {
		err = l.checkSpelling()
	}
	if err != nil {
		l.chain.revert(inverse)
		l.goBack()
		return "", err
	}
	l.count(event, inverse)
	if isUndo(event) {
		return "undo", nil
	}
	return event, nil
}

func isUndo(event string) bool {
	verb, _ := verbOf(event)
	return verb == "undo"
}

// write applies the next event to the chain alone, and returns the edits that take it back.
func (l *Log) write(event string) ([]edit, error) {
	seq := l.seq + 1
	l.chain = append(l.chain[:seq], link{})
	switch verb, rest := verbOf(event); {
	case !Amends(event):
		return []edit{l.chain.apply(edit{seq, link{event: event, stands: true}})}, nil
	case verb != "undo":
		return l.chain.correct(seq, event)
	case rest != "":
		return nil, ruling.Errorf(ruling.Syntax,
			"undo takes back the latest event and names none: for an earlier one, write remove:SEQ")
	case len(l.undoable) == 0:
		return nil, ruling.Errorf(NothingToUndo, "there is nothing to undo")
	}
	return l.chain.revert(l.undoable[len(l.undoable)-1].inverse), nil
}

// count finishes adding an event that write has applied: it advances seq, and notes what an undo would do.
func (l *Log) count(event string, inverse []edit) {
	l.seq++
	if !isUndo(event) {
		l.undoable = append(l.undoable, undoable{l.seq, inverse})
		return
	}
	l.undoneBy[l.NextUndone()] = l.seq
	l.undoable = l.undoable[:len(l.undoable)-1]
}
