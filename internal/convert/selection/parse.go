package selection

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/checker"
	"github.com/expr-lang/expr/checker/nature"
	"github.com/expr-lang/expr/parser"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write/rows"
)

// This file reads an expression into Expr's tree, and gives tags, dates and players' names their meaning there.

// parse returns a tree that is ready to compile, and the kind of its result, which is reflect.Interface if it may vary.
func parse(written string, scope *columns.Scope) (ast.Node, reflect.Kind, error) {
	tree, err := parser.Parse(written)
	if err != nil {
		return nil, 0, err
	}
	walk(&tree.Node, readNames)
	walk(&tree.Node, expandHelpers)
	result, err := check(tree, scope)
	if err != nil {
		return nil, 0, err
	}
	walk(&tree.Node, compareTwoTags)
	walk(&tree.Node, func(node *ast.Node) { err = errors.Join(err, compareWithDate(node)) })
	walk(&tree.Node, nullRule{}.apply)
	// Any column may be null, so the compiler must not rely on the types that were checked.
	walk(&tree.Node, func(node *ast.Node) { (*node).SetNature(nature.Nature{}) })
	return tree.Node, result, err
}

// examples have a value of each type.
var examples = [...]rows.Value{
	rows.Text: rows.TextOf("1"), rows.Notation: rows.TextOf("1"), rows.JSON: rows.TextOf("1"),
	rows.Integer: rows.IntegerOf(1), rows.Number: rows.NumberOf(1), rows.Boolean: rows.BooleanOf(true),
}

// check finds unknown names and wrong types. Its error points into the text as it was written.
func check(tree *parser.Tree, scope *columns.Scope) (reflect.Kind, error) {
	names := map[string]any{}
	for _, column := range columnsIn(tree.Node, scope) {
		names[column.Name] = toExpr(examples[column.Type])
	}
	if ast.Find(tree.Node, func(node ast.Node) bool { return nameOf(node) == "tags" }) != nil {
		return 0, errors.New("name a tag, as in tags.ECO; tags.ECO != null asks whether a game has it")
	}
	config := newConfig(names)
	_, _ = checker.Check(tree, config) // only to learn which parts are numbers
	walk(&tree.Node, readTextAsNumbers)
	result, err := checker.Check(tree, config)
	if err != nil {
		return 0, fmt.Errorf("%w\nthe names are %s\n%s", err, scope.Names(), helpersHint)
	}
	return result.Kind(), nil
}

type visitor func(*ast.Node)

func (visit visitor) Visit(node *ast.Node) { visit(node) }

// walk visits each part of a tree after the parts within it.
func walk(tree *ast.Node, visit visitor) { ast.Walk(tree, visit) }

// nameOf returns "" for a node that is no name.
func nameOf(node ast.Node) string {
	if identifier, ok := node.(*ast.IdentifierNode); ok {
		return identifier.Value
	}
	return ""
}

func columnsIn(tree ast.Node, scope *columns.Scope) (named []columns.Column) {
	walk(&tree, func(node *ast.Node) {
		column, isKnown := scope.Named(nameOf(*node))
		if isKnown && !slices.ContainsFunc(named, func(each columns.Column) bool { return each.Name == column.Name }) {
			named = append(named, column)
		}
	})
	return named
}

// readNames reads null as Expr's nil, and makes one name of a part such as tags.ECO or fields["Serve speed"].
func readNames(node *ast.Node) {
	if nameOf(*node) == "null" {
		ast.Patch(node, &ast.NilNode{})
	}
	member, ok := (*node).(*ast.MemberNode)
	if !ok {
		return
	}
	property, isText := member.Property.(*ast.StringNode)
	if group := nameOf(member.Node); isText && (group == "tags" || group == "fields") {
		ast.Patch(node, &ast.IdentifierNode{Value: group + "." + property.Value})
	}
}

// isCell reports whether a node is a tag or a field, whose text may be a number.
func isCell(node ast.Node) bool { return strings.Contains(nameOf(node), ".") }

// helpers are the functions that stand for a longer expression.
var helpers = map[string]string{
	"player": `named(player1, NAME) || named(player2, NAME)`,
	"won":    `named(player1, NAME) && result == "1-0" || named(player2, NAME) && result == "0-1"`,
	"lost":   `named(player1, NAME) && result == "0-1" || named(player2, NAME) && result == "1-0"`,
}

const helpersHint = "the helpers are player(NAME), won(NAME), lost(NAME), named(COLUMN, NAME) and number(TEXT)"

func expandHelpers(node *ast.Node) {
	helper, ok := (*node).(*ast.CallNode)
	if !ok || helpers[nameOf(helper.Callee)] == "" || len(helper.Arguments) != 1 {
		return
	}
	longer, _ := parser.Parse(helpers[nameOf(helper.Callee)]) // they are well formed
	walk(&longer.Node, func(part *ast.Node) {
		(*part).SetLocation(helper.Location())
		if nameOf(*part) == "NAME" {
			*part = helper.Arguments[0]
		}
	})
	*node = longer.Node
}

func call(function string, arguments ...ast.Node) ast.Node {
	return &ast.CallNode{Callee: &ast.IdentifierNode{Value: function}, Arguments: arguments}
}

var (
	arithmetic = strings.Fields("- * / % ** ^ ..")
	orderings  = strings.Fields("< <= > >=")
)

// readTextAsNumbers serves a tag or a field in arithmetic or beside a number, as in tags.PlyCount > 80.
func readTextAsNumbers(node *ast.Node) {
	binary, ok := (*node).(*ast.BinaryNode)
	if !ok || !slices.Contains(arithmetic, binary.Operator) && !isNumeric(binary.Left) && !isNumeric(binary.Right) {
		return
	}
	for _, side := range []*ast.Node{&binary.Left, &binary.Right} {
		if isCell(*side) {
			ast.Patch(side, call("number", *side))
		}
	}
}

// isNumeric reports whether a node is a number or a list of them.
func isNumeric(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.ArrayNode:
		return slices.ContainsFunc(node.Nodes, isNumeric)
	case *ast.BinaryNode:
		followsItsSides := node.Operator == "+" || node.Operator == "??"
		return slices.Contains(arithmetic, node.Operator) ||
			followsItsSides && (isNumeric(node.Left) || isNumeric(node.Right))
	default:
		return node.Type().Kind() == reflect.Int || node.Type().Kind() == reflect.Float64
	}
}

// compareTwoTags orders two tags or fields as numbers if both are, and otherwise as text.
func compareTwoTags(node *ast.Node) {
	binary, ok := (*node).(*ast.BinaryNode)
	if ok && slices.Contains(orderings, binary.Operator) && isCell(binary.Left) && isCell(binary.Right) {
		binary.Left, binary.Right = call(compareCellsName, binary.Left, binary.Right), &ast.IntegerNode{}
	}
}

// compareWithDate compares the column date with a written date by the parts that both have.
func compareWithDate(node *ast.Node) error {
	binary, ok := (*node).(*ast.BinaryNode)
	if !ok || !strings.ContainsAny(binary.Operator, "<=>") {
		return nil
	}
	date, other := &binary.Left, &binary.Right
	if nameOf(*other) == "date" {
		date, other = other, date
	}
	written, isText := (*other).(*ast.StringNode)
	if !isText || nameOf(*date) != "date" {
		return nil
	}
	wanted := record.ParseDate(written.Value)
	if wanted == "" {
		return fmt.Errorf("%q is not a date: write it as 2019, 2019-05 or 2019-05-03", written.Value)
	}
	*date, *other = call(compareDatesName, *date, &ast.StringNode{Value: wanted}), &ast.IntegerNode{}
	return nil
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
