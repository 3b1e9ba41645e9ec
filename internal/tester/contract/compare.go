package contract

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// A Mismatch is one way in which an answer differs from the right one.
type Mismatch struct {
	Kind MismatchKind
	// Key is the key of an object whose value is wrong.
	Key string
	// Value is the move that is extra or missing, or else the wrong value in JSON.
	Value string
}

// A MismatchKind says what is wrong.
type MismatchKind uint8

// The kinds of mismatch.
const (
	WrongAnswer MismatchKind = iota
	WrongKey
	Extra
	Missing
	// NoAnswer is an error or a crash in place of an answer.
	NoAnswer
)

// A Difference is how an answer stands to the right one. The answer passes if there is no mismatch.
type Difference struct {
	Mismatches []Mismatch
	// LeftOut has the keys of the right answer that were not given, and so not compared.
	LeftOut []string
}

// Compare compares an answer with the right one. The answer is nil if there was none. A list may come in any order.
// An object may leave out keys, but must give one, and must give all if its keys are moves. A FEN is compared field
// by field. The mismatches come in a fixed order.
func Compare(expected, actual json.RawMessage) Difference {
	if slices.Equal(expected, actual) {
		return Difference{}
	}
	var want, got any
	if json.Unmarshal(expected, &want) != nil || json.Unmarshal(actual, &got) != nil {
		return Difference{Mismatches: []Mismatch{{Kind: NoAnswer}}}
	}
	switch want := want.(type) {
	case []any:
		if got, ok := got.([]any); ok {
			return compareLists(want, got)
		}
	case map[string]any:
		got, isObject := got.(map[string]any)
		if isObject && keysAreMoves(want) {
			return compareMoveTexts(want, got)
		}
		if difference := compareObjects(want, got); len(difference.LeftOut) < len(want) {
			return difference
		}
	default:
		if fields, given := fenFields(want), fenFields(got); areComparable(fields, given) {
			return compareObjects(fields, given)
		}
		if reflect.DeepEqual(want, got) {
			return Difference{}
		}
	}
	return Difference{Mismatches: []Mismatch{{Kind: WrongAnswer, Value: string(JSON(got))}}}
}

// areComparable reports whether both values are FENs, and the given one is whole or stops before its counters.
func areComparable(want, got map[string]any) bool {
	return want != nil && got != nil && (len(got) == len(want) || len(got) <= 4)
}

// IsRight reports whether the wrong value of a mismatch would be right in another answer.
func IsRight(expected json.RawMessage, m Mismatch) bool {
	if m.Kind == WrongKey {
		return string(keysOf(expected)[m.Key]) == m.Value
	}
	return string(expected) == m.Value
}

// keysOf returns the keys of an object, or the fields of a FEN. It is nil for any other answer.
func keysOf(answer json.RawMessage) (keys map[string]json.RawMessage) {
	if json.Unmarshal(answer, &keys) != nil {
		_ = json.Unmarshal(JSON(fenFields(Plain(answer))), &keys) // it was just encoded
	}
	return keys
}

// compareLists compares two lists in any order. The second copy of a move that is listed twice is extra.
func compareLists(want, got []any) (d Difference) {
	surplus := map[string]int{}
	for _, item := range got {
		surplus[Plain(JSON(item))]++
	}
	for _, item := range want {
		surplus[Plain(JSON(item))]--
	}
	for _, item := range slices.Sorted(maps.Keys(surplus)) {
		if surplus[item] > 0 {
			d.Mismatches = append(d.Mismatches, Mismatch{Kind: Extra, Value: item})
		} else if surplus[item] < 0 {
			d.Mismatches = append(d.Mismatches, Mismatch{Kind: Missing, Value: item})
		}
	}
	return d
}

func compareObjects(want, got map[string]any) (d Difference) {
	for _, key := range slices.Sorted(maps.Keys(want)) {
		if value, given := got[key]; !given {
			d.LeftOut = append(d.LeftOut, key)
		} else if !reflect.DeepEqual(want[key], value) {
			d.Mismatches = append(d.Mismatches, Mismatch{Kind: WrongKey, Key: key, Value: string(JSON(value))})
		}
	}
	return d
}

// keysAreMoves tells the answer of chess-san from the other objects, whose keys name no square.
func keysAreMoves(object map[string]any) bool {
	for key := range object {
		return strings.ContainsAny(key, "12345678")
	}
	return true
}

func compareMoveTexts(want, got map[string]any) Difference {
	moves := func(object map[string]any) (keys []any) {
		for key := range object {
			keys = append(keys, key)
		}
		return keys
	}
	inLists := compareLists(moves(want), moves(got)).Mismatches
	return Difference{Mismatches: append(inLists, compareObjects(want, got).Mismatches...)}
}

// fenFields names the fields of a FEN, and is nil for any other value. Three-check has a seventh field.
// A FEN may also stop after its placement, or before its two counters.
func fenFields(value any) map[string]any {
	fen, _ := value.(string)
	names := []string{
		"placement", "side to move", "castling rights", "en passant square", "halfmove clock", "move number",
	}
	parts := strings.Split(fen, " ")
	if len(parts) == 7 {
		names = slices.Insert(names, 4, "count of checks")
	}
	if !slices.Contains([]int{1, 4, 6, 7}, len(parts)) || !strings.Contains(parts[0], "/") {
		return nil
	}
	fields := map[string]any{}
	for i, part := range parts {
		fields[names[i]] = part
	}
	return fields
}
