package program

import (
	"fmt"
	"go/ast"
	"strconv"
	"strings"
)

// A Step is the source of a wrong form of one step.
type Step struct {
	Name string

	body      string
	variables []string
	uses      uses
}

// Steps holds the steps that a model has replaced, by their names. It is empty for a right model.
type Steps map[string]Step

// StepsIn finds a field such as Failure of the case that has an id. The field's value must be the literal
// of a model, and each of its steps the literal of a function.
func StepsIn(name string, data []byte, id, field string) (Steps, error) {
	file, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	steps := Steps{}
	for node := range ast.Preorder(file.tree) {
		fields := fieldsOf(node)
		if written, ok := fields["ID"].(*ast.BasicLit); ok && written.Value == strconv.Quote(id) {
			steps = file.stepsOf(fields[field])
		}
	}
	if len(steps) == 0 {
		return nil, fmt.Errorf("%s: the %s of %s replaces no step with the literal of a function", name, field, id)
	}
	return steps, nil
}

func (s *source) stepsOf(model ast.Expr) Steps {
	steps := Steps{}
	for name, value := range fieldsOf(model) {
		if function, ok := value.(*ast.FuncLit); ok {
			body := dedent(s.cut(function.Body.Pos(), function.End()))
			steps[name] = Step{name, body, variables(function.Type), s.usesOf(function.Body)}
		}
	}
	return steps
}

// fieldsOf returns the named fields of a struct's literal. Any other node has none.
func fieldsOf(node ast.Node) map[string]ast.Expr {
	literal, ok := node.(*ast.CompositeLit)
	if !ok {
		return nil
	}
	fields := map[string]ast.Expr{}
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			fields[identName(pair.Key)] = pair.Value
		}
	}
	return fields
}

// dedent moves a block to the left until its closing brace starts a line.
func dedent(block string) string {
	lastLine := block[strings.LastIndexByte(block, '\n')+1:]
	return strings.ReplaceAll(block, "\n"+strings.TrimSuffix(lastLine, "}"), "\n")
}
