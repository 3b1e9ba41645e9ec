package catalogue

import (
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(uciLengthUnboundedCase) }

func uciLengthUnboundedCase() Case {
	return Case{
		ID:       "uci-length-unbounded",
		Group:    "uci-syntax",
		Contract: contract.UCIMove.Contract,
		Title:    "A UCI move of six characters gets past the syntax check",

		Symptom: `"e7e8qq" is called a bad promotion, when it is not a move at all.`,
		Cause:   `Only the least length is checked. Everything after the two squares is then taken for the promotion.`,
		Repair:  `Require 4 or 5 characters before any of them is read.`,
		DeadEnd: `Checking the greatest length in place of the least. "e7e8qq" is now refused, and "e2e" crashes on
			the character that is not there.`,
		Impact: `A move arrives from a client or an engine. A wrong reason misleads whoever debugs it, and a crash
			lets one short message stop a server.`,
		Scope: `The form of a move and its promotion, on any board. How pieces move, and check, are not judged.`,

		Failure:  only(contract.UCIMove, checkLeastLength),
		Attempt:  only(contract.UCIMove, checkGreatestLength),
		Rules:    []string{"chess.UCIMove", "chess.splitUCI"},
		Variants: recorded("case_uci_length_unbounded.jsonl"),
	}
}

// checkLeastLength lets any longer text through.
func checkLeastLength(in contract.BoardMove) string {
	uci := []rune(in.UCI)
	if len(uci) < 4 {
		return "syntax"
	}
	return screenMove(in.Board, uci)
}

// checkGreatestLength lets any shorter text through.
func checkGreatestLength(in contract.BoardMove) string {
	uci := []rune(in.UCI)
	if len(uci) > 5 {
		return "syntax"
	}
	return screenMove(in.Board, uci)
}

// screenMove trusts its caller for the length.
func screenMove(board map[string]string, uci []rune) string {
	for i, allowed := range []string{"abcdefgh", "12345678", "abcdefgh", "12345678"} {
		if !strings.ContainsRune(allowed, uci[i]) {
			return "syntax"
		}
	}
	from, to, promotion := string(uci[:2]), string(uci[2:4]), string(uci[4:])
	promotes := board[from] == "P" && uci[3] == '8' || board[from] == "p" && uci[3] == '1'
	switch {
	case from == to:
		return "syntax"
	case board[from] == "":
		return "no piece"
	case promotes && promotion == "":
		return "promotion required"
	case !promotes && promotion != "":
		return "unexpected promotion"
	case promotes && !slices.Contains([]string{"q", "r", "b", "n"}, promotion):
		return "bad promotion"
	}
	return "ok"
}
