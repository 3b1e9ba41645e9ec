package program

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/lazy"
)

// A use is a name that some code refers to. Names are told apart by their syntax alone, without types.
type use struct {
	kind useKind
	name string
}

type useKind int

const (
	// global is a name that stands alone, and called is such a name that is called.
	global useKind = iota
	called
	// step is a name after "steps.".
	step
	// method is a name after any other dot. It may also be a field.
	method
	// imported is the path of a package of the standard library.
	imported
)

type uses map[use]bool

// A source is a parsed Go file.
type source struct {
	text string
	tree *ast.File
	// imports has the path of each imported package by its name.
	imports map[string]string
}

func parse(name string, data []byte) (*source, error) {
	// A checkout with Windows line endings must give the same programs.
	s := &source{text: strings.ReplaceAll(string(data), "\r\n", "\n"), imports: map[string]string{}}
	var err error
	s.tree, err = parser.ParseFile(token.NewFileSet(), name, s.text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, spec := range s.tree.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
		s.imports[path.Base(importPath)] = importPath
	}
	return s, nil
}

// qualifiers matches what a program does without: the receiver of the steps, and the name of package plain.
var qualifiers = lazy.Regexp(`\(steps \*\w+\) |\b(steps|plain)\.\b`)

// cut returns the text between two positions, as a program has it.
func (s *source) cut(from, to token.Pos) string {
	return qualifiers().ReplaceAllString(s.text[from-s.tree.FileStart:to-s.tree.FileStart], "")
}

// usesOf returns what the nodes refer to.
func (s *source) usesOf(nodes ...ast.Node) uses {
	found := uses{}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Field:
			ast.Inspect(node.Type, visit)
			return false
		case *ast.CompositeLit:
			// The keys of a struct are fields, and must not bring in a function of the same name.
			if _, isMap := node.Type.(*ast.MapType); !isMap {
				for _, part := range withoutKeys(node) {
					ast.Inspect(part, visit)
				}
				return false
			}
		case *ast.CallExpr:
			if callee := s.useOf(node.Fun); callee.kind == global {
				found[use{called, callee.name}] = true
			}
		case *ast.Ident:
			found[use{global, node.Name}] = true
		case *ast.SelectorExpr:
			one := s.useOf(node)
			found[one] = true
			if one.kind == method {
				ast.Inspect(node.X, visit)
			}
			return false
		}
		return true
	}
	for _, node := range nodes {
		ast.Inspect(node, visit)
	}
	return found
}

// withoutKeys returns the type of a literal, if it is written, and its values.
func withoutKeys(literal *ast.CompositeLit) (parts []ast.Expr) {
	if literal.Type != nil {
		parts = append(parts, literal.Type)
	}
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			element = pair.Value
		}
		parts = append(parts, element)
	}
	return parts
}

// useOf returns what an expression such as Legal, plain.Legal or b.Attacks names.
func (s *source) useOf(expr ast.Expr) use {
	selector, ok := expr.(*ast.SelectorExpr)
	if !ok {
		return use{global, identName(expr)}
	}
	before, name := identName(selector.X), selector.Sel.Name
	switch {
	case before == "steps":
		return use{step, name}
	case before == "plain":
		return use{global, name}
	case s.imports[before] != "":
		return use{imported, s.imports[before]}
	}
	return use{method, name}
}

// identName returns the name that an expression is or points to, and "" for any other expression.
func identName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.StarExpr:
		return identName(expr.X)
	}
	return ""
}

// variables returns the names of a function's parameters and results.
func variables(signature *ast.FuncType) (names []string) {
	for _, list := range []*ast.FieldList{signature.Params, signature.Results} {
		if list == nil {
			continue
		}
		for _, field := range list.List {
			for _, name := range field.Names {
				names = append(names, name.Name)
			}
		}
	}
	return names
}
