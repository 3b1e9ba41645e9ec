package program

import (
	"fmt"
	"go/ast"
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

// StepsIn finds a field such as Failure in the source of a case. The field's value must be the literal
// of a model, and each of its steps the literal of a function.
func StepsIn(name string, data []byte, field string) (Steps, error) {
	file, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	steps := Steps{}
	for node := range ast.Preorder(file.tree) {
		if pair, ok := node.(*ast.KeyValueExpr); ok && identName(pair.Key) == field {
			file.addSteps(steps, pair.Value)
		}
	}
	if len(steps) == 0 {
		return nil, fmt.Errorf("%s: the %s replaces no step with the literal of a function", name, field)
	}
	return steps, nil
}

func (s *source) addSteps(steps Steps, model ast.Expr) {
	literal, ok := model.(*ast.CompositeLit)
	if !ok {
		return
	}
	for _, element := range literal.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			continue
		}
		if function, ok := pair.Value.(*ast.FuncLit); ok {
			name, body := identName(pair.Key), dedent(s.cut(function.Body.Pos(), function.End()))
			steps[name] = Step{name, body, variables(function.Type), s.usesOf(function.Body)}
		}
	}
}

// dedent moves a block to the left until its closing brace starts a line.
func dedent(block string) string {
	lastLine := block[strings.LastIndexByte(block, '\n')+1:]
	return strings.ReplaceAll(block, "\n"+strings.TrimSuffix(lastLine, "}"), "\n")
}
