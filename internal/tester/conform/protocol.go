package conform

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/tester/conform/convention"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
)

// maxAnswer is twice the longest right answer. It bounds what a run remembers of each.
const maxAnswer = 16 << 10

// protocol is the dialect of adapters: one JSON object a line each way.
type protocol struct{ lastID int }

func (d *protocol) greet(*child.Process, time.Duration) error {
	d.lastID = 0
	return nil
}

func (*protocol) hangUp(p *child.Process) string { return p.HangUp("") }

func (*protocol) silenceHint() string {
	return "does it read one line at a time, and flush its output after each reply?"
}

func (d *protocol) ask(
	p *child.Process, limit time.Duration, c *contract.Contract, input json.RawMessage,
) (r response, err error) {
	d.lastID++
	request := contract.JSON(contract.Request{ID: contract.JSON(d.lastID), Contract: c.Name, Input: input})
	err = p.Exchange(limit, string(request)+"\n", func(line []byte) (done bool, err error) {
		r, err = readReply(line, d.lastID)
		return true, err
	})
	return r, err
}

// readReply reads one reply. It may have every field, as long as those that do not apply are null or false.
func readReply(line []byte, id int) (response, error) {
	var reply struct {
		ID, Error   any
		Answer      json.RawMessage
		Unsupported bool
		Conventions []string
	}
	printed := func() string { return engine.Quote(string(line)) }
	switch {
	case len(line) == 0:
		return response{}, errors.New("it printed a blank line in place of a reply")
	case json.Unmarshal(line, &reply) != nil:
		const hint = "only replies may go to standard output"
		return response{}, fmt.Errorf("it printed %s in place of a reply; %s", printed(), hint)
	case reply.ID != float64(id):
		return response{}, fmt.Errorf("it printed %s in place of the reply with the id %d", printed(), id)
	case reply.Error != nil && reply.Error != false && (reply.Error != "" || reply.Answer == nil):
		return response{trouble: Refusal, message: shortError(contract.Plain(contract.JSON(reply.Error)))}, nil
	case reply.Unsupported:
		return response{unsupported: true}, nil
	case reply.Answer == nil:
		return response{}, fmt.Errorf(`it printed %s, which has none of "answer", "unsupported" and "error"`, printed())
	case len(reply.Answer) > maxAnswer:
		return response{}, fmt.Errorf("its answer is longer than the limit of %d KiB", maxAnswer>>10)
	}
	declared, err := convention.Named(reply.Conventions)
	return response{answer: reply.Answer, conventions: declared}, err
}

// shortError shortens the error in a reply. Of a long trace it keeps the error's own line.
func shortError(message string) string {
	const longest = 300
	if len(message) > longest {
		message = cmp.Or(child.ErrorLine(message), message)
	}
	return text.Shorten(message, longest)
}
