package selection

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write/rows"
)

// An Expression is a condition or a value that is worked out from columns. It is safe to use from many goroutines.
type Expression struct {
	program *vm.Program
	// columns are those that it names. No others are computed.
	columns  []columns.Column
	machines sync.Pool
}

// NewExpression reads an expression that gives a value for each record, such as tags.ECO[0:1].
func NewExpression(written string) (*Expression, error) {
	tree, _, err := parse(written, columns.OfGames)
	if err != nil {
		return nil, err
	}
	return compile(orNull(tree), columns.OfGames)
}

// compile takes a tree that parse has given.
func compile(tree ast.Node, scope *columns.Scope) (e *Expression, err error) {
	e = &Expression{columns: columnsIn(tree, scope)}
	e.machines.New = func() any { return &machine{names: map[string]any{}, answers: map[string]rows.Value{}} }
	e.program, err = compiler.Compile(&parser.Tree{Node: tree}, newConfig(map[string]any{}))
	return e, err
}

// Need says how much of a record the expression looks at. It may be nil.
func (e *Expression) Need() columns.Need {
	if e == nil {
		return columns.Tags
	}
	return needOf(e.columns)
}

func needOf(all []columns.Column) (need columns.Need) {
	for _, column := range all {
		need = max(need, column.Need)
	}
	return need
}

// Names reports whether the expression names a column. It may be nil.
func (e *Expression) Names(column string) bool {
	return e != nil && slices.ContainsFunc(e.columns, func(each columns.Column) bool { return each.Name == column })
}

// A machine runs one program, in memory that is used again. It remembers
// its answers, since ratings, dates and names come up over and over.
type machine struct {
	vm vm.VM
	// values are those of the expression's columns, and names has them as Expr takes them.
	values  []rows.Value
	names   map[string]any
	key     []byte
	answers map[string]rows.Value
	// vectors have the columns' values for each row of a table, and encoded holds their bytes.
	vectors []rows.Vector
	encoded []byte
	// tagged stands for a record of which only the tags are known.
	tagged judge.Judged
	played judge.Played
}

// A machine keeps so many answers, for values of up to so many bytes together.
const (
	mostAnswers = 16 << 10
	longestKey  = 100
)

// Of works the expression out for a record.
func (e *Expression) Of(j *judge.Judged) (rows.Value, error) {
	m := e.machines.Get().(*machine)
	defer e.machines.Put(m)
	return e.ofGame(m, j)
}

func (e *Expression) ofTags(tags record.Tags) (rows.Value, error) {
	m := e.machines.Get().(*machine)
	defer e.machines.Put(m)
	m.tagged.Played, m.played.Tags = &m.played, tags
	return e.ofGame(m, &m.tagged)
}

func (e *Expression) ofGame(m *machine, j *judge.Judged) (rows.Value, error) {
	m.values = m.values[:0]
	for i := range e.columns {
		m.values = append(m.values, e.columns[i].OfGame(j))
	}
	return e.answer(m)
}

// answer works the expression out for the machine's values, unless it has done so before.
func (e *Expression) answer(m *machine) (rows.Value, error) {
	m.key = m.key[:0]
	for _, value := range m.values {
		m.key = appendKey(m.key, value)
	}
	if answer, isKnown := m.answers[string(m.key)]; isKnown {
		return answer, nil
	}
	for i, value := range m.values {
		m.names[e.columns[i].Name] = toExpr(value)
	}
	result, err := m.vm.Run(e.program, m.names)
	if fault, ok := errors.AsType[*file.Error](err); ok {
		return rows.Value{}, errors.New(fault.Message)
	}
	answer := fromExpr(result)
	if len(m.answers) == mostAnswers {
		clear(m.answers)
	}
	if err == nil && len(m.key) <= longestKey {
		m.answers[string(m.key)] = answer
	}
	return answer, err
}

func appendKey(key []byte, value rows.Value) []byte {
	key = append(key, byte(value.Type()))
	if value.Type() == rows.Text {
		return append(append(key, value.String()...), 0xff) // UTF-8 never has this byte
	}
	number, _ := value.Number()
	return binary.LittleEndian.AppendUint64(key, math.Float64bits(number))
}

func toExpr(value rows.Value) any {
	switch value.Type() {
	case rows.Text:
		return value.String()
	case rows.Integer:
		return value.Integer()
	case rows.Number:
		number, _ := value.Number()
		return number
	case rows.Boolean:
		return value.Boolean()
	default:
		return nil
	}
}

// fromExpr spells what no column can hold, such as a list.
func fromExpr(result any) rows.Value {
	switch result := result.(type) {
	case nil:
		return rows.Value{}
	case string:
		return rows.TextOf(result)
	case int:
		return rows.IntegerOf(result)
	case float64:
		return rows.NumberOf(result)
	case bool:
		return rows.BooleanOf(result)
	default:
		return rows.TextOf(fmt.Sprint(result))
	}
}
