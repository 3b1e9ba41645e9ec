package contract_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/referee/referee/internal/tester/contract"
)

func TestAbsentMovesAreWordedLast(t *testing.T) {
	expected := json.RawMessage(`["b7b8q"]`)
	want, got := contract.Compare(expected, json.RawMessage(`["b7b8Q"]`)).Brief(expected)
	if want != "b7b8q, no b7b8Q" || got != "b7b8Q, no b7b8q" {
		t.Errorf("expected %q, actual %q", want, got)
	}
}

func TestCompare(t *testing.T) {
	const object = `{"score":"1-0 0-0","server":"B","winner":null}`
	for _, row := range []struct{ expected, actual, got, leftOut string }{
		{`"deuce"`, `"\u0064euce"`, "", ""},
		{`"deuce"`, `"Deuce"`, `"Deuce"`, ""},
		{`"deuce"`, `null`, "null", ""},
		{`"deuce"`, ``, "no answer", ""},
		{`["a1a2","a1b1"]`, `[ "a1b1", "a1a2" ]`, "", ""},
		{`["a1a2","a1b1"]`, `["a1a2","a1a2"]`, "a1a2 more than once, no a1b1", ""},
		{`["a1a2"]`, `["a1a2","a1a3"]`, "a1a3", ""},
		{`[]`, `null`, "null", ""},
		{object, `{"server":"B","colour":"red"}`, "", "score winner"},
		{object, `{"server":"A","winner":null}`, `server: "A"`, "score"},
		{object, `{"winner":false}`, `winner: false`, "score server"},
		{`"8/8 w - - 0 1"`, `"8/8 b - -"`, `side to move: "b"`, "halfmove clock move number"},
		{`"8/8 w - - 0 1"`, `"8/8 w - - 0"`, `"8/8 w - - 0"`, ""},
		{`"illegal"`, `"8/8"`, `"8/8"`, ""},
		{object, `{}`, "{}", ""},
		{object, `{"sever":"B"}`, `sever: "B"`, ""},
	} {
		difference := contract.Compare(json.RawMessage(row.expected), json.RawMessage(row.actual))
		got := ""
		if difference.Mismatches != nil {
			_, got = difference.Brief(json.RawMessage(row.expected))
		}
		if leftOut := strings.Join(difference.LeftOut, " "); got != row.got || leftOut != row.leftOut {
			t.Errorf("%s against %s: wrong in %q with %q left out, want %q and %q", row.actual, row.expected, got, leftOut, row.got, row.leftOut)
		}
	}
}
