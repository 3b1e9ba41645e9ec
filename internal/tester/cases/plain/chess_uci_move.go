package plain

import (
	"slices"
	"strings"
)

// A BoardMove is a move in UCI, with the pieces by the names of their squares.
type BoardMove struct {
	Board map[string]string `json:"board"`
	UCI   string            `json:"uci"`
}

// WellFormed reports whether the characters have the form of a move.
func WellFormed(uci []rune) bool {
	if len(uci) < 4 || len(uci) > 5 {
		return false
	}
	for i, allowed := range []string{"abcdefgh", "12345678", "abcdefgh", "12345678"} {
		if !strings.ContainsRune(allowed, uci[i]) {
			return false
		}
	}
	return uci[0] != uci[2] || uci[1] != uci[3]
}

func (steps *UCIMove) answerUCIMove(in BoardMove) (string, error) {
	uci := []rune(in.UCI)
	if !steps.WellFormed(uci) {
		return "syntax", nil
	}
	piece, promotion := in.Board[string(uci[:2])], string(uci[4:])
	promotes := piece == "P" && uci[3] == '8' || piece == "p" && uci[3] == '1'
	switch {
	case piece == "":
		return "no piece", nil
	case promotes && promotion == "":
		return "promotion required", nil
	case !promotes && promotion != "":
		return "unexpected promotion", nil
	case promotes && !slices.Contains([]string{"q", "r", "b", "n"}, promotion):
		return "bad promotion", nil
	}
	return "ok", nil
}
