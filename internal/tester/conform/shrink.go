package conform

import "slices"

// shrinkBudget is how many inputs may be asked to shrink one failure.
const shrinkBudget = 2000

// recurs asks a new process one input alone, as the command that replays it will.
func (e *examination) recurs(t *trial) bool {
	e.finishProcess()
	again := e.askAfresh(t.input)
	return again == nil || again.trouble == t.trouble && slices.Equal(again.Mismatches, t.Mismatches)
}

// shrink takes the first smaller input that fails in the same way, until none does.
// With a candidate, the subject is asked only what that gets wrong.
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
