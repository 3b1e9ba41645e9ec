package grid_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/ruling"
)

func TestABoardReadsBackFromJSON(t *testing.T) {
	const doubleThree = "renju 15x15; ; g8 a1 i8 a3 h7 a5 h9 a7 h8"
	for text, outcome := range map[string]string{
		"tictactoe 3x3; ;": "playing",
		"tictactoe 3x3; ; b2 a1; X won (resignation)":  "X won (resignation)",
		"mnk 3x2k3; XX./... O; a1":                     "playing",
		"connect4 7x6; ; a1 b1 a2 b2 a3 b3 a4":         "X won (line)",
		"gomoku 15x15; ; h8 pass h9; draw (agreement)": "draw (agreement)",
		doubleThree:                              "O won (foul)",
		doubleThree + " waived":                  "playing",
		doubleThree + " waived; X won (timeout)": "X won (timeout)",
		doubleThree + " o15":                     "playing",
	} {
		var field struct{ Board grid.Board }
		data := `{"Board":"` + text + `"}`
		if err := json.Unmarshal([]byte(data), &field); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if again, _ := json.Marshal(field); string(again) != data || field.Board.Outcome().String() != outcome {
			t.Errorf("%s is read as %s, with the outcome %s", data, again, field.Board.Outcome())
		}
	}
	for _, text := range []string{
		"tictactoe", "go 9x9; ;", "tictactoe 3x3; ; a1 a1", "tictactoe 3x3; ; a1 waived", "tictactoe 3x3; XX;",
		"tictactoe 3x3; ; a1; white won", "tictactoe 3x3; ; a1 b1 a2 b2 a3; O won (timeout)",
	} {
		if new(grid.Board).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is read", text)
		}
	}
}

func TestADeclaredEndingStopsPlayUntilItIsTakenBack(t *testing.T) {
	var board grid.Board
	if err := board.UnmarshalText([]byte("tictactoe 3x3; ; b2")); err != nil {
		t.Fatal(err)
	}
	legal := board.LegalMoves()
	if err := board.Declare(ruling.WonBy(ruling.X, ruling.Timeout)); err != nil {
		t.Fatal(err)
	}
	if err := board.Play(legal[0]); err == nil || ruling.FaultOf(err).Code != ruling.GameOver || board.LegalMoves() != nil {
		t.Errorf("a move after the end gets %v", err)
	}
	if !board.Undo() || !slices.Equal(board.LegalMoves(), legal) {
		t.Errorf("after Undo the board is %s, %s", &board, board.Outcome())
	}
}

// FuzzStoredBoard holds that a board which is read is written so that it reads back the same.
func FuzzStoredBoard(f *testing.F) {
	f.Add([]byte("mnk 3x2k3; XX./... O; a1; X won (resignation)"))
	f.Add([]byte("connect4 7x6; ; a1 b1 a2"))
	f.Add([]byte("renju 9x9; ; d5 a1 f5 a3 e4 a5 e6 pass e5 waived i9"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var board, back grid.Board
		if board.UnmarshalText(text) != nil || len(text) == 0 {
			return
		}
		written, _ := board.MarshalText()
		err := back.UnmarshalText(written)
		if err != nil || back.String() != board.String() || back.Outcome() != board.Outcome() ||
			back.Turn() != board.Turn() || !slices.Equal(back.Moves(), board.Moves()) {
			t.Fatalf("%q is written as %q, and reads back as %s, %s (%v)", text, written, &back, back.Outcome(), err)
		}
	})
}
