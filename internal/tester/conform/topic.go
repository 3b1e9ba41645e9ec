package conform

import (
	"encoding/json"
	"slices"

	"github.com/referee/referee/internal/tester/conform/probe"
	"github.com/referee/referee/internal/tester/contract"
)

// A topic with no answer is given up after so many inputs, or so many breakdowns.
const (
	maxUnanswered = 50
	maxBreakdowns = 3
)

// A topicCount counts what came of the inputs of one kind.
type topicCount struct {
	probe.Topic
	asked, answered, breakdowns int
}

func (c *topicCount) givenUp() bool {
	return c.answered == 0 && (c.asked >= maxUnanswered || c.breakdowns >= maxBreakdowns)
}

// countOf is nil for a topic that has not come up.
func (e *examination) countOf(topic probe.Topic) *topicCount {
	for _, count := range e.topics {
		if count.Topic == topic {
			return count
		}
	}
	return nil
}

func (e *examination) countInTopic(t *trial) {
	count := e.countOf(t.topic)
	if count == nil {
		count = &topicCount{Topic: t.topic}
		e.topics = append(e.topics, count)
	}
	count.asked++
	switch {
	case t.trouble.isBreakdown():
		count.breakdowns++
		if count.answered == 0 && e.hasAnswered() {
			e.breakdownLimit++ // an unanswered topic has its own limit, so it does not use up the contract's restarts
		}
	case t.trouble == "" && !t.unsupported:
		count.answered++
	}
}

func (e *examination) hasAnswered() bool {
	return slices.ContainsFunc(e.topics, func(c *topicCount) bool { return c.answered > 0 })
}

// isOfRefusedTopic reports whether a trial's kind of input never got an answer, though some other kind did.
func (e *examination) isOfRefusedTopic(t *trial) bool {
	count := e.countOf(t.topic)
	return t.trouble != "" && count != nil && count.answered == 0 && e.hasAnswered()
}

// wants reports whether inputs of a topic are to be asked.
func (e *examination) wants(topic probe.Topic) bool {
	if count := e.countOf(topic); count != nil && count.givenUp() {
		return false
	}
	if e.Games != nil {
		return slices.Contains(e.Games, topic.Game)
	}
	return e.knowsGame(topic.Game)
}

// knowsGame reports whether the subject plays a game. For a chess variant it asks a few inputs to find out. An
// adapter that ignores "game" answers as in standard chess, or breaks down, and that is not counted as a failure.
func (e *examination) knowsGame(game string) bool {
	if knows, settled := e.variants[game]; settled {
		return knows
	}
	if isVariant := slices.Contains(probe.Variants, game); !isVariant || e.UCI || e.triedVariants[game] {
		return !isVariant || e.UCI && game == contract.Chess960 // an engine says whether it has that
	}
	e.triedVariants[game] = true
	for _, input := range probe.FirstInputs(e.contract, game) {
		t := e.ask(input)
		switch {
		case t == nil:
		case t.trouble == Hang:
			e.count(t.input)
			fallthrough
		case t.trouble.isBreakdown():
			e.breakdownLimit++
			e.variants[game] = false
			return false
		case t.passed() && !e.isAsInStandardChess(t):
			e.variants[game] = true
			return true
		}
	}
	return false
}

// isAsInStandardChess reports whether a trial has the same answer if its "game" is ignored.
func (e *examination) isAsInStandardChess(t *trial) bool {
	var input map[string]json.RawMessage
	_ = json.Unmarshal(t.input, &input) // it is a legal input of a chess contract
	delete(input, "game")
	answer, _ := e.contract.Answer(contract.JSON(input)) // it is nil if standard chess refuses the line
	isAlike := func(standard json.RawMessage) bool { return contract.Compare(standard, t.answer).Mismatches == nil }
	return isAlike(answer) || isAlike(e.restate(t.input, answer))
}

// untested names the topics that got no answer, and a whole game by its name alone.
func (e *examination) untested() (names []string) {
	for _, count := range e.topics {
		name := count.Game
		isAnswered := func(other *topicCount) bool { return other.Game == count.Game && other.answered > 0 }
		if slices.ContainsFunc(e.topics, isAnswered) {
			name = count.String()
		}
		if count.answered == 0 && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
