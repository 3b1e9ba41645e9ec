package contract

import (
	"encoding/json"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/ruling"
)

// The contracts of k in a row.
var (
	TicTacToe = define(
		Contract{Name: "tictactoe", Family: games.Grid, Summary: "who has won a 3x3 board?", typed: typedRows},
		shape{what: "three rows", example: `["XXX","OOX","OXO"]`},
		grid.TicTacToe)

	GridGame = define(
		Contract{Name: "grid-game", Family: games.Grid, Summary: "how a game of k in a row stands after its moves"},
		shape{
			what: "an object", example: `{"game":"connect4","rules":"7x6","play":"4 4 5"}`,
			required: []string{"game"}, optional: []string{"rules", "play"},
		},
		gridResult)
)

// Illegal is the answer when the rules refuse a move.
const Illegal = "illegal"

// GridPlay is the input of grid-game.
type GridPlay struct {
	Game  string `json:"game"`
	Rules string `json:"rules"`
	Play  string `json:"play"`
}

// PlayOf returns the moves of a board, and then any more.
func PlayOf(board *grid.Board, more ...string) GridPlay {
	rules := board.Rules()
	var moves []string
	for _, cell := range board.Moves() {
		moves = append(moves, rules.FormatMove(cell))
	}
	return GridPlay{Game: rules.Game(), Rules: rules.String(), Play: strings.Join(append(moves, more...), " ")}
}

func typedRows(text string) json.RawMessage {
	if strings.HasPrefix(text, "[") {
		return json.RawMessage(text)
	}
	return JSON(strings.Split(text, "/"))
}

// Board plays the moves up to the first that is refused. The board is nil if the game or its rules are not valid.
func (p GridPlay) Board() (*grid.Board, error) {
	rules, err := grid.ParseRules(p.Game, p.Rules)
	if err != nil {
		return nil, err
	}
	board := grid.NewBoard(rules)
	return board, board.Replay(p.Play)
}

func gridResult(in GridPlay) (string, error) {
	board, err := in.Board()
	switch {
	case err == nil:
		return ResultOf(board), nil
	case board == nil || ruling.FaultOf(err).Code == ruling.LimitExceeded:
		return "", err
	}
	return Illegal, nil
}

// ResultOf answers grid-game for a board that legal moves have led to.
func ResultOf(board *grid.Board) string {
	outcome := board.Outcome()
	if outcome.Status == ruling.Won {
		return string(outcome.Winner)
	}
	return string(outcome.Status)
}
