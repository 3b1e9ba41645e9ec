package selection

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write/rows"
)

// An Expression is a condition or a value, worked out from columns. Its program sees them as the list c.
type Expression struct {
	program *vm.Program
	columns []columns.Column
	need    columns.Need
	// isValue means that it is no condition.
	isValue  bool
	machines sync.Pool
}

// compile joins conditions into one expression, and those of their parts that tags decide into another.
func compile(conditions []string) (whole, byTags *Expression, err error) {
	var all, tagged []string
	for _, condition := range conditions {
		tree, err := parseWritten(condition, expr.AsBool())
		if err != nil {
			return nil, nil, err
		}
		for _, part := range conjuncts(tree) {
			source := "(" + part.String() + ")"
			alone, err := compileAll([]string{source})
			if err != nil {
				return nil, nil, err
			}
			all = append(all, source)
			if alone.need == columns.Tags {
				tagged = append(tagged, source)
			}
		}
	}
	whole, err = compileAll(all)
	if err != nil {
		return nil, nil, err
	}
	byTags, err = compileAll(tagged)
	return whole, byTags, err
}

// parseWritten reads and checks a condition as it was written, so that an error points into the user's own text.
func parseWritten(condition string, result expr.Option) (ast.Node, error) {
	names := map[string]any{"null": nil, "named": named, "number": number, "player": func(string) bool { return false }}
	names["won"], names["lost"] = names["player"], names["player"]
	for _, column := range columns.All {
		names[column.Name] = typed("0", column.Type)
	}
	names["tags"] = map[string]string{}
	_, err := expr.Compile(condition, expr.Env(names), result, expr.Patch(visitor(readTagsAsNumbers)))
	if err != nil {
		return nil, fmt.Errorf("%w\nthe names are %s\nthe helpers are player(NAME), won(NAME), lost(NAME), named(COLUMN, NAME) and number(TEXT)", err, columns.Names())
	}
	written, err := parser.Parse(condition)
	if err != nil {
		return nil, err
	}
	// An expression is rewritten by way of its text, and Expr prints a few without brackets that they need.
	tree := written.Node
	if again, err := parser.Parse(tree.String()); err != nil || ast.Dump(again.Node) != ast.Dump(tree) {
		return nil, fmt.Errorf("this would be taken for %s: give the part in brackets a name, as in let part = a + b; part[0:1]", tree)
	}
	return tree, nil
}

// parse is for source that is printed from checked trees, and never for the user's own.
func parse(format string, parts ...any) ast.Node {
	if parts != nil {
		format = fmt.Sprintf(format, parts...)
	}
	// A part of a predicate may have a #, which is read only inside one.
	tree, err := parser.Parse("all(c, {" + format + "\n})")
	if err != nil {
		panic(err)
	}
	return tree.Node.(*ast.BuiltinNode).Arguments[1].(*ast.PredicateNode).Node
}

func conjuncts(node ast.Node) []ast.Node {
	if and, ok := node.(*ast.BinaryNode); ok && (and.Operator == "&&" || and.Operator == "and") {
		return append(conjuncts(and.Left), conjuncts(and.Right)...)
	}
	return []ast.Node{node}
}

func compileAll(conditions []string) (*Expression, error) {
	if conditions == nil {
		return nil, nil
	}
	tree, r := parse(strings.Join(conditions, " && ")), rewriter{}
	for _, pass := range []visitor{expandHelpers, readTagsAsNumbers, r.numberTags, r.numberColumns, r.ruleOnNulls} {
		ast.Walk(&tree, pass)
	}
	if r.err != nil {
		return nil, r.err
	}
	e := &Expression{columns: r.columns}
	e.machines.New = func() any { return &machine{answers: map[string]any{}} }
	for _, column := range e.columns {
		e.need = max(e.need, column.Need)
	}
	var err error
	e.program, err = expr.Compile(tree.String(), expr.Env(map[string]any{"c": []any{}}),
		expr.Function("named", func(args ...any) (any, error) { return named(textOf(args[0]), textOf(args[1])), nil }),
		expr.Function("number", func(args ...any) (any, error) { return number(textOf(args[0])), nil }),
		expr.Function("sameParts", func(args ...any) (any, error) { return sameParts(textOf(args[0]), textOf(args[1])), nil }))
	return e, err
}

// A machine runs one program, in memory that is used again. It remembers
// its answers, since ratings, dates and names come up over and over.
type machine struct {
	vm      vm.VM
	key     []byte
	answers map[string]any
	values  []string
	// tagged stands for a record of which only the tags are known.
	tagged judge.Judged
	played judge.Played
}

// A machine keeps so many answers, for values of up to so many bytes together.
const (
	mostAnswers = 16 << 10
	longestKey  = 100
)

func (e *Expression) value(j *judge.Judged) (any, error) {
	m := e.machines.Get().(*machine)
	defer e.machines.Put(m)
	return e.valueOn(m, j)
}

func (e *Expression) valueOfTags(tags record.Tags) (any, error) {
	m := e.machines.Get().(*machine)
	defer e.machines.Put(m)
	m.tagged.Played, m.played.Tags = &m.played, tags
	return e.valueOn(m, &m.tagged)
}

func (e *Expression) valueOn(m *machine, j *judge.Judged) (any, error) {
	m.values = m.values[:0]
	for i := range e.columns {
		m.values = append(m.values, e.columns[i].Value(j))
	}
	m.key = rows.Append(m.key[:0], m.values...)
	if answer, known := m.answers[string(m.key)]; known {
		return answer, nil
	}
	answer, err := e.run(&m.vm, m.values)
	if err != nil && e.isValue && slices.Contains(m.values, "") {
		answer, err = nil, nil // what is worked out from a null is null
	}
	if len(m.answers) == mostAnswers {
		clear(m.answers)
	}
	if err == nil && len(m.key) <= longestKey {
		m.answers[string(m.key)] = answer
	}
	return answer, err
}

func (e *Expression) run(machine *vm.VM, values []string) (any, error) {
	list := make([]any, len(values))
	for i, value := range values {
		list[i] = typed(value, e.columns[i].Type)
	}
	result, err := machine.Run(e.program, map[string]any{"c": list})
	if fault, ok := errors.AsType[*file.Error](err); ok {
		return nil, errors.New(fault.Message) // its place is in the rewritten text
	}
	return result, err
}

// typed gives nil for a value that is not known.
func typed(value string, kind rows.Type) any {
	switch {
	case value == "":
		return nil
	case kind == rows.Boolean:
		return value == "true"
	case kind == rows.Integer:
		n, _ := strconv.Atoi(value)
		return n
	case kind == rows.Number:
		x, _ := strconv.ParseFloat(value, 64)
		return x
	default:
		return value
	}
}

func textOf(value any) string {
	text, _ := value.(string)
	return text
}

func named(written, name string) bool {
	return record.ParseName(written).MayBe(record.ParseName(name))
}

// number gives NaN for text that is no number, which is neither more nor less than any.
func number(text string) float64 {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return x
}

// sameParts cuts a date to the parts that another has.
func sameParts(date, other string) string { return date[:min(len(date), len(other))] }
