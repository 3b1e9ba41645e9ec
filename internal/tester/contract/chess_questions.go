package contract

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/games"
)

// The contracts that do one more thing after a line of chess.
var (
	ChessTry = define(
		Contract{Name: "chess-try", Family: games.Chess, Summary: `the FEN after one more move, or "illegal"`},
		lineShapeWith("try", `{"fen":"4k3/8/8/8/8/8/8/4K2R b K - 0 1","moves":["e8d8"],"try":"e1g1"}`),
		try)

	ChessReadSAN = define(
		Contract{Name: "chess-read-san", Family: games.Chess, Summary: `the move that a SAN names, or "illegal"`},
		lineShapeWith("san", `{"fen":"4k3/8/8/8/8/8/8/4K2R b K - 0 1","moves":["e8d8"],"san":"O-O"}`),
		readSAN)

	ChessUndo = define(
		Contract{Name: "chess-undo", Family: games.Chess, Summary: "the FEN after some moves are taken back"},
		lineShapeWith("undo", `{"fen":"4k3/8/8/8/8/8/8/4K2R b K - 0 1","moves":["e8d8","e1g1"],"undo":1}`),
		undo)
)

func lineShapeWith(key, example string) shape {
	return shape{what: "an object", example: example, required: []string{key}, optional: lineShape.optional}
}

// A TryLine is the input of chess-try.
type TryLine struct {
	Line
	// Try is a move in UCI, which may be illegal.
	Try string `json:"try"`
}

// A SANLine is the input of chess-read-san.
type SANLine struct {
	Line
	// SAN may be illegal or ambiguous.
	SAN string `json:"san"`
}

// An UndoLine is the input of chess-undo.
type UndoLine struct {
	Line
	// Undo is how many of the moves to take back.
	Undo int `json:"undo"`
}

// Kept returns the line without the moves that are taken back. Undo must be in range.
func (u UndoLine) Kept() Line { return u.First(len(u.Moves) - u.Undo) }

// triedForm also takes a king or a pawn as the new piece, since a library must refuse those.
var triedForm = lazy.Regexp(`^([a-h][1-8]|[PNBRQK]@)[a-h][1-8][qrbnkp]?$`)

// try takes a move as legal only if chess-moves lists it, so e1h1 is no castling in standard chess.
func try(in TryLine) (string, error) {
	position, err := in.Position()
	if err != nil {
		return "", err
	}
	if !triedForm().MatchString(in.Try) {
		return "", fmt.Errorf("try: %q is not a move in UCI, such as e2e4, e7e8q or N@f3", in.Try)
	}
	for _, move := range position.LegalMoves() {
		if anychess.UCI(position, move) == in.Try {
			position.Apply(move)
			return position.FEN(), nil
		}
	}
	return Illegal, nil
}

func readSAN(in SANLine) (string, error) {
	position, err := in.Position()
	if err != nil {
		return "", err
	}
	san, err := chess.ParseSAN(in.SAN)
	if err != nil {
		return "", fmt.Errorf("san: %w", err)
	}
	if move, refusal := position.Resolve(san); refusal == nil {
		return anychess.UCI(position, move), nil
	}
	return Illegal, nil
}

func undo(in UndoLine) (string, error) {
	if _, err := in.Position(); err != nil {
		return "", err
	}
	if in.Undo < 0 || in.Undo > len(in.Moves) {
		return "", fmt.Errorf("undo: %d is not from 0 to %d, the number of moves", in.Undo, len(in.Moves))
	}
	return ChessFEN.Rules(in.Kept())
}

// TakesLine reports whether the contract's input has a [Line] in it.
func (c *Contract) TakesLine() bool { return slices.Contains(c.shape.optional, "fen") }

// LineIn returns the line in a legal input of any contract that takes one.
func LineIn(input json.RawMessage) (line Line) {
	_ = json.Unmarshal(input, &line) // the input is legal
	return line
}

// LineOfFEN returns the line that leads to the FEN which answers a legal input.
// It reports false if the right answer is no FEN.
func (c *Contract) LineOfFEN(input json.RawMessage) (Line, bool) {
	switch c {
	case ChessFEN.Contract:
		return LineIn(input), true
	case ChessTry.Contract:
		in, _ := ChessTry.Decode(input)
		answer, _ := try(in)
		return in.Then(in.Try), answer != Illegal
	case ChessUndo.Contract:
		in, _ := ChessUndo.Decode(input)
		return in.Kept(), true
	}
	return Line{}, false
}
