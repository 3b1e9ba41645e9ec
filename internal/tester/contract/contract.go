// Package contract holds the questions that any implementation of the rules can
// be asked, Referee's own answers to them, and the line protocol that carries both.
package contract

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/referee/referee/internal/play/games"
)

// A Func is an implementation of a contract. An error means that the input is outside it.
type Func func(input json.RawMessage) (answer json.RawMessage, err error)

// A Contract is one question, with its input and its answer in JSON.
type Contract struct {
	Name    string
	Family  games.Family
	Summary string
	// Example is an input.
	Example string
	// Answer gives the answer of Referee's own rules.
	Answer Func

	// typed turns an input from the command line into JSON. It is nil if the user types JSON.
	typed func(string) json.RawMessage
	shape shape
}

// Of is a contract together with the Go types of its input and its answer.
type Of[In, Out any] struct {
	*Contract
	Rules func(In) (Out, error)
}

func define[In, Out any](c Contract, input shape, rules func(In) (Out, error)) Of[In, Out] {
	of := Of[In, Out]{Contract: &c, Rules: rules}
	c.shape = input
	c.Example = input.example
	c.Answer = of.Implement(rules)
	return of
}

// Decode reads an input.
func (c Of[In, Out]) Decode(input json.RawMessage) (in In, err error) {
	if err := c.shape.decode(input, &in); err != nil {
		return in, fmt.Errorf("the input of %s is %s such as %s, but %w", c.Name, c.shape.what, c.Example, err)
	}
	return in, nil
}

// Implement makes a Go function an implementation of the contract.
func (c Of[In, Out]) Implement(rules func(In) (Out, error)) Func {
	return func(input json.RawMessage) (json.RawMessage, error) {
		in, err := c.Decode(input)
		if err != nil {
			return nil, err
		}
		out, err := rules(in)
		if err != nil {
			return nil, err
		}
		return JSON(out), nil
	}
}

// All returns the contracts, in the order in which they are listed and tested.
func All() []*Contract {
	return []*Contract{
		UCIMove.Contract, TennisGame.Contract, TicTacToe.Contract,
		ChessMoves.Contract, ChessStatus.Contract, ChessSAN.Contract, ChessFEN.Contract,
		ChessTry.Contract, ChessReadSAN.Contract, ChessUndo.Contract,
		TennisMatch.Contract, RacketMatch.Contract, GridGame.Contract,
	}
}

// Names returns the names of [All].
func Names() (names []string) {
	for _, c := range All() {
		names = append(names, c.Name)
	}
	return names
}

// Named finds a contract by its exact name.
func Named(name string) (*Contract, error) {
	for _, c := range All() {
		if c.Name == name {
			return c, nil
		}
	}
	return nil, fmt.Errorf("%q is not a contract; the contracts are %s", name, strings.Join(Names(), ", "))
}

// Typed turns an input as it is typed on a command line into JSON. Nothing is trimmed.
func (c *Contract) Typed(text string) json.RawMessage {
	if c.typed == nil {
		return json.RawMessage(text)
	}
	return c.typed(text)
}
