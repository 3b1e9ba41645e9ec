package conform

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/referee/referee/internal/tester/conform/probe"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
)

// A trial is one input, and what came of asking it. Both answers are as the conventions in force write them.
type trial struct {
	input, expected json.RawMessage
	topic           probe.Topic
	response
	contract.Difference
	// counted is set if the trial is part of the test, and was not only asked to shrink or diagnose a failure.
	counted bool
	// inFollowUp is set if the trial was answered rightly, and failed only in an engine's perft or interrupted
	// search.
	inFollowUp bool
	// byConvention is set if a convention changes the right answer.
	byConvention bool
}

func (t *trial) failed() bool { return t.Mismatches != nil }
func (t *trial) passed() bool { return !t.failed() && !t.unsupported }

func (t *trial) failInFollowUp(r response) {
	t.response, t.Difference, t.inFollowUp = r, contract.Compare(t.expected, r.answer), true
}

// spareRestarts is how many restarts each step of a diagnosis may use. A contract is given up after contractHangs
// time-outs.
const (
	spareRestarts = 10
	contractHangs = 2
)

// allowRestarts sets the budget for what follows.
func (e *examination) allowRestarts(restarts int) {
	e.breakdownLimit = e.subject.breakdowns + restarts + 1
}

// exhausted says why nothing more is asked, and is empty until then.
func (e *examination) exhausted() string {
	switch {
	case e.subject.whyStopped() != "":
		return e.subject.whyStopped()
	case e.hangs >= contractHangs:
		return "it kept timing out"
	case e.subject.breakdowns >= e.breakdownLimit:
		return "it kept breaking down, past the limit of " + text.Count(e.Restarts, "restart")
	}
	return ""
}

// ask returns the trial of a legal input, asking it only once. It returns nil if it can no longer be asked.
func (e *examination) ask(input json.RawMessage) *trial {
	t := e.asked[string(input)]
	if t != nil || e.exhausted() != "" {
		return t
	}
	t = e.askAfresh(input)
	if t != nil {
		e.asked[string(input)] = t
	}
	return t
}

// askInPassing asks an input in order to shrink or diagnose a failure. An input of a topic that is not wanted is
// taken as unsupported, and is not sent.
func (e *examination) askInPassing(input json.RawMessage) *trial {
	if e.Input == nil && !e.wants(e.space.Topic(input)) {
		return &trial{input: input, response: response{unsupported: true}}
	}
	return e.ask(input)
}

func (e *examination) askAfresh(input json.RawMessage) *trial {
	expected, err := e.contract.Answer(input)
	if err != nil {
		panic(fmt.Sprintf("the input %s of %s is not legal: %v", input, e.contract.Name, err))
	}
	restated := e.conventions.RestateInput(e.contract, input)
	r, ok := e.subject.ask(e.contract, restated)
	isRefused := r.trouble == Refusal || isIllegal(r.answer) && !isIllegal(expected)
	if ok && isRefused && !slices.Equal(restated, input) {
		r, ok = e.subject.ask(e.contract, input) // it may write a move one way, and read it the other
	}
	if !ok {
		return nil
	}
	e.declare(r.conventions)
	if r.trouble == Hang {
		e.hangs++
	}
	t := &trial{input: input, topic: e.space.Topic(input), expected: e.restate(input, expected), response: r}
	t.answer, t.byConvention = e.restate(input, r.answer), string(t.expected) != string(expected)
	if !r.unsupported {
		t.Difference = contract.Compare(t.expected, t.answer)
	}
	e.lastTrial, e.lastContract = t, e.contract
	return t
}

func isIllegal(answer json.RawMessage) bool { return contract.Plain(answer) == contract.Illegal }

func (e *examination) restate(input, answer json.RawMessage) json.RawMessage {
	return e.conventions.Restate(e.contract, input, answer)
}

// mismatchesOf compares some other answer with a trial's right one. It ignores the keys that the subject left out.
func (e *examination) mismatchesOf(t *trial, answer json.RawMessage) []contract.Mismatch {
	all := contract.Compare(t.expected, e.restate(t.input, answer)).Mismatches
	return filter(all, func(m contract.Mismatch) bool { return !slices.Contains(t.LeftOut, m.Key) })
}
