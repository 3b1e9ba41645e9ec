package convention

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/contract"
)

var castlings = map[string]string{"e1g1": "e1h1", "e1c1": "e1a1", "e8g8": "e8h8", "e8c8": "e8a8"}

// ontoRook rewrites a castling of standard chess as the king's move onto its rook. Any other text stays as it is.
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

// sendingCastlingsOntoRooks rewrites the moves of an input, and the move that it tries.
func sendingCastlingsOntoRooks(asked *contract.Contract, input json.RawMessage) json.RawMessage {
	line := contract.LineIn(input)
	var keys map[string]json.RawMessage
	_ = json.Unmarshal(input, &keys) // only legal inputs are asked
	played := len(line.Moves)
	if asked == contract.ChessTry.Contract {
		line = line.Then(contract.Plain(keys["try"]))
	}
	moves := slices.Clone(line.Moves)
	for i, move := range moves {
		if castlings[move] != "" {
			moves[i] = ontoRook(new(line.First(i).Setup()), move)
		}
	}
	if slices.Equal(moves, line.Moves) {
		return input
	}
	keys["moves"] = contract.JSON(moves[:played])
	if len(moves) > played {
		keys["try"] = contract.JSON(moves[played])
	}
	return contract.JSON(keys)
}

func namingCastlingOntoRook(line contract.Line, uci string) string {
	return ontoRook(new(line.Setup()), uci)
}

// lacksNewPiece reports whether any text is a pawn's move to the last rank that names no piece.
func lacksNewPiece(position *chess.Setup, uci string) bool {
	if len(uci) != 4 {
		return false
	}
	from, ok := chess.ParseSquare(uci[:2])
	return ok && position.Board[from].Role() == chess.Pawn && uci[3] == "81"[position.Turn]
}

// withEveryPromotion replaces each promotion that names no piece with one for every piece.
func withEveryPromotion(line contract.Line, moves []string) []string {
	position, all := line.Setup(), []string{}
	pieces := "qrbn"
	if line.Variant == variant.Antichess.String() {
		pieces += "k"
	}
	for _, move := range moves {
		if !lacksNewPiece(&position, move) {
			all = append(all, move)
			continue
		}
		for _, piece := range pieces {
			all = append(all, move+string(piece))
		}
	}
	return all
}

var namesNewPiece = lazy.Regexp(`[a-h][27][a-h][18][qrbnk]"`)

// refusingDefaultQueen turns an answer into "illegal" if the try named no new piece, and the pawn became a queen.
// A pawn that stays a pawn is still a failure.
func refusingDefaultQueen(in contract.TryLine, fen string) string {
	if !lacksNewPiece(new(in.Setup()), in.Try) {
		return fen
	}
	in.Try += "q"
	queened, _ := contract.ChessTry.Rules(in)
	if board, _, _ := strings.Cut(queened, " "); strings.HasPrefix(fen, board) {
		return contract.Illegal
	}
	return fen
}

// refusingDefaultQueenInSAN does the same for a SAN such as e8.
func refusingDefaultQueenInSAN(in contract.SANLine, uci string) string {
	in.SAN += "=Q"
	if queened, _ := contract.ChessReadSAN.Rules(in); uci == queened {
		return contract.Illegal
	}
	return uci
}
