package convention

import (
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/tester/contract"
)

var castlings = map[string]string{"e1g1": "e1h1", "e1c1": "e1a1", "e8g8": "e8h8", "e8c8": "e8a8"}

// ontoRook takes any text, and renames it if it is a castling as standard chess writes it.
func ontoRook(position *chess.Setup, uci string) string {
	renamed, ok := castlings[uci]
	if !ok || position.Variant == chess.Chess960 {
		return uci
	}
	if from, _ := chess.ParseSquare(uci[:2]); position.Board[from].Role() != chess.King {
		return uci
	}
	return renamed
}

// listingCastlingsOntoRooks lists a castling once if it comes in both forms.
func listingCastlingsOntoRooks(line contract.Line, moves []string) []string {
	position, renamed := line.Setup(), []string{}
	for _, move := range moves {
		if name := ontoRook(&position, move); name == move || !slices.Contains(moves, name) {
			renamed = append(renamed, name)
		}
	}
	return renamed
}

func keyingCastlingsOntoRooks(line contract.Line, san map[string]string) map[string]string {
	position, renamed := line.Setup(), map[string]string{}
	for move, text := range san {
		renamed[ontoRook(&position, move)] = text
	}
	return renamed
}

// withEveryPromotion takes a pawn's move to the last rank that names no piece for all of them.
func withEveryPromotion(line contract.Line, moves []string) []string {
	position, all := line.Setup(), []string{}
	pieces := "qrbn"
	if line.Variant == variant.Antichess.String() {
		pieces += "k"
	}
	for _, move := range moves {
		from, ok := chess.ParseSquare(move[:min(2, len(move))])
		if !ok || len(move) != 4 || position.Board[from].Role() != chess.Pawn || move[3] != "81"[position.Turn] || slices.Contains(moves, move+"q") {
			all = append(all, move)
			continue
		}
		for _, piece := range pieces {
			all = append(all, move+string(piece))
		}
	}
	return all
}

func castlingsOntoRooks(line contract.Line) contract.Line {
	moves := slices.Clone(line.Moves)
	for i, move := range moves {
		if castlings[move] != "" {
			before := contract.Line{Variant: line.Variant, FEN: line.FEN, Moves: line.Moves[:i]}.Setup()
			moves[i] = ontoRook(&before, move)
		}
	}
	line.Moves = moves
	return line
}

// writingEnPassant fills in the square that the last move passed, where no capture on it is legal.
func writingEnPassant(onlyIfAdjacent bool) restatement {
	return typed(func(line contract.Line, fen string) string {
		fields := strings.Split(fen, " ")
		if len(fields) < 4 || fields[3] != "-" || len(line.Moves) == 0 {
			return fen
		}
		position, last := line.Setup(), line.Moves[len(line.Moves)-1]
		from, isOnBoard := chess.ParseSquare(last[:2])
		to, _ := chess.ParseSquare(last[2:4])
		if !isOnBoard || from^to != 16 || position.Board[to].Role() != chess.Pawn || to.Rank() < 3 || to.Rank() > 4 || position.EnPassant != 0 {
			return fen
		}
		enemy := chess.PieceOf(position.Turn, chess.Pawn)
		isAdjacent := to.File() > 0 && position.Board[to-1] == enemy || to.File() < 7 && position.Board[to+1] == enemy
		if isAdjacent || !onlyIfAdjacent {
			fields[3] = ((from + to) / 2).String()
		}
		return strings.Join(fields, " ")
	})
}

// inRefereesStyle reads a variant's FEN and writes it again, but for its en passant square.
func inRefereesStyle(line contract.Line, fen string) string {
	fields := strings.Split(fen, " ")
	if len(fields) < 6 {
		return fen
	}
	var written string
	if rules, ok := line.Rules(); ok {
		position, warnings, err := rules.ParseFEN(fen)
		if err != nil || len(warnings) > 0 {
			return fen
		}
		written = position.FEN()
	} else {
		position, warnings, err := chess.Chess960.ParseFEN(fen)
		if err != nil || len(warnings) > 0 || line.Variant != contract.Chess960 || strings.ContainsAny(fields[2], "KQkq-") {
			return fen
		}
		written = position.FEN()
	}
	restated := strings.Split(written, " ")
	restated[3] = fields[3]
	return strings.Join(restated, " ")
}
