// Package starter writes the adapter that an author starts from.
package starter

import (
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/template"

	"github.com/referee/referee/internal/tester/contract"
)

// Languages has a template for each.
var Languages = []string{"python", "javascript", "go", "rust"}

//go:embed *.tmpl
var templates embed.FS

// An adapter is the functions that a template is to write.
type adapter []function

// Fields returns the keys of all the functions, each once.
func (a adapter) Fields() (fields []parameter) {
	for _, f := range a {
		for _, key := range f.Keys {
			if !slices.ContainsFunc(fields, func(field parameter) bool { return field.Name == key.Name }) {
				fields = append(fields, key)
			}
		}
	}
	return fields
}

// A function is what a template needs to write the function for one contract.
type function struct {
	*contract.Contract
	// Snake and Camel are its name in two styles.
	Snake, Camel string
	// ExampleAnswer is Referee's answer to the contract's Example.
	ExampleAnswer string
	// Keys are those of an input that is an object. Any other input is Whole.
	Keys  []parameter
	Whole *parameter
}

// A parameter is an input, or one key of it.
type parameter struct {
	Name string
	// Type is "string", "list", "map" or "number".
	Type string
	// Default is the value of a key that a request may leave out.
	Default string
}

// Field is the parameter's name as a field in Go.
func (p parameter) Field() string {
	if slices.Contains([]string{"fen", "san", "uci"}, p.Name) {
		return strings.ToUpper(p.Name)
	}
	return capitalized(p.Name)
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func typeOf(value json.RawMessage) string {
	switch value[0] {
	case '"':
		return "string"
	case '[':
		return "list"
	case '{':
		return "map"
	}
	return "number"
}

// functionOf takes the parameters from the contract's example, in the order in which it has them.
func functionOf(c *contract.Contract) (function, error) {
	example := json.RawMessage(c.Example)
	answer, err := c.Answer(example)
	if err != nil {
		return function{}, err
	}
	words := strings.Split(c.Name, "-")
	f := function{Contract: c, Snake: strings.Join(words, "_"), Camel: words[0], ExampleAnswer: string(answer)}
	for _, word := range words[1:] {
		f.Camel += capitalized(word)
	}
	switch typeOf(example) {
	case "string":
		f.Whole = &parameter{Name: "points", Type: "string"}
		return f, nil
	case "list":
		f.Whole = &parameter{Name: "rows", Type: "list"}
		return f, nil
	}
	var values map[string]json.RawMessage
	err = json.Unmarshal(example, &values)
	place := func(key string) int { return strings.Index(c.Example, `"`+key+`":`) }
	for _, key := range slices.SortedFunc(maps.Keys(values), func(a, b string) int { return place(a) - place(b) }) {
		f.Keys = append(f.Keys, parameter{Name: key, Type: typeOf(values[key])})
	}
	if c.TakesLine() {
		f.Keys = append(f.Keys, parameter{Name: "game", Type: "string", Default: "chess"})
	}
	return f, err
}

// Write writes an adapter that runs as it is, and replies unsupported until its functions are filled in.
func Write(out io.Writer, language string, contracts []*contract.Contract) error {
	if !slices.Contains(Languages, language) {
		return fmt.Errorf("there is no adapter for %q; the languages are %s", language, strings.Join(Languages, ", "))
	}
	var functions adapter
	for _, c := range contracts {
		f, err := functionOf(c)
		if err != nil {
			return err
		}
		functions = append(functions, f)
	}
	return template.Must(template.ParseFS(templates, language+".tmpl")).Execute(out, functions)
}
