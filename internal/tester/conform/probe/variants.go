package probe

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

// Variants names the games of the chess family other than standard chess.
var Variants = func() (names []string) {
	for _, rules := range anychess.All() {
		if rules != anychess.Standard {
			names = append(names, rules.String())
		}
	}
	return names
}()

// FirstInputs returns the inputs that tell whether an implementation knows one of the Variants.
func FirstInputs(c *contract.Contract, game string) (inputs []json.RawMessage) {
	for _, line := range firstLines(game) {
		var input any = line
		last := len(line.Moves) - 1
		switch {
		case c == contract.ChessMoves.Contract || c == contract.ChessSAN.Contract:
		case last < 0:
			continue // only a list of moves tells anything about a bare FEN
		case c == contract.ChessTry.Contract:
			input = contract.TryLine{Line: line.First(last), Try: line.Moves[last]}
		case c == contract.ChessReadSAN.Contract:
			input = contract.SANLine{Line: line.First(last), SAN: standardSAN(line.First(last))[line.Moves[last]]}
		case c == contract.ChessUndo.Contract:
			input = contract.UndoLine{Line: line}
		}
		inputs = append(inputs, contract.JSON(input))
	}
	return inputs
}

// firstLines returns the variant's tellingLines, or the positions of one long game if it has none.
func firstLines(game string) (lines []contract.Line) {
	for _, text := range tellingLines[game] {
		fen, moves, _ := strings.Cut(text, " moves ")
		lines = append(lines, contract.Line{Variant: game, FEN: fen, Moves: strings.Fields(moves)})
	}
	if rules, ok := (contract.Line{Variant: game}).Rules(); ok && lines == nil {
		return playVariant(seeded(1), rules.Start(), 200, 20)
	}
	return lines
}

// tellingLines are short lines that a program which plays standard chess cannot answer rightly by luck.
// They save time, and a variant need not have any.
var tellingLines = map[string][]string{
	contract.Chess960: {
		"5k2/8/8/8/8/8/8/5K1R w K - 0 1 moves f1h1", "1r2k3/8/8/8/8/8/8/3K4 b q - 0 1 moves e8b8",
		"4k3/8/8/8/8/8/8/1R1K4 w Q - 0 1", "4k3/8/8/8/8/8/8/1K5R w K - 0 1",
	},
	"crazyhouse":       {"4k3/8/8/8/8/8/8/4K3[Qn] w - - 0 1 moves Q@e2", "4k3/8/8/8/8/8/8/4K3[N] w - - 0 1"},
	"atomic":           {"4k3/8/4n3/3p4/8/8/B7/4R1K1 w - - 0 1 moves a2d5", "4k3/8/8/8/8/8/4p3/4K2R w - - 0 1"},
	"antichess":        {"4k3/8/8/8/8/8/8/4K2R w - - 0 1 moves h1h8", "4k3/8/8/8/8/8/4p3/4K2R w - - 0 1"},
	"horde":            {"4k3/8/8/8/8/8/8/P7 w - - 0 1"},
	"racing-kings":     {variant.RacingKings.Start().FEN()},
	"three-check":      {variant.ThreeCheck.Start().FEN() + " moves e2e4 d7d5 f1b5 c7c6 b5c6 b8d7 c6d7"},
	"king-of-the-hill": {usualStart + " moves e2e3 a7a6 e1e2 a6a5 e2d3 a5a4 d3d4"},
}

func lineOfVariant(game *variant.Game) contract.Line {
	start := game.PositionAt(0)
	line := contract.Line{Variant: start.Rules().String(), FEN: start.FEN(), Moves: []string{}}
	for _, move := range game.Moves() {
		line.Moves = append(line.Moves, move.String())
	}
	return line
}

// endOfVariant reports false if a move is illegal or follows a draw. It also does so if the start is in check or
// already over, since a careful library might refuse such a FEN.
func endOfVariant(rules variant.Rules, line contract.Line) (lineEnd, bool) {
	start, warnings, err := rules.ParseFEN(line.FEN)
	if err != nil || len(warnings) > 0 || start.IsCheck() || start.Outcome().Over() {
		return lineEnd{}, false
	}
	game := variant.NewGame(start)
	for _, uci := range line.Moves {
		move, err := game.Play(uci)
		if err != nil || move.String() != uci {
			return lineEnd{}, false
		}
	}
	orthodox := []ruling.Reason{"", chess.Checkmate, chess.Stalemate, chess.InsufficientMaterial}
	return lineEnd{
		line:                line,
		isDrawnDespiteMoves: game.IsDrawnDespiteMoves(),
		byVariantsOwnRule:   !slices.Contains(orthodox, game.Outcome().Reason),
		hasDisputedFEN:      strings.Contains(strings.Join(line.Moves, " "), "P@"),
	}, true
}

// simplerVariantLines returns versions of a line with fewer moves, or fewer pieces on the board or in the pockets.
func simplerVariantLines(rules variant.Rules, line contract.Line) (simpler []contract.Line) {
	add := func(fen string, moves []string) {
		if start, _, err := rules.ParseFEN(fen); err == nil {
			simpler = append(simpler, contract.Line{Variant: line.Variant, FEN: start.FEN(), Moves: moves})
		}
	}
	game, _ := line.VariantGame(rules) // only what is legal is shrunk
	for plies := len(line.Moves); plies > 0; plies-- {
		add(game.PositionAt(plies).FEN(), line.Moves[plies:])
	}
	for _, moves := range fewerMoves(line.Moves) {
		add(line.FEN, moves)
	}
	placement, _, _ := strings.Cut(line.FEN, " ")
	board, pockets, _ := strings.Cut(strings.TrimSuffix(placement, "]"), "[")
	for _, fewer := range without([]byte(pockets), 1) {
		add(board+"["+string(fewer)+"]"+line.FEN[len(placement):], line.Moves)
	}
	whole := game.PositionAt(0).Setup()
	for square, piece := range whole.Board {
		if s := whole; piece != chess.NoPiece {
			s.Board[square] = chess.NoPiece
			fewer, _, _ := strings.Cut(s.FEN(), " ")
			add(fewer+line.FEN[len(board):], line.Moves)
		}
	}
	return simpler
}
