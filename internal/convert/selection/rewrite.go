package selection

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/record"
)

// This file turns an expression as it was written into one that reads only the columns
// that it names, and in which a comparison with null is false.

type visitor func(*ast.Node)

func (visit visitor) Visit(node *ast.Node) { visit(node) }

// helpers are the functions that stand for a longer expression.
var helpers = map[string]string{
	"player": `named(player1, %[1]s) || named(player2, %[1]s)`,
	"won":    `named(player1, %[1]s) && result == "1-0" || named(player2, %[1]s) && result == "0-1"`,
	"lost":   `named(player1, %[1]s) && result == "0-1" || named(player2, %[1]s) && result == "1-0"`,
}

func expandHelpers(node *ast.Node) {
	if call, ok := (*node).(*ast.CallNode); ok && helpers[call.Callee.String()] != "" {
		*node = parse(helpers[call.Callee.String()], call.Arguments[0])
	}
}

// readTagsAsNumbers serves a tag that stands beside a number, as in tags.PlyCount > 80.
func readTagsAsNumbers(node *ast.Node) {
	binary, ok := (*node).(*ast.BinaryNode)
	if !ok {
		return
	}
	for _, sides := range [][2]*ast.Node{{&binary.Left, &binary.Right}, {&binary.Right, &binary.Left}} {
		member, isMember := (*sides[0]).(*ast.MemberNode)
		if isMember && member.Node.String() == "tags" && !math.IsNaN(number((*sides[1]).String())) {
			*sides[0] = &ast.CallNode{Callee: &ast.IdentifierNode{Value: "number"}, Arguments: []ast.Node{member}}
		}
	}
}

// A rewriter puts c[0], c[1] and so on in place of the columns.
type rewriter struct {
	columns []columns.Column
	// negatable is the latest guarded comparison before whose operator a "not" may stand.
	negatable ast.Node
	err       error
}

func (r *rewriter) number(node *ast.Node, name string) {
	column, known := columns.Named(name)
	if !known {
		return
	}
	i := slices.IndexFunc(r.columns, func(each columns.Column) bool { return each.Name == name })
	if i < 0 {
		i, r.columns = len(r.columns), append(r.columns, column)
	}
	*node = &ast.IdentifierNode{Value: fmt.Sprintf("c[%d]", i)}
}

func (r *rewriter) numberTags(node *ast.Node) {
	if member, ok := (*node).(*ast.MemberNode); ok && member.Node.String() == "tags" {
		if name, isText := member.Property.(*ast.StringNode); isText {
			r.number(node, "tags."+name.Value)
		}
	}
}

func (r *rewriter) numberColumns(node *ast.Node) {
	switch name, ok := (*node).(*ast.IdentifierNode); {
	case !ok:
	case name.Value == "null":
		*node = &ast.NilNode{}
	case name.Value == "tags":
		r.err = errors.New(`name a tag, as in tags.ECO; tags.ECO != null asks whether a game has it`)
	default:
		r.number(node, name.Value)
	}
}

var (
	negatable   = strings.Fields("in contains startsWith endsWith matches")
	comparisons = append(strings.Fields("== != < <= > >="), negatable...)
)

// ruleOnNulls makes a comparison false if a value in it is null, unless it speaks of null itself.
func (r *rewriter) ruleOnNulls(node *ast.Node) {
	switch part := (*node).(type) {
	case *ast.UnaryNode: // "not in" and the like are comparisons too
		if guarded, ok := part.Node.(*ast.BinaryNode); ok && part.Operator == "not" && part.Node == r.negatable {
			*node = parse("%s && !(%s)", guarded.Left, guarded.Right)
		}
	case *ast.BinaryNode:
		if !slices.Contains(comparisons, part.Operator) {
			return
		}
		if values := nullables(part); len(values) > 0 {
			*node = parse("(%s) != nil && (%s)", strings.Join(values, ") != nil && ("), r.compareDates(part))
			if slices.Contains(negatable, part.Operator) {
				r.negatable = *node
			}
		}
	}
}

// nullables lists what must be known for a comparison to be made. A choice by ?? counts as one value.
func nullables(comparison *ast.BinaryNode) (values []string) {
	speaksOfNull := false
	for _, side := range []ast.Node{comparison.Left, comparison.Right} {
		var inSide []string
		ast.Walk(&side, visitor(func(node *ast.Node) {
			switch part := (*node).(type) {
			case *ast.NilNode:
				speaksOfNull = true
			case *ast.BinaryNode:
				isPart := func(value string) bool { return strings.Contains(part.String(), value) }
				if part.Operator == "??" && slices.ContainsFunc(inSide, isPart) {
					inSide = append(slices.DeleteFunc(inSide, isPart), part.String())
				}
			case *ast.IdentifierNode, *ast.PointerNode:
				if part == side || strings.HasPrefix(part.String(), "c[") {
					inSide = append(inSide, part.String())
				}
			}
		}))
		values = append(values, inSide...)
	}
	if speaksOfNull {
		return nil
	}
	return values
}

// compareDates compares the column date with a text by the parts that both have. If those
// are the same and the text has more, the answer is not known, and so false.
func (r *rewriter) compareDates(comparison *ast.BinaryNode) string {
	date, other := &comparison.Left, &comparison.Right
	if _, isText := (*date).(*ast.StringNode); isText {
		date, other = other, date
	}
	column := fmt.Sprintf("c[%d]", slices.IndexFunc(r.columns, func(each columns.Column) bool { return each.Name == "date" }))
	written, isText := (*other).(*ast.StringNode)
	if !isText || (*date).String() != column || !strings.ContainsAny(comparison.Operator, "<=>") {
		return comparison.String()
	}
	wanted := record.ParseDate(written.Value)
	if wanted == "" {
		r.err = fmt.Errorf("%q is not a date: write it as 2019, 2019-05 or 2019-05-03", written.Value)
	}
	written.Value, *date = wanted, parse("sameParts(%s, %q)", column, wanted)
	return fmt.Sprintf("%s && (len(%[2]s) >= %[3]d || %[2]s != sameParts(%[4]q, %[2]s))", comparison, column, len(wanted), wanted)
}
