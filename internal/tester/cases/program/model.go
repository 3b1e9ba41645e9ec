package program

import (
	"fmt"
	"go/ast"
	"go/token"
	"io/fs"
	"slices"
	"sync"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/cases/plain"
)

// A declaration is a function, a method, a type or a block of values in package plain.
type declaration struct {
	names []string
	// receiver is the type of a method, or "steps" for a function that calls steps.
	receiver string
	// The text is the comment, the head and the body, in that order. Only a function has a body.
	comment, head, body string
	variables           []string
	uses                uses
}

var loadModel = sync.OnceValues(func() (model []*declaration, err error) {
	names, err := fs.Glob(plain.Source, "*.go")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		data, err := plain.Source.ReadFile(name)
		if err != nil {
			return nil, err
		}
		file, err := parse(name, data)
		if err != nil {
			return nil, err
		}
		for _, node := range file.tree.Decls {
			switch node := node.(type) {
			case *ast.FuncDecl:
				model = append(model, file.function(node))
			case *ast.GenDecl:
				if node.Tok != token.IMPORT {
					model = append(model, file.block(node))
				}
			}
		}
	}
	return model, nil
})

func (s *source) comment(doc *ast.CommentGroup) string {
	if doc == nil {
		return ""
	}
	return s.cut(doc.Pos(), doc.End()) + "\n"
}

func (s *source) function(node *ast.FuncDecl) *declaration {
	d := &declaration{
		names:     []string{node.Name.Name},
		comment:   s.comment(node.Doc),
		head:      s.cut(node.Pos(), node.Body.Pos()),
		body:      s.cut(node.Body.Pos(), node.End()),
		variables: variables(node.Type),
		uses:      s.usesOf(node.Type, node.Body),
	}
	if node.Recv != nil {
		receiver := node.Recv.List[0]
		d.receiver = identName(receiver.Type)
		if receiver.Names[0].Name == "steps" {
			d.receiver = "steps"
		}
	}
	return d
}

func (s *source) block(node *ast.GenDecl) *declaration {
	d := &declaration{comment: s.comment(node.Doc), head: s.cut(node.Pos(), node.End()), uses: s.usesOf(node)}
	for _, spec := range node.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			d.names = append(d.names, spec.Name.Name)
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				d.names = append(d.names, name.Name)
			}
		}
	}
	return d
}

func (d *declaration) isIn(wanted uses) bool {
	return slices.ContainsFunc(d.names, func(name string) bool {
		switch d.receiver {
		case "":
			return wanted[use{global, name}] || wanted[use{step, name}]
		case "steps":
			return wanted[use{step, name}]
		}
		return wanted[use{global, d.receiver}] && wanted[use{method, name}]
	})
}

// textWith returns the declaration as it stands in the program that has these steps, and what it then uses.
func (d *declaration) textWith(steps Steps, wrong []Step) (string, uses, error) {
	if d.receiver != "" {
		return d.comment + d.head + d.body, d.uses, nil
	}
	head, err := d.headFor(wrong)
	if own, isReplaced := steps[d.names[0]]; isReplaced {
		return d.comment + head + own.body, own.uses, err
	}
	return d.comment + head + d.body, d.uses, err
}

var blank = lazy.Regexp(`\b_\b`)

// headFor returns a head that suits the right body and the wrong ones. A parameter that the right form
// leaves blank takes the name that a wrong form gives it.
func (d *declaration) headFor(wrong []Step) (string, error) {
	names := slices.Clone(d.variables)
	for _, s := range wrong {
		if s.Name != d.names[0] {
			continue
		}
		agree := func(a, b string) bool { return a == b || a == "_" || b == "_" }
		if !slices.EqualFunc(names, s.variables, agree) {
			return "", fmt.Errorf("the step %s must name its parameters and results %v", s.Name, names)
		}
		for i, name := range s.variables {
			if name != "_" {
				names[i] = name
			}
		}
	}
	at := -1
	return blank().ReplaceAllStringFunc(d.head, func(string) string {
		at += 1 + slices.Index(d.variables[at+1:], "_")
		return names[at]
	}), nil
}
