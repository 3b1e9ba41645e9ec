package contract

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// JSON encodes an input, an answer or a message, on one line and with no escapes
// for HTML. It panics on a value that JSON cannot hold, which is a mistake in the code.
func JSON(value any) json.RawMessage {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(line.Bytes(), []byte("\n"))
}

// Plain returns the text of a JSON string, and any other value as it is.
func Plain(value json.RawMessage) string {
	var text string
	if bytes.HasPrefix(value, []byte(`"`)) && json.Unmarshal(value, &text) == nil {
		return text
	}
	return string(value)
}

// A shape is what an input must look like.
type shape struct {
	what, example string
	// The keys of an input that is an object. Any other is refused: a misspelt key
	// would otherwise get the answer to another question.
	required, optional []string
}

func (s shape) decode(input json.RawMessage, into any) error {
	if isAbsent(input) {
		return errors.New("there is none")
	}
	if err := json.Unmarshal(input, into); err != nil {
		return inPlainWords(err)
	}
	if s.required == nil && s.optional == nil {
		return nil
	}
	var given map[string]json.RawMessage
	if err := json.Unmarshal(input, &given); err != nil {
		return inPlainWords(err)
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(s.required, key) && !slices.Contains(s.optional, key) {
			return fmt.Errorf("this has the unknown key %q", key)
		}
	}
	for _, key := range s.required {
		if isAbsent(given[key]) {
			return fmt.Errorf("this has no %q", key)
		}
	}
	return nil
}

func isAbsent(value json.RawMessage) bool {
	value = bytes.TrimSpace(value)
	return len(value) == 0 || string(value) == "null"
}

// inPlainWords words an error of encoding/json without the names of Go's types.
func inPlainWords(err error) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return fmt.Errorf("this is not JSON: %w", err)
	case wrong.Field == "":
		return fmt.Errorf("this has a JSON %s out of place", wrong.Value)
	}
	return fmt.Errorf("this has a JSON %s out of place in %q", wrong.Value, wrong.Field)
}
