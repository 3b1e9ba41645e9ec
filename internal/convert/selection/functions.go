package selection

import (
	"cmp"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/conf"

	"github.com/referee/referee/internal/record"
)

// This file has the functions that expressions can call beside Expr's own. Each takes null for any argument.

// Only a rewritten tree calls these. A user cannot, since the names have a space.
const (
	compareCellsName = "compare cells"
	compareDatesName = "compare dates"
)

// newConfig tells Expr of the functions, and of the names with a value of each one's type.
func newConfig(names map[string]any) *conf.Config {
	config := conf.New(names)
	for _, option := range []expr.Option{
		expr.Function("named", ofTwoTexts(named), new(func(string, string) bool)),
		expr.Function("number", number, new(func(any) float64)),
		expr.Function(compareCellsName, ofTwoTexts(compareCells)),
		expr.Function(compareDatesName, ofTwoTexts(compareDates)),
	} {
		option(config)
	}
	return config
}

// ofTwoTexts gives a function "" for null.
func ofTwoTexts(function func(a, b string) any) func(...any) (any, error) {
	return func(arguments ...any) (any, error) {
		a, _ := arguments[0].(string)
		b, _ := arguments[1].(string)
		return function(a, b), nil
	}
}

func named(written, name string) any { return record.ParseName(written).MayBe(record.ParseName(name)) }

// number gives null for text that is no number.
func number(arguments ...any) (any, error) {
	value := fromExpr(arguments[0])
	x, isNumber := value.Number()
	if !isNumber {
		x, isNumber = record.ParseNumber(value.String())
	}
	if !isNumber {
		return nil, nil //nolint:nilnil // null is a value
	}
	return x, nil
}

func compareCells(a, b string) any {
	if a == "" || b == "" {
		return nil
	}
	x, isNumber := record.ParseNumber(a)
	if y, isAlsoNumber := record.ParseNumber(b); isNumber && isAlsoNumber {
		return cmp.Compare(x, y)
	}
	return strings.Compare(a, b)
}

// compareDates gives null if the parts that the date has are the wanted ones, but it lacks others.
func compareDates(date, wanted string) any {
	if len(date) < len(wanted) && strings.HasPrefix(wanted, date) {
		return nil
	}
	return strings.Compare(date[:min(len(date), len(wanted))], wanted)
}
