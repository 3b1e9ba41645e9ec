package probe

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

var gridGames = space[contract.GridPlay]{
	decode: contract.GridGame.Decode,
	small:  everyTicTacToePosition,
	sources: []source[contract.GridPlay]{
		on(8, "tictactoe 3x3", fillBoard), on(16, "connect4 7x6", fillBoard),
		on(3, "connect4 5x4", fillBoard), on(3, "connect4 6x7", fillBoard), on(3, "connect4 9x7", fillBoard),
		on(3, "mnk 4x4k3", fillBoard), on(3, "mnk 4x4k4", fillBoard), on(3, "mnk 5x3k3", fillBoard),
		on(3, "mnk 3x5k3", fillBoard), on(3, "mnk 6x4k4", fillBoard), on(30, "mnk 12x7k4", buildShapes),
		on(60, "gomoku 15x15", buildShapes), on(30, "gomoku 19x19", buildShapes),
		on(60, "gomoku-standard 15x15", buildShapes), on(200, "renju 15x15", buildShapes),
	},
	smaller: fewerStones,
	earlier: func(in contract.GridPlay, steps int) (contract.GridPlay, bool) {
		moves := strings.Fields(in.Play)
		in.Play = strings.Join(moves[:max(len(moves)-steps, 0)], " ")
		return in, steps <= len(moves)
	},
	legal:    legalUntilTheLastMove,
	topic:    func(in contract.GridPlay) Topic { return Topic{in.Game, in.Rules} },
	describe: describeGrid,
	traits:   traitsOfGridPlay,
}

// on makes a source of games on one board, such as "connect4 7x6".
func on(weight int, board string, play func(random, grid.Rules) []contract.GridPlay) source[contract.GridPlay] {
	return source[contract.GridPlay]{weight, func(rng random) []contract.GridPlay { return play(rng, rulesOf(board)) }}
}

func rulesOf(board string) grid.Rules {
	game, size, _ := strings.Cut(board, " ")
	rules, err := grid.ParseRules(game, size)
	if err != nil {
		panic(err)
	}
	return rules
}

func describeGrid(in contract.GridPlay, expected json.RawMessage, mismatch contract.Mismatch) string {
	want, got := contract.Plain(expected), contract.Plain(json.RawMessage(mismatch.Value))
	board, refusal := in.Board()
	isWin := func(answer string) bool { return answer == "X" || answer == "O" }
	switch {
	case !isWin(got) && !slices.Contains([]string{"draw", "playing", contract.Illegal}, got):
		return wrongShape
	case refusal != nil:
		return "a move " + map[ruling.Code]string{
			ruling.GameOver: "after the end ", grid.Occupied: "on a taken cell ", grid.ColumnFull: "in a full column ",
			grid.OffBoard: "off the board ", ruling.Syntax: "off the board ",
		}[ruling.FaultOf(refusal).Code] + "is accepted"
	case got == contract.Illegal:
		return "a legal move is refused"
	case board.Foul() != nil:
		return "a foul is missed: " + string(board.Foul().Code)
	case in.Game == "renju" && got == "O" && board.Played()%2 == 1:
		return "a move that is allowed is taken for a foul"
	case isWin(want) && isWin(got):
		return "the wrong side wins"
	case isWin(want):
		return "a win is missed"
	case isWin(got):
		return "a win is given with no winning line"
	case want == "draw":
		return "a draw is missed"
	}
	return "a draw is given too soon"
}

// fewerStones returns versions of a game with some moves taken out. Most take out as many of each side's, so that
// the other stones keep their marks.
func fewerStones(in contract.GridPlay) (smaller []contract.GridPlay) {
	moves := strings.Fields(in.Play)
	for _, shorter := range append(without(moves, 8, 2, 1), withoutOneEach(moves)...) {
		smaller = append(smaller, contract.GridPlay{Game: in.Game, Rules: in.Rules, Play: strings.Join(shorter, " ")})
	}
	return smaller
}

// legalUntilTheLastMove reports whether every move but the last is legal. A move after the end must also be on a
// free cell, so that there is only one reason to refuse it.
func legalUntilTheLastMove(in contract.GridPlay) bool {
	board, refusal := in.Board()
	moves := strings.Fields(in.Play)
	if board == nil || refusal == nil {
		return board != nil
	}
	if board.Played() != len(moves)-1 {
		return false
	}
	if !board.Outcome().Over() {
		return true
	}
	cell, err := board.ParseMove(moves[len(moves)-1])
	return err == nil && board.At(cell) == grid.Empty
}
