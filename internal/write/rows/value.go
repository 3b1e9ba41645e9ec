package rows

import (
	"math"
	"strconv"
	"strings"
)

// A Type is that of a column's values.
type Type uint8

// The types.
const (
	// Text comes from a user, so a spreadsheet must not take it for a formula.
	Text Type = iota + 1
	// Notation is Referee's own text, such as a move or a score. It has no quote or comma.
	Notation
	JSON
	Integer
	Number
	Boolean
)

// String gives the name that a user sees.
func (t Type) String() string {
	return [...]string{
		Text: "text", Notation: "text", JSON: "JSON", Integer: "integer", Number: "number", Boolean: "boolean",
	}[t]
}

// IsText reports whether the values are strings.
func (t Type) IsText() bool { return t <= JSON }

// A Value is one cell. The zero Value is null.
type Value struct {
	kind Type
	text string
	// bits hold an integer, a number or a boolean.
	bits uint64
}

// TextOf gives null for "". It replaces any bytes that are not UTF-8.
func TextOf(text string) Value {
	if text == "" {
		return Value{}
	}
	return Value{kind: Text, text: strings.ToValidUTF8(text, "\ufffd")}
}

// IntegerOf gives an integer.
func IntegerOf(n int) Value { return Value{kind: Integer, bits: uint64(n)} }

// NumberOf gives null for what is infinite or not a number.
func NumberOf(x float64) Value {
	switch {
	case x == 0:
		return Value{kind: Number} // never a negative zero
	case math.Abs(x) <= math.MaxFloat64:
		return Value{kind: Number, bits: math.Float64bits(x)}
	default:
		return Value{}
	}
}

// BooleanOf gives true or false.
func BooleanOf(holds bool) Value {
	if holds {
		return Value{kind: Boolean, bits: 1}
	}
	return Value{kind: Boolean}
}

// If returns the value if it is known, and otherwise null.
func (v Value) If(isKnown bool) Value {
	if isKnown {
		return v
	}
	return Value{}
}

// Type is Text for any string, and 0 for null.
func (v Value) Type() Type { return v.kind }

// Integer returns the value of an integer.
func (v Value) Integer() int { return int(v.bits) }

// Boolean returns the value of a boolean.
func (v Value) Boolean() bool { return v.bits != 0 }

// Number returns the value of a number or an integer, and reports whether it is either.
func (v Value) Number() (float64, bool) {
	if v.kind == Integer {
		return float64(v.Integer()), true
	}
	return math.Float64frombits(v.bits), v.kind == Number
}

// String spells the value. Null is "".
func (v Value) String() string {
	if v.kind == Text {
		return v.text
	}
	return string(v.appendSpelled(nil))
}

func (v Value) appendSpelled(dst []byte) []byte {
	switch v.kind {
	case Integer:
		return strconv.AppendInt(dst, int64(v.bits), 10)
	case Number:
		x := math.Float64frombits(v.bits)
		if whole := int32(x); float64(whole) == x { // as most clocks are, and far quicker to spell
			return strconv.AppendInt(dst, int64(whole), 10)
		}
		return strconv.AppendFloat(dst, x, 'f', -1, 64)
	case Boolean:
		return strconv.AppendBool(dst, v.Boolean())
	default:
		return append(dst, v.text...)
	}
}
