// Package plain has the games as they are usually first written, with arrays and loops. Each model
// is right as it stands, and has steps that a case can replace with wrong ones. Only the catalogue
// and the tester's own tests use these models.
//
// The same code runs inside Referee and in the programs that a case exports, which package program
// cuts from this source. That puts three rules on every file but the model*.go files:
//
//   - It imports only the standard library, and builds with Go 1.22.
//   - A step is a field of a model, and its right form is the function of the same name. It is called
//     through a receiver named steps, which a program drops.
//   - A step's comment says what it answers and not how, and its body has no comment. The wrong forms
//     stand under the same comment, and must not give themselves away.
package plain

import (
	"embed"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/referee/referee/internal/tester/contract"
)

// Source holds the code from which programs are made.
//
//go:embed chess_*.go grid_*.go racket_*.go run.go
var Source embed.FS

//go:embed statements.txtar
var statements string

// A Model is a game whose steps can be replaced. A step that is left nil is done rightly.
type Model interface {
	// Entries returns the contracts that the model answers.
	Entries() []Entry
	// Right returns the same model with no step replaced.
	Right() Model
}

// An Entry is one contract as a model answers it. It may take fewer inputs than the contract has.
type Entry struct {
	Contract *contract.Contract
	// Func is the name of the function that answers, from which a program starts.
	Func   string
	Answer Answerer

	// parts names the sections of statements.txtar that state the contract.
	parts string
	// restate spells an input as the model reads it, and reports false if the model cannot read it.
	restate func(json.RawMessage) (json.RawMessage, bool)
	// promised tests a legal input for whatever else the statement says of the inputs. It may be nil.
	promised func(json.RawMessage) bool
}

// Statement returns the contract in words, as paragraphs that are already broken into lines.
func (e Entry) Statement() string {
	sections := map[string]string{}
	for _, file := range txtar.Parse([]byte(strings.ReplaceAll(statements, "\r\n", "\n"))).Files {
		sections[file.Name] = string(file.Data)
	}
	var paragraphs []string
	for part := range strings.FieldsSeq(e.parts) {
		paragraphs = append(paragraphs, sections[part])
	}
	return strings.Join(paragraphs, "\n")
}

// Admit spells an input as the statement has it, and returns Referee's own answer to it.
// It reports false if the input is outside the statement.
func (e Entry) Admit(input json.RawMessage) (restated, answer json.RawMessage, ok bool) {
	restated, ok = e.restate(input)
	if !ok {
		return nil, nil, false
	}
	answer, err := e.Contract.Answer(restated)
	return restated, answer, err == nil && (e.promised == nil || e.promised(restated))
}

// ImplementationOf returns a model's answers to its contracts. Referee's own rules answer what it cannot read.
func ImplementationOf(model Model) contract.Implementation {
	implementation := contract.Implementation{}
	for _, e := range model.Entries() {
		implementation[e.Contract.Name] = func(input json.RawMessage) (json.RawMessage, error) {
			if restated, ok := e.restate(input); ok {
				return e.Answer(restated)
			}
			return e.Contract.Answer(input)
		}
	}
	return implementation
}

// useDefaults gives a model the right step wherever it has none of its own.
func useDefaults[M Model](model *M, right M) {
	fields := reflect.ValueOf(model).Elem()
	for i := range fields.NumField() {
		if fields.Field(i).IsZero() {
			fields.Field(i).Set(reflect.ValueOf(right).Field(i))
		}
	}
}

// entryOf makes the entry of a model that reads only some inputs. The function readable reports whether an input
// is one of those, and may spell it otherwise.
func entryOf[In, Out any](c contract.Of[In, Out], readable func(*In) bool, parts, name string, answer Answerer) Entry {
	restate := func(input json.RawMessage) (json.RawMessage, bool) {
		in, err := c.Decode(input)
		if err != nil || !readable(&in) {
			return nil, false
		}
		return contract.JSON(in), true
	}
	return Entry{Contract: c.Contract, Func: name, Answer: answer, parts: parts, restate: restate}
}

// wholeEntry makes the entry of a model that reads every legal input as it stands.
func wholeEntry(c *contract.Contract, name string, answer Answerer) Entry {
	isLegal := func(input json.RawMessage) (json.RawMessage, bool) {
		_, err := c.Answer(input)
		return input, err == nil
	}
	return Entry{Contract: c, Func: name, Answer: answer, parts: c.Name, restate: isLegal}
}
