package contract

import (
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/play/games"
)

// The contracts of chess.
var (
	UCIMove = define(
		Contract{
			Name: "uci-move", Family: games.Chess, Summary: "is a UCI move well formed for the piece on its origin?",
		},
		shape{what: "an object", example: `{"board":{"e7":"P"},"uci":"e7e8q"}`, required: []string{"board", "uci"}},
		func(in BoardMove) (string, error) { return chess.UCIMove(in.Board, in.UCI), nil })

	ChessMoves = define(
		Contract{Name: "chess-moves", Family: games.Chess, Summary: "the legal moves after a line of play"},
		lineShape, atEndOfLine(MovesOf))

	ChessStatus = define(
		Contract{Name: "chess-status", Family: games.Chess, Summary: "check, mate and the draws after a line of play"},
		lineShape, status)

	ChessSAN = define(
		Contract{Name: "chess-san", Family: games.Chess, Summary: "the SAN of each legal move after a line of play"},
		lineShape, atEndOfLine(sanOfMoves))

	ChessFEN = define(
		Contract{Name: "chess-fen", Family: games.Chess, Summary: "the FEN after a line of play"},
		lineShape, atEndOfLine(anychess.Position.FEN))
)

var lineShape = shape{
	what:     "an object",
	example:  `{"fen":"4k3/8/8/8/8/8/8/4K2R w K - 0 1","moves":["e1g1"]}`,
	optional: []string{"game", "fen", "moves"},
}

// Chess960 is the Variant of a line in which castling is the king's move onto its rook.
const Chess960 = "chess960"

// A BoardMove is the input of uci-move.
type BoardMove struct {
	Board map[string]string `json:"board"`
	UCI   string            `json:"uci"`
}

// Status is the answer of chess-status.
type Status struct {
	Check        bool `json:"check"`
	Checkmate    bool `json:"checkmate"`
	Stalemate    bool `json:"stalemate"`
	Insufficient bool `json:"insufficient"`
	Threefold    bool `json:"threefold"`
	Fifty        bool `json:"fifty"`
}

func atEndOfLine[Out any](answer func(anychess.Position) Out) func(Line) (Out, error) {
	return func(line Line) (out Out, err error) {
		position, err := line.Position()
		if err != nil {
			return out, err
		}
		return answer(position), nil
	}
}

// MovesOf answers chess-moves for a position, in alphabetical order.
func MovesOf(position anychess.Position) []string {
	moves := []string{}
	for _, move := range position.LegalMoves() {
		moves = append(moves, anychess.UCI(position, move))
	}
	slices.Sort(moves)
	return moves
}

func sanOfMoves(position anychess.Position) map[string]string {
	san := map[string]string{}
	for _, move := range position.LegalMoves() {
		san[anychess.UCI(position, move)] = anychess.SAN(position, move)
	}
	return san
}

// status judges each fact apart from the others, so a game that is over may still be a threefold.
func status(line Line) (Status, error) {
	if rules, ok := line.Rules(); ok {
		return variantStatus(line, rules)
	}
	game, err := line.Game()
	if err != nil {
		return Status{}, err
	}
	position := game.Position()
	return Status{
		Check:        position.IsCheck(),
		Checkmate:    position.IsCheckmate(),
		Stalemate:    position.IsStalemate(),
		Insufficient: position.IsInsufficientMaterial(),
		Threefold:    game.CanClaimThreefold(),
		Fifty:        position.CanClaimFiftyMoves(),
	}, nil
}

func variantStatus(line Line, rules variant.Rules) (Status, error) {
	game, err := line.VariantGame(rules)
	if err != nil {
		return Status{}, err
	}
	position, claims := game.Position(), game.Claims()
	reason := position.Outcome().Reason
	return Status{
		Check:        position.IsCheck(),
		Checkmate:    reason == chess.Checkmate,
		Stalemate:    reason == chess.Stalemate,
		Insufficient: position.HasInsufficientMaterial(chess.White) && position.HasInsufficientMaterial(chess.Black),
		Threefold:    slices.Contains(claims, chess.ThreefoldRepetition),
		Fifty:        slices.Contains(claims, chess.FiftyMoves),
	}, nil
}
