package plain

import (
	"slices"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/contract"
)

// Grid is the model of the games of k in a row. Each step is described at the function of its name.
type Grid struct {
	Place             func(*Position, Cell) bool
	Drop              func(p *Position, col int) bool
	Directions        func(*Position) []Direction
	Run               func(*Position, Direction) int
	LongEnough        func(p *Position, length int) bool
	Foul, DoubleThree func(*Position, func(*Position) bool) bool
	Result            func(p *Position, before string, won, fouled bool) string
}

// Right returns the model with no step replaced.
func (Grid) Right() Model { return Grid{} }

// Entries returns the contracts that the model answers.
func (steps Grid) Entries() []Entry {
	useDefaults(&steps, Grid{Place, Drop, Directions, Run, LongEnough, Foul, DoubleThree, Result})
	return []Entry{entryOf(contract.GridGame, readsGrid, "grid-game", "answerGridGame", inJSON(steps.answerGridGame))}
}

var (
	cellForm   = lazy.Regexp(`^[a-z]\d\d?$`)
	columnForm = lazy.Regexp(`^\d\d?$`)
)

// readsGrid spells out the rules, and parts the moves by spaces. The model reads no pass.
func readsGrid(in *contract.GridPlay) bool {
	rules, err := grid.ParseRules(in.Game, in.Rules)
	if err != nil {
		return false
	}
	form := cellForm
	if rules.Gravity() {
		form = columnForm
	}
	var moves []string
	for _, move := range rules.Moves(in.Play) {
		moves = append(moves, move)
	}
	*in = contract.GridPlay{Game: rules.Game(), Rules: rules.String(), Play: strings.Join(moves, " ")}
	return !slices.ContainsFunc(moves, func(move string) bool { return !form().MatchString(move) })
}

// TicTacToe is the model of tictactoe.
type TicTacToe struct {
	Outcome func(cells string) string
}

// Right returns the model with no step replaced.
func (TicTacToe) Right() Model { return TicTacToe{} }

// Entries returns the contracts that the model answers.
func (steps TicTacToe) Entries() []Entry {
	useDefaults(&steps, TicTacToe{Outcome})
	return []Entry{wholeEntry(contract.TicTacToe.Contract, "answerTicTacToe", inJSON(steps.answerTicTacToe))}
}
