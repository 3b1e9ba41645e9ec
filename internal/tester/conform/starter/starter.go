// Package starter writes the adapter that an author starts from.
package starter

import (
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/template"

	"github.com/referee/referee/internal/tester/contract"
)

// Languages has a template for each.
var Languages = []string{"python", "javascript", "go", "rust"}

//go:embed *.tmpl
var templates embed.FS

// A function is what a template needs to write the function for one contract.
type function struct {
	*contract.Contract
	Snake, Camel string
	// ExampleAnswer is Referee's answer to the contract's Example.
	ExampleAnswer string
	// Form is "string", "rows", "move", "line" or "play".
	Form string
}

func functionOf(c *contract.Contract) (function, error) {
	answer, err := c.Answer(json.RawMessage(c.Example))
	f := function{Contract: c, Snake: strings.ReplaceAll(c.Name, "-", "_"), ExampleAnswer: string(answer), Form: "play"}
	first, second, _ := strings.Cut(c.Name, "-")
	f.Camel = first + strings.ToUpper(second[:min(1, len(second))]) + second[min(1, len(second)):]
	for start, form := range map[string]string{`"`: "string", `[`: "rows", `{"board"`: "move", `{"fen"`: "line"} {
		if strings.HasPrefix(c.Example, start) {
			f.Form = form
		}
	}
	return f, err
}

// Write writes an adapter that runs as it is, and replies unsupported until its functions are filled in.
func Write(out io.Writer, language string, contracts []*contract.Contract) error {
	if !slices.Contains(Languages, language) {
		return fmt.Errorf("there is no adapter for %q; the languages are %s", language, strings.Join(Languages, ", "))
	}
	var data struct {
		Functions []function
		Forms     map[string]bool
	}
	data.Forms = map[string]bool{}
	for _, c := range contracts {
		f, err := functionOf(c)
		if err != nil {
			return err
		}
		data.Functions = append(data.Functions, f)
		data.Forms[f.Form] = true
	}
	return template.Must(template.ParseFS(templates, language+".tmpl")).Execute(out, data)
}
