package contract

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/referee/referee/internal/text"
)

// Brief words the right and the wrong answer for a person, and leaves out what they have in common. The caller must
// make the text safe for a terminal.
func (d Difference) Brief(expected json.RawMessage) (want, got string) {
	var legal, wants, gots, extra, repeated, missing []string
	for _, mismatch := range d.Mismatches {
		switch mismatch.Kind {
		case Extra:
			if json.Unmarshal(expected, &legal) == nil && slices.Contains(legal, mismatch.Value) {
				repeated = append(repeated, mismatch.Value)
			} else {
				extra = append(extra, mismatch.Value)
			}
		case Missing:
			missing = append(missing, mismatch.Value)
		case WrongKey:
			wants = append(wants, mismatch.Key+": "+string(keysOf(expected)[mismatch.Key]))
			gots = append(gots, mismatch.Key+": "+mismatch.Value)
		case WrongAnswer:
			return summarize(expected), summarize(json.RawMessage(mismatch.Value))
		case NoAnswer:
			return summarize(expected), "no answer"
		}
	}
	if moves := strings.Join(repeated, " "); repeated != nil {
		wants, gots = append(wants, moves+" once"), append(gots, moves+" more than once")
	}
	wants, gots = appendMoves(wants, missing, extra), appendMoves(gots, extra, missing)
	if wants == nil {
		return summarize(expected), summarize(expected)
	}
	return strings.Join(wants, ", "), strings.Join(gots, ", ")
}

// appendMoves puts the absent moves last, so that their "no" cannot seem to cover the others.
func appendMoves(parts, present, absent []string) []string {
	if present != nil {
		parts = append(parts, strings.Join(present, " "))
	}
	if absent != nil {
		parts = append(parts, "no "+strings.Join(absent, " "))
	}
	return parts
}

// summarize words an answer in short: a list by its length, and an object without what is false or null.
func summarize(answer json.RawMessage) string {
	var value any
	_ = json.Unmarshal(answer, &value) // what is not JSON is shown as it is
	switch value := value.(type) {
	case []any:
		return text.Count(len(value), "move")
	case map[string]any:
		if len(value) > 0 && keysAreMoves(value) {
			return text.Count(len(value), "move")
		}
		var parts []string
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if value[key] == true {
				parts = append(parts, key)
			} else if value[key] != false && value[key] != nil {
				parts = append(parts, key+": "+string(JSON(value[key])))
			}
		}
		if parts == nil && len(value) > 0 {
			return "all false"
		} else if parts != nil {
			return strings.Join(parts, ", ")
		}
	}
	return string(answer)
}
