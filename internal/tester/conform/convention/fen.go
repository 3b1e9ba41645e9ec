package convention

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// The indexes of two fields in a FEN.
const enPassantField, clockField = 3, 4

// inFENs applies a rewriting to every contract whose answer is a FEN. It is given the line that leads to the FEN.
func inFENs(rewrite func(line contract.Line, fen string) string) byContract {
	answers := byContract{}
	for _, c := range []*contract.Contract{
		contract.ChessFEN.Contract, contract.ChessTry.Contract, contract.ChessUndo.Contract,
	} {
		answers[c] = typed(func(input json.RawMessage, fen string) string {
			if line, ok := c.LineOfFEN(input); ok {
				return rewrite(line, fen)
			}
			return fen
		})
	}
	return answers
}

// withEnPassantAlways fills in the square that a double step has just passed.
func withEnPassantAlways(line contract.Line, fen string) string {
	fields := strings.Split(fen, " ")
	if len(fields) <= enPassantField || fields[enPassantField] != "-" {
		return fen
	}
	if passed, ok := unusablePassedSquare(line); ok {
		fields[enPassantField] = passed.String()
	}
	return strings.Join(fields, " ")
}

// withEnPassantIfAdjacent fills in that square if a pawn of the side to move stands beside the one that moved.
func withEnPassantIfAdjacent(line contract.Line, fen string) string {
	passed, ok := unusablePassedSquare(line)
	if !ok {
		return fen
	}
	position := line.Setup()
	for from := range chess.Attacks(chess.PieceOf(position.Turn.Other(), chess.Pawn), passed, 0).All() {
		if position.Board[from] == chess.PieceOf(position.Turn, chess.Pawn) {
			return withEnPassantAlways(line, fen)
		}
	}
	return fen
}

// unusablePassedSquare reports false unless the last move was a double step that cannot be taken en passant.
func unusablePassedSquare(line contract.Line) (chess.Square, bool) {
	if len(line.Moves) == 0 {
		return 0, false
	}
	position, last := line.Setup(), line.Moves[len(line.Moves)-1]
	from, isOnBoard := chess.ParseSquare(last[:2])
	to, _ := chess.ParseSquare(last[2:4])
	isDoubleStep := isOnBoard && from^to == 16 && position.Board[to].Role() == chess.Pawn
	isFromSecondRank := to.Rank() == 3 || to.Rank() == 4 // Horde also has a double step from the first
	return (from + to) / 2, isDoubleStep && isFromSecondRank && position.EnPassant == 0
}

// withClockSinceDrop lowers the halfmove clock to the number of plies since the last drop.
func withClockSinceDrop(line contract.Line, fen string) string {
	fields := strings.Split(fen, " ")
	for ply, move := range line.Moves {
		if !strings.Contains(move, "@") || len(fields) <= clockField {
			continue
		}
		if clock, err := strconv.Atoi(fields[clockField]); err == nil {
			fields[clockField] = strconv.Itoa(min(clock, len(line.Moves)-1-ply))
		}
	}
	return strings.Join(fields, " ")
}

// inRefereesStyle reads a FEN of a variant or Chess960, and writes it again. It keeps the en passant square as given.
func inRefereesStyle(line contract.Line, fen string) string {
	fields := strings.Split(fen, " ")
	if len(fields) <= enPassantField || line.Variant == "" {
		return fen
	}
	if line.Variant == contract.Chess960 && strings.ContainsAny(fields[2], "KQkq-") {
		return fen // it is X-FEN already, so any difference is a mistake
	}
	game, _ := line.Position() // only legal lines are asked
	position, warnings, err := game.Rules().Start(fen)
	if err != nil || len(warnings) > 0 {
		return fen
	}
	restated := strings.Split(position.FEN(), " ")
	restated[enPassantField] = fields[enPassantField]
	if len(fields) == enPassantField+1 {
		restated = restated[:len(fields)] // it has no counters
	}
	return strings.Join(restated, " ")
}
