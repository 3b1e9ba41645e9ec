package conform

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/referee/referee/internal/tester/contract"
)

// A Known is an entry in a file of known failures. It excuses the finding that its input is part of.
type Known struct {
	// Place is the file and line of the entry.
	Place    string          `json:"-"`
	Contract string          `json:"contract"`
	Input    json.RawMessage `json:"input"`
	// Actual, if it is there, is the wrong answer that is excused, and null for an error.
	Actual json.RawMessage `json:"actual"`
	// Case, if it is there, is the only case that is excused: a wider bug can give the same answer on Input.
	Case string `json:"case"`
}

// ReadKnown reads JSON lines, such as a run writes. Blank lines and those that start with # are passed over.
func ReadKnown(name string, file io.Reader) (entries []Known, err error) {
	lines := contract.NewLines(file)
	for number := 1; ; number++ {
		line, err := lines.Next()
		entry := Known{Place: fmt.Sprintf("%s:%d", name, number)}
		switch {
		case errors.Is(err, io.EOF):
			return entries, nil
		case err == nil && (len(line) == 0 || line[0] == '#'):
			continue
		case err == nil:
			err = entry.read(line)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Place, err)
		}
		entries = append(entries, entry)
	}
}

func (k *Known) read(line []byte) error {
	if err := json.Unmarshal(line, k); err != nil {
		return errors.New(`a known failure is one line of JSON, an object with "contract" and "input"`)
	}
	c, err := contract.Named(k.Contract)
	if err == nil {
		k.Input, err = Legal(c, k.Input)
	}
	return err
}

// Legal checks an input that comes from a user, and puts it on one line.
func Legal(c *contract.Contract, input json.RawMessage) (json.RawMessage, error) {
	if _, err := c.Answer(input); err != nil {
		return nil, err
	}
	var line bytes.Buffer
	err := json.Compact(&line, input)
	return line.Bytes(), err
}

// WriteKnown writes the file that excuses every finding that can be excused.
func (r *Report) WriteKnown(out io.Writer) error {
	var file bytes.Buffer
	for _, f := range r.Findings {
		if !f.Kind.isBreakdown() {
			file.Write(append(contract.JSON(f.knownLine()), '\n'))
		}
	}
	_, err := file.WriteTo(out)
	return err
}

func (e *examination) knownHere() []Known {
	return filter(e.Known, func(k Known) bool { return k.Contract == e.contract.Name })
}

// isKnown reports whether an entry of the file has a trial's input. If the entry also gives an answer or a case,
// those must match too.
func (e *examination) isKnown(t *trial, f *Finding) bool {
	return slices.ContainsFunc(e.Known, func(k Known) bool {
		if k.Contract != e.contract.Name || !bytes.Equal(k.Input, t.input) {
			return false
		}
		if k.Case != "" && (f.Case == nil || f.Case.ID != k.Case) {
			return false
		}
		excusesError := t.answer == nil && string(k.Actual) == "null"
		return k.Actual == nil || excusesError || slices.Equal(e.mismatchesOf(t, k.Actual), t.Mismatches)
	})
}

// findStale records the known failures that no longer fail. One that passes only through a convention is not stale,
// since that convention may not have been recognised when the file was written.
func (e *examination) findStale() {
	for _, known := range e.knownHere() {
		t := e.asked[string(known.Input)]
		passes := t != nil && !t.failed() && !t.byConvention
		wasLeftOut := t == nil && e.summary.Stopped == ""
		if passes || wasLeftOut {
			e.report.Stale = append(e.report.Stale, known)
		}
	}
}
