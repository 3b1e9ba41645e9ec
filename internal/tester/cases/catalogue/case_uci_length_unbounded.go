package catalogue

import (
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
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

		Failure: plain.UCIMove{WellFormed: func(uci []rune) bool {
			if len(uci) < 4 {
				return false
			}
			for i, allowed := range []string{"abcdefgh", "12345678", "abcdefgh", "12345678"} {
				if !strings.ContainsRune(allowed, uci[i]) {
					return false
				}
			}
			return uci[0] != uci[2] || uci[1] != uci[3]
		}},
		Attempt: plain.UCIMove{WellFormed: func(uci []rune) bool {
			if len(uci) > 5 {
				return false
			}
			for i, allowed := range []string{"abcdefgh", "12345678", "abcdefgh", "12345678"} {
				if !strings.ContainsRune(allowed, uci[i]) {
					return false
				}
			}
			return uci[0] != uci[2] || uci[1] != uci[3]
		}},

		Variants: recorded("case_uci_length_unbounded.jsonl"),
	}
}
