package conform

import (
	"encoding/json"
	"slices"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/conform/probe"
	"github.com/referee/referee/internal/tester/contract"
)

// An examination is the test of one contract.
type examination struct {
	*run
	contract *contract.Contract
	space    probe.Space
	summary  *Summary
	// trials are the inputs of the test itself, in order. asked also has those that were asked to shrink or
	// diagnose.
	trials []*trial
	asked  map[string]*trial
	// topics counts the answers to each kind of input, in the order in which the kinds came up.
	topics        []*topicCount
	triedVariants map[string]bool
	// Asking stops when the subject's count of breakdowns reaches breakdownLimit.
	breakdownLimit int
	hangs          int
	// illegal counts the inputs whose right answer is "illegal", and refused those that got it.
	illegal, refused int
}

// examine asks a contract's inputs. If the answers show a new convention, it asks them again with that allowed for.
func (r *run) examine(c *contract.Contract) *examination {
	for {
		e := &examination{
			run: r, contract: c, space: probe.Of(c), summary: &Summary{Contract: c},
			asked: map[string]*trial{}, triedVariants: map[string]bool{},
		}
		inForce := len(r.conventions)
		e.allowRestarts(e.Restarts)
		e.askAll()
		e.recogniseConventions()
		if len(r.conventions) == inForce || r.subject.whyStopped() != "" {
			e.summarize()
			e.findStale()
			return e
		}
	}
}

func (e *examination) askAll() {
	generates := e.Input == nil && !e.Quick
	if generates {
		e.askSimplest()
	}
	var named []json.RawMessage
	if e.Input != nil {
		named = append(named, e.Input)
	}
	for _, known := range e.knownHere() {
		named = append(named, known.Input)
	}
	for _, input := range named {
		e.count(input)
	}
	if e.Input == nil && !e.NoFixtures {
		for _, input := range e.fixtures() {
			e.probe(input)
			named = append(named, input)
		}
	}
	if generates {
		e.generate()
	}
	if engine, ok := e.subject.dialect.(engineDialect); ok {
		engine.followUp(e, named)
	}
}

// askSimplest asks the simplest input. It comes first, to show whether a process that fails on every fixture works
// at all.
func (e *examination) askSimplest() {
	for input := range e.space.Small() {
		e.probe(input)
		return
	}
}

func (e *examination) fixtures() (inputs []json.RawMessage) {
	for _, c := range catalogue.All() {
		if c.Contract == e.contract {
			for _, fixture := range slices.Concat(c.Variants...) {
				inputs = append(inputs, fixture.Input)
			}
		}
	}
	return inputs
}

func (e *examination) generate() {
	for input := range e.space.Small() {
		e.probe(input)
		if e.summary.Stopped != "" || len(e.topics) == 1 && e.topics[0].givenUp() && e.topics[0].Detail == "" {
			break
		}
	}
	left := e.Count
	for input := range e.space.Steered(e.Seed, e.wants) {
		if left == 0 || e.summary.Stopped != "" {
			break
		}
		asked := len(e.trials)
		t := e.probe(input)
		if len(e.trials) == asked || e.countOf(t.topic).answered > 0 {
			left-- // an input of a topic that is never answered does not use up the count
		}
	}
}

// probe asks an input as part of the test. It returns nil if the input's topic is not wanted, or the test has
// stopped.
func (e *examination) probe(input json.RawMessage) *trial {
	if t := e.asked[string(input)]; t != nil && t.counted {
		return t
	}
	if e.summary.Stopped != "" || !e.wants(e.space.Topic(input)) {
		return nil
	}
	return e.count(input)
}

// count asks an input and counts it in the results, whether or not its topic is wanted. It returns nil if the test
// has stopped.
func (e *examination) count(input json.RawMessage) *trial {
	if !e.subject.responded && len(e.trials) >= maxBreakdowns {
		e.summary.Stopped = "it never replied"
	}
	if e.summary.Stopped != "" {
		return nil
	}
	t := e.ask(input)
	if t == nil {
		e.summary.Stopped = e.exhausted()
		return nil
	}
	if t.counted {
		return t
	}
	t.counted, e.trials = true, append(e.trials, t)
	e.countInTopic(t)
	if e.Progress != nil && len(e.trials)%100 == 1 {
		e.Progress(e.contract.Name, len(e.trials))
	}
	return t
}

func (e *examination) failures() []*trial { return filter(e.trials, (*trial).failed) }

func (e *examination) summarize() {
	s := e.summary
	s.Untested = e.untested()
	for _, count := range e.topics {
		if count.answered > 0 && !slices.Contains(s.Games, count.Game) {
			s.Games = append(s.Games, count.Game)
		}
	}
	if len(e.trials) > 0 {
		s.First = e.trials[0].input
	}
	for _, t := range e.trials {
		switch {
		case t.unsupported:
			s.Unsupported++
		case t.failed():
			s.Failed++
		default:
			s.Passed++
		}
		if isIllegal(t.expected) && !t.unsupported {
			e.illegal++
		}
		if isIllegal(t.expected) && t.passed() {
			e.refused++
		}
		for _, key := range t.LeftOut {
			if !slices.Contains(s.LeftOut, key) {
				s.LeftOut = append(s.LeftOut, key)
			}
		}
	}
}
