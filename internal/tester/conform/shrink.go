package conform

import "slices"

// shrinkBudget is how many inputs may be asked to shrink one failure.
const shrinkBudget = 2000

// recurs reports whether a failure happens again when a new process is asked that input alone.
func (e *examination) recurs(t *trial) bool {
	e.finishProcess()
	again := e.askAfresh(t.input)
	return again == nil || again.trouble == t.trouble && slices.Equal(again.Mismatches, t.Mismatches)
}

// shrink replaces a failure with the first smaller input that fails in the same way, until there is none. If a
// candidate is given, the subject is asked only the inputs that the candidate gets wrong.
func (e *examination) shrink(t *trial, c *candidate, sameWay func(*trial) bool) *trial {
	e.allowRestarts(min(e.Restarts, spareRestarts))
	for budget, shrunk := shrinkBudget, true; shrunk; {
		shrunk = false
		for input := range e.space.Smaller(t.input) {
			if !e.wants(e.space.Topic(input)) || c != nil && !e.isWrongOn(c, input, t.LeftOut) {
				continue
			}
			smaller := e.ask(input)
			budget--
			if smaller == nil || budget < 0 {
				return t
			}
			if sameWay(smaller) {
				t, shrunk = smaller, true
				break
			}
		}
	}
	return t
}
