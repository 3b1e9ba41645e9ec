package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// An excerpt is a piece of a Go file.
type excerpt struct {
	text string
	node ast.Node
}

// An index holds the functions of a package, as "Apply" or "Position.Apply", and the fields of each Case in it.
type index struct {
	functions map[string]excerpt
	cases     []map[string]excerpt
}

// parse reads the files that match a pattern, but for tests.
func parse(pattern string) (*index, error) {
	names, err := filepath.Glob(pattern)
	if err != nil {
		return nil, err
	}
	code := &index{functions: map[string]excerpt{}}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		if err := code.add(name); err != nil {
			return nil, err
		}
	}
	return code, nil
}

func (x *index) add(name string) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	cut := func(from token.Pos, node ast.Node) excerpt {
		return excerpt{text[from-file.FileStart : node.End()-file.FileStart], node}
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			from := node.Pos()
			if node.Doc != nil {
				from = node.Doc.Pos()
			}
			x.functions[nameOf(node)] = cut(from, node)
		case *ast.CompositeLit:
			if fmt.Sprint(node.Type) != "Case" {
				continue
			}
			fields := map[string]excerpt{}
			for _, element := range node.Elts {
				if field, ok := element.(*ast.KeyValueExpr); ok {
					fields[fmt.Sprint(field.Key)] = cut(field.Value.Pos(), field.Value)
				}
			}
			for _, needed := range []string{"ID", "Failure", "Attempt", "Rules"} {
				if fields[needed].node == nil {
					return fmt.Errorf("%s: the case has no %s", name, needed)
				}
			}
			x.cases = append(x.cases, fields)
		}
	}
	return nil
}

func nameOf(function *ast.FuncDecl) string {
	if function.Recv == nil {
		return function.Name.Name
	}
	receiver := function.Recv.List[0].Type
	if pointer, ok := receiver.(*ast.StarExpr); ok {
		receiver = pointer.X
	}
	return fmt.Sprint(receiver) + "." + function.Name.Name
}

// withFunctions declares a variable with the value, after the functions that it uses.
func (x *index) withFunctions(variable string, value excerpt) string {
	var text strings.Builder
	for _, function := range x.usedBy(value.node, nil) {
		text.WriteString(function.text + "\n\n")
	}
	return text.String() + "var " + variable + " = " + value.text
}

// usedBy appends the functions that a node names, and those that they name, each once.
func (x *index) usedBy(node ast.Node, used []excerpt) []excerpt {
	for node := range ast.Preorder(node) {
		name, ok := node.(*ast.Ident)
		if !ok {
			continue
		}
		if function, ok := x.functions[name.Name]; ok && !slices.Contains(used, function) {
			used = x.usedBy(function.node, append(used, function))
		}
	}
	return used
}
