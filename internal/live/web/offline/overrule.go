package offline

import (
	"slices"

	"github.com/referee/referee/internal/live/eventlog"
)

// amends returns the events that turn the log in q.Overrule into the wanted line: undos, until what is left
// is the start of that line, and then the rest of the line.
func (q Question) amends(wanted []eventlog.Step) (events []string, err error) {
	g, _ := q.start() // this has already succeeded once
	other := eventlog.New(g)
	if err := other.Restore(q.Overrule); err != nil {
		return nil, err
	}
	for !startsWith(wanted, other.Line()) {
		if _, err := other.Append("undo"); err != nil {
			return nil, err
		}
		events = append(events, "undo")
	}
	for _, step := range wanted[len(other.Line()):] {
		events = append(events, step.Event)
	}
	return events, nil
}

func startsWith(line, start []eventlog.Step) bool {
	sameEvent := func(a, b eventlog.Step) bool { return a.Event == b.Event }
	return len(start) <= len(line) && slices.EqualFunc(start, line[:len(start)], sameEvent)
}
