package selection

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/write/rows"
)

// A Table is the columns that were chosen for rows of games or of events. It is safe to use from many goroutines.
type Table struct {
	scope  *columns.Scope
	fields []field
	events sync.Pool
}

// A field is a column of a table. If it has an expression, the Column has only a name and a type.
type field struct {
	columns.Column
	expression *Expression
	// written is what gives its values, as the user wrote that.
	written string
}

// namedItem matches NAME=EXPR, but not an expression such as rating1==rating2.
var namedItem = lazy.Regexp(`(?s)^([\pL\pN_]+)\s*=([^=].*)$`)

// NewTable reads a list such as "id,event,margin=rating1-rating2". An empty one gives the default columns.
func NewTable(list string, scope *columns.Scope) (*Table, error) {
	t := &Table{scope: scope, events: sync.Pool{New: func() any { return new(columns.Events) }}}
	for _, item := range SplitList(cmp.Or(list, scope.Default)) {
		f, err := newField(item, scope)
		if err != nil {
			return nil, err
		}
		if t.has(f.Name) {
			return nil, fmt.Errorf("two columns are called %s: give one another name, as in other=%s",
				f.Name, f.written)
		}
		f.Repeats = scope.OfEvents && f.isOfGame()
		t.fields = append(t.fields, f)
	}
	return t, nil
}

func newField(item string, scope *columns.Scope) (f field, err error) {
	name, written := item, item
	parts := namedItem().FindStringSubmatch(item)
	if parts != nil {
		name, written = parts[1], strings.TrimSpace(parts[2])
	}
	column, isKnown := scope.Named(written)
	_, isOfEvents := columns.OfEvents.Named(written)
	switch isWord := !strings.ContainsFunc(written, isOperator); {
	case isKnown && isWord:
		f.Column = column
	case isOfEvents && isWord:
		return f, fmt.Errorf("%s is a column of events, so it needs --rows events", written)
	case parts == nil && isWord:
		return f, fmt.Errorf("there is no column called %q\nthe columns are %s", written, scope.Names())
	case parts == nil:
		return f, fmt.Errorf("an expression needs a name, as in name=%s", written)
	default:
		f.expression, f.Type, err = newTypedExpression(written, scope)
	}
	f.Name, f.written = name, written
	return f, err
}

func isOperator(r rune) bool { return strings.ContainsRune(` +-*/%^<>=!?:&|()[]{}"'`+"`", r) }

// newTypedExpression also settles the type of a column, which a writer must know before any value.
func newTypedExpression(written string, scope *columns.Scope) (*Expression, rows.Type, error) {
	tree, kind, err := parse(written, scope)
	if err != nil {
		return nil, 0, err
	}
	e, err := compile(orNull(tree), scope)
	if err != nil {
		return nil, 0, err
	}
	types := map[reflect.Kind]rows.Type{
		reflect.String: rows.Text, reflect.Int: rows.Integer, reflect.Float64: rows.Number, reflect.Bool: rows.Boolean,
	}
	if known, ok := types[kind]; ok {
		return e, known, nil
	}
	// Expr cannot tell the type of such an expression as "clock ?? 0", so it is tried on examples.
	m := e.machines.Get().(*machine)
	for _, column := range e.columns {
		m.values = append(m.values, examples[column.Type])
	}
	example, _ := e.answer(m) // an error leaves null, and so text
	if _, isNumber := example.Number(); isNumber {
		return e, rows.Number, nil
	}
	return e, cmp.Or(example.Type(), rows.Text), nil
}

func (f *field) need() columns.Need { return max(f.Need, f.expression.Need()) }

func (f *field) isOfGame() bool {
	if f.expression == nil {
		return f.OfGame != nil
	}
	return !slices.ContainsFunc(f.expression.columns, func(column columns.Column) bool { return column.OfGame == nil })
}

// has reports whether a column has a name. Letter case does not count, as it does not in SQL.
func (t *Table) has(name string) bool {
	return slices.ContainsFunc(t.fields, func(f field) bool { return strings.EqualFold(f.Name, name) })
}

// Partition names the column that a dataset's folders stand for, given the expression that splits it. A column
// with the same values gives its name, and is left out of the table, since readers take it from the folders.
func (t *Table) Partition(written string) (name string, err error) {
	written = strings.TrimSpace(written)
	if name = strings.TrimPrefix(written, "tags."); !partitionName().MatchString(name) {
		name = "part"
	}
	if i := slices.IndexFunc(t.fields, func(f field) bool { return f.written == written && f.isOfGame() }); i >= 0 {
		if partitionName().MatchString(t.fields[i].Name) {
			name = t.fields[i].Name
		}
		t.fields = slices.Delete(t.fields, i, i+1)
	}
	if len(t.fields) == 0 {
		return "", errors.New("the files need a column besides that of --split-by, which their folders hold")
	}
	for t.has(name) {
		name = "part_" + name
	}
	return name, nil
}

// partitionName refuses a leading underscore, since readers pass over a folder that has one.
var partitionName = lazy.Regexp(`^\pL[\pL\pN_]*$`)

// Columns are for the table's writer.
func (t *Table) Columns() (all []rows.Column) {
	for _, f := range t.fields {
		all = append(all, f.Column.Column)
	}
	return all
}

// Need says how much of a record the columns look at. The table may be nil.
func (t *Table) Need() (need columns.Need) {
	for i := 0; t != nil && i < len(t.fields); i++ {
		need = max(need, t.fields[i].need())
	}
	return need
}

// Names reports whether an expression names a column. The table may be nil.
func (t *Table) Names(column string) bool {
	return t != nil && slices.ContainsFunc(t.fields, func(f field) bool { return f.expression.Names(column) })
}

// AppendRows adds a record's rows as a chunk, or nothing if it has none.
func (t *Table) AppendRows(dst []byte, j *judge.Judged) (_ []byte, err error) {
	events := t.events.Get().(*columns.Events)
	defer t.events.Put(events)
	if t.scope.OfEvents {
		events.Reset(j)
	} else {
		events.Judged, events.Count = j, 1
	}
	if events.Count == 0 {
		return dst, nil
	}
	dst = rows.StartChunk(dst, events.Count)
	for i := range t.fields {
		if f := &t.fields[i]; f.expression != nil {
			if dst, err = f.appendResults(dst, events); err != nil {
				return dst, fmt.Errorf("the column %s cannot be worked out for this record: %w", f.Name, err)
			}
		} else if f.Place == nil {
			dst = f.Append(dst, events)
		}
	}
	return dst, nil
}

// KeepSource returns the chunk of a record that has been merged with its copies, and so no longer knows its source.
// What only the source says is taken from the chunk that the record had before.
func (t *Table) KeepSource(merged, before []byte) []byte {
	count, merged := rows.CutCount(merged)
	countBefore, before := rows.CutCount(before)
	if count == 0 {
		return nil
	}
	chunk := rows.StartChunk(nil, count)
	for _, f := range t.fields {
		if f.Place != nil {
			continue
		}
		vector := nextVector(&merged)
		if count == countBefore {
			if own := nextVector(&before); f.need() == columns.Source {
				vector = own
			}
		}
		chunk = append(chunk, vector...)
	}
	return chunk
}

// nextVector takes the bytes of the first vector off some others.
func nextVector(vectors *[]byte) []byte {
	all := *vectors
	_, *vectors = rows.CutVector(all, 0)
	return all[:len(all)-len(*vectors)]
}

// appendResults adds the vector of an expression.
func (f *field) appendResults(dst []byte, events *columns.Events) (_ []byte, err error) {
	e := f.expression
	m := e.machines.Get().(*machine)
	defer e.machines.Put(m)
	m.vectors, m.encoded = m.vectors[:0], m.encoded[:0]
	for _, column := range e.columns {
		start := len(m.encoded)
		m.encoded = column.Append(m.encoded, events)
		vector, _ := rows.CutVector(m.encoded[start:], column.Type)
		m.vectors = append(m.vectors, vector)
	}
	count := events.Count
	if f.Repeats {
		count = 1
	}
	dst = rows.AppendValues(dst, count, func(int) rows.Value {
		m.values = m.values[:0]
		for i := range m.vectors {
			m.values = append(m.values, m.vectors[i].Next())
		}
		result, failure := e.answer(m)
		result, misfit := fit(result, f.Type)
		err = cmp.Or(err, failure, misfit)
		return result
	})
	return dst, err
}

// fit gives a value its column's type, unless that would change it.
func fit(value rows.Value, kind rows.Type) (rows.Value, error) {
	switch number, isNumber := value.Number(); {
	case value.Type() == kind || value == rows.Value{}:
		return value, nil
	case kind == rows.Text:
		return rows.TextOf(value.String()), nil
	case kind == rows.Number && isNumber:
		return rows.NumberOf(number), nil
	case kind == rows.Integer && isNumber && number == math.Trunc(number) && math.Abs(number) < math.MaxInt64:
		return rows.IntegerOf(int(number)), nil
	default:
		const misfit = "its type is %s, and %q is not of that type: put the expression in float() or string()"
		return rows.Value{}, fmt.Errorf(misfit, kind, value)
	}
}
