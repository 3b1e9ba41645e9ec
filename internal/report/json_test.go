package report

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/chessgame"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

func TestJSONLinesAreWhatEncodingJSONGives(t *testing.T) {
	full := ruling.Verdict{
		Source: `C:\<é>.pgn`, Record: 2, Line: 3, ID: "\"\n\xff", Title: "Réti - <b>", Game: "chess", Valid: true, Events: 4, State: "8/8 w",
		Outcome: ruling.WonBy(ruling.White, "checkmate"), Declared: ruling.Drawn(""),
		Faults: []ruling.Fault{*ruling.Warningf(ruling.Syntax, "a & b")}, Detail: chessgame.Detail{Check: true},
	}
	for field, value := range reflect.ValueOf(full).Fields() {
		if value.IsZero() {
			t.Errorf("the test does not cover %s", field.Name)
		}
	}
	for _, verdict := range []ruling.Verdict{full, ruling.NewVerdict("tennis")} {
		want, _ := json.Marshal(verdict)
		if got, err := appendJSONLine(nil, &verdict); string(got) != string(want)+"\n" || err != nil {
			t.Errorf("got  %swant %s", got, want)
		}
	}
}

func TestJSONCannotCommandATerminal(t *testing.T) {
	const hostile = "\x1b\x7f\u009b\u202eé"
	encoded := string(text.AppendJSONString(nil, hostile))
	var decoded string
	if err := json.Unmarshal([]byte(encoded), &decoded); err != nil || decoded != hostile || strings.ContainsAny(encoded, hostile[:len(hostile)-2]) {
		t.Errorf("got %q, %v", encoded, err)
	}
}
