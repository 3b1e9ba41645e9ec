package output

import (
	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

type gameLine struct {
	Type    string         `json:"type"`
	Number  int            `json:"number"`
	Players [2]string      `json:"players"`
	Result  string         `json:"result"`
	Outcome ruling.Outcome `json:"outcome"`
	Comment string         `json:"comment"`
	Plies   int            `json:"plies"`
	State   string         `json:"state"`
	Faults  []faultItem    `json:"faults"`
}

type faultItem struct {
	Kind    arbiter.FaultKind `json:"kind"`
	Engine  string            `json:"engine"`
	Message string            `json:"message"`
	Refusal *ruling.Fault     `json:"refusal,omitempty"`
	Said    string            `json:"said,omitempty"`
	Case    string            `json:"case,omitempty"`
	Replay  []string          `json:"replay,omitempty"`
	Command string            `json:"command,omitempty"`
	Stderr  string            `json:"stderr,omitempty"`
}

func (p *Printer) gameOf(r *arbiter.Result) gameLine {
	line := gameLine{
		Type: "game", Number: r.Number, Players: r.Record.Players, Result: r.Score, Outcome: r.Record.Declared,
		Comment: r.Comment, Plies: r.Plies, State: r.State, Faults: []faultItem{},
	}
	for _, f := range r.Faults {
		item := faultItem{
			Kind: f.Kind, Engine: f.Engine, Message: f.Message, Refusal: f.Refusal, Said: f.Said,
			Replay: f.Script, Command: p.replayCommand(f), Stderr: f.Stderr,
		}
		if f.Case != nil {
			item.Case = f.Case.ID
		}
		line.Faults = append(line.Faults, item)
	}
	return line
}

func jsonLine(value any) string {
	line, _ := text.AppendJSON(nil, value) // these values always encode
	return string(line) + "\n"
}
