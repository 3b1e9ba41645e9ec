package selection

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// This file gives null its meaning. A comparison with a null in it is false, unless null itself is
// asked about. Whatever else is worked out from a null is null. Expr alone would stop with an error.

var (
	// negatable are the comparisons before whose operator a "not" may stand.
	negatable   = strings.Fields("in contains startsWith endsWith matches")
	comparisons = slices.Concat([]string{"==", "!="}, orderings, negatable)
	connectives = strings.Fields("&& and || or")
)

// A nullRule rewrites a tree from its leaves up. It keeps the rewritten comparisons that a "not" may belong to.
type nullRule map[ast.Node]*ast.BinaryNode

func (r nullRule) apply(node *ast.Node) {
	switch part := (*node).(type) {
	case *ast.BinaryNode:
		*node = r.applyToBinary(part)
	case *ast.UnaryNode:
		if comparison := r[part.Node]; comparison != nil && part.Operator == "not" {
			part.Node = comparison // "not in" and the like are comparisons too
			*node = ifKnown(part, nullables(comparison.Left, comparison.Right))
		} else if isNegation(part) {
			*node = ifKnown(part, nullables(part.Node))
		}
	case *ast.ConditionalNode:
		part.Cond, part.Exp1, part.Exp2 = truthOf(part.Cond), orNull(part.Exp1), orNull(part.Exp2)
	case *ast.VariableDeclaratorNode:
		part.Value, part.Expr = orNull(part.Value), orNull(part.Expr)
	case *ast.CallNode:
		for i, argument := range part.Arguments {
			part.Arguments[i] = orNull(argument)
		}
	}
}

func (r nullRule) applyToBinary(binary *ast.BinaryNode) ast.Node {
	switch left, right := binary.Left, binary.Right; {
	case slices.Contains(connectives, binary.Operator):
		binary.Left, binary.Right = truthOf(left), truthOf(right)
	case binary.Operator == "??", slices.Contains(comparisons, binary.Operator) && (isNull(left) || isNull(right)):
		binary.Left, binary.Right = orNull(left), orNull(right)
	case slices.Contains(comparisons, binary.Operator):
		rewritten := ifKnown(binary, nullables(left, right))
		if slices.Contains(negatable, binary.Operator) {
			r[rewritten] = binary
		}
		return rewritten
	}
	return binary
}

func isNegation(unary *ast.UnaryNode) bool { return unary.Operator == "!" || unary.Operator == "not" }

// isNull reports whether a node is the word null, or a list with that in it.
func isNull(node ast.Node) bool {
	if list, ok := node.(*ast.ArrayNode); ok {
		return slices.ContainsFunc(list.Nodes, isNull)
	}
	_, ok := node.(*ast.NilNode)
	return ok
}

// nullables returns the parts that must not be null for some nodes to be worked out. Each of those
// parts can itself be worked out whatever is null, and may be one of the nodes.
func nullables(nodes ...ast.Node) (parts []ast.Node) {
	for _, node := range nodes {
		switch node := node.(type) {
		case *ast.IdentifierNode, *ast.PointerNode, *ast.CallNode, *ast.ConditionalNode,
			*ast.VariableDeclaratorNode, *ast.ChainNode:
			parts = append(parts, node)
		case *ast.BinaryNode:
			if node.Operator == "??" {
				parts = append(parts, node)
			} else if !slices.Contains(comparisons, node.Operator) && !slices.Contains(connectives, node.Operator) {
				parts = append(parts, nullables(node.Left, node.Right)...)
			}
		case *ast.UnaryNode:
			if !isNegation(node) {
				parts = append(parts, nullables(node.Node)...)
			}
		case *ast.MemberNode:
			parts = append(parts, nullables(node.Node, node.Property)...)
		case *ast.SliceNode:
			parts = append(parts, nullables(node.Node, node.From, node.To)...)
		case *ast.ArrayNode:
			parts = append(parts, nullables(node.Nodes...)...)
		case *ast.BuiltinNode:
			if !slices.ContainsFunc(node.Arguments, isPredicate) { // a predicate deals with the nulls in its list
				parts = append(parts, nullables(node.Arguments...)...)
			}
		}
	}
	return parts
}

func isPredicate(node ast.Node) bool {
	_, ok := node.(*ast.PredicateNode)
	return ok
}

// ifKnown returns a condition that is false if any of some parts is null.
func ifKnown(condition ast.Node, parts []ast.Node) ast.Node {
	for _, part := range slices.Backward(parts) {
		condition = and(&ast.BinaryNode{Operator: "!=", Left: part, Right: &ast.NilNode{}}, condition)
	}
	return condition
}

func and(left, right ast.Node) ast.Node {
	return &ast.BinaryNode{Operator: "&&", Left: left, Right: right}
}

// truthOf returns a condition that is false where the given one is null.
func truthOf(condition ast.Node) ast.Node { return ifKnown(condition, nullables(condition)) }

// orNull returns a value that is null if anything that it needs is.
func orNull(value ast.Node) ast.Node {
	parts := nullables(value)
	if len(parts) == 0 || parts[0] == value {
		return value
	}
	return &ast.ConditionalNode{Cond: ifKnown(&ast.BoolNode{Value: true}, parts), Exp1: value, Exp2: &ast.NilNode{}}
}
