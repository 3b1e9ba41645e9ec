package conform

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
)

// A knownLine is the part of a finding that stays the same from one run to the next.
type knownLine struct {
	Contract string          `json:"contract"`
	Input    json.RawMessage `json:"input"`
	Expected json.RawMessage `json:"expected"`
	Actual   json.RawMessage `json:"actual"`
	Case     *string         `json:"case"`
	Matches  catalogue.Role  `json:"matches,omitempty"`
	Summary  string          `json:"summary"`
}

func (f *Finding) knownLine() knownLine {
	e := knownLine{
		Contract: f.Contract.Name, Input: f.Input, Expected: f.Expected, Actual: f.Actual,
		Matches: f.Role, Summary: f.Headline,
	}
	if f.Case != nil {
		e.Case = &f.Case.ID
	}
	return e
}

// A findingLine is a finding as --output jsonl writes it.
type findingLine struct {
	knownLine
	Kind     Kind     `json:"kind"`
	Count    int      `json:"count"`
	Known    bool     `json:"known"`
	Fickle   bool     `json:"fickle,omitempty"`
	Message  string   `json:"message,omitempty"`
	Stderr   string   `json:"stderr,omitempty"`
	Repair   string   `json:"repair,omitempty"`
	OnlyWhen []string `json:"only_when,omitempty"`
	Replay   string   `json:"replay"`
}

// WriteJSONLines writes a line for each finding.
func (r *Report) WriteJSONLines(out io.Writer) error {
	var lines bytes.Buffer
	for _, f := range r.Findings {
		line := findingLine{
			knownLine: f.knownLine(), Kind: f.Kind, Count: f.Count, Known: f.Known, Fickle: f.Fickle,
			Message: f.Message, Stderr: f.Stderr, Replay: r.replay(f),
		}
		if f.Pattern != nil {
			line.OnlyWhen = f.Pattern.Traits
		}
		if f.Case != nil {
			line.Repair = f.Case.Repair
		}
		lines.Write(append(contract.JSON(line), '\n'))
	}
	_, err := lines.WriteTo(out)
	return err
}
