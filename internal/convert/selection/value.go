package selection

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/play/judge"
)

// NewExpression reads an expression that gives a value for each record, such as tags.ECO[0:1].
func NewExpression(written string) (*Expression, error) {
	tree, err := parseWritten(written, expr.AsAny())
	if err != nil {
		return nil, err
	}
	e, err := compileAll([]string{"(" + tree.String() + ")"})
	if err != nil {
		return nil, err
	}
	e.isValue = true
	return e, nil
}

// Need says how much of a record the expression looks at. It may be nil.
func (e *Expression) Need() columns.Need {
	if e == nil {
		return columns.Tags
	}
	return e.need
}

// Names reports whether the expression names a column. It may be nil.
func (e *Expression) Names(column string) bool {
	return e != nil && slices.ContainsFunc(e.columns, func(each columns.Column) bool { return each.Name == column })
}

// A Value is what an Expression gives for one record. The zero Value is null.
type Value struct {
	// Text spells any value.
	Text     string
	Number   float64
	IsNumber bool
}

// Of works the expression out for a record.
func (e *Expression) Of(j *judge.Judged) (Value, error) {
	result, err := e.value(j)
	switch result := result.(type) {
	case nil:
		return Value{}, err
	case string:
		return Value{Text: strings.ToValidUTF8(result, "")}, nil
	case int:
		return Value{Text: strconv.Itoa(result), Number: float64(result), IsNumber: true}, nil
	case float64:
		if math.IsNaN(result) {
			return Value{}, nil
		}
		return Value{Text: strconv.FormatFloat(result, 'f', -1, 64), Number: result, IsNumber: true}, nil
	default:
		return Value{Text: fmt.Sprint(result)}, nil
	}
}

// SplitList cuts a list at the commas that stand outside brackets and quotes.
func SplitList(list string) (items []string) {
	depth, start, quote := 0, 0, byte(0)
	for i := 0; i < len(list); i++ {
		switch c := list[i]; {
		case quote != 0 && c == '\\':
			i++
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'' || c == '`':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == ',' && depth == 0:
			items, start = append(items, strings.TrimSpace(list[start:i])), i+1
		}
	}
	return append(items, strings.TrimSpace(list[start:]))
}
