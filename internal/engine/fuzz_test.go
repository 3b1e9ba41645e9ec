package engine

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
)

// FuzzDeclaration holds that whatever option an engine declares can be found by its name and checked.
func FuzzDeclaration(f *testing.F) {
	f.Add("option name Move Overhead type spin default 10 min 0 max 5000", "7")
	f.Add("option name Style type combo default Very Solid var Very Solid var", "very solid")
	f.Fuzz(func(t *testing.T, line, value string) {
		declared, ok := parseDeclaration(strings.Join(strings.Fields(line), " "))
		u := &UCI{Declared: []Declaration{declared}}
		if ok && errors.Is(u.Check(Option{declared.Name, value}), ErrNoOption) {
			t.Fatalf("%q is not found", declared.Name)
		}
	})
}

// FuzzReports holds that nothing an engine prints can hide its last report, or fill memory.
func FuzzReports(f *testing.F) {
	f.Add([]byte("info multipv 2 score mate -2 lowerbound nodes 40 pv e2e4 e7e5\ninfo string score cp 9"), uint8(1))
	f.Add([]byte("info score cp -2147483648 pv "+strings.Repeat("g1f3 ", 99)+"0000 depth x"), uint8(255))
	f.Fuzz(func(t *testing.T, printed []byte, times uint8) {
		var reports []byte
		for range times {
			for line := range bytes.SplitSeq(printed, []byte("\n")) {
				reports = appendReport(reports, line)
			}
		}
		const last = "info depth 9 score cp -31 pv d2d4 d7d5 nodes 7"
		reply := Reply{reports: string(appendReport(reports, []byte(last)))}
		if len(reply.reports) > maxReports {
			t.Fatalf("%d bytes are kept", len(reply.reports))
		}
		for info := range reply.Infos() {
			wasPrinted := info.Text == last || bytes.Contains(printed, []byte(info.Text))
			if !wasPrinted || !strings.Contains(info.Text, "info") {
				t.Fatalf("the engine did not report %q", info.Text)
			}
			if written := string(info.Score.Append(nil)); strings.LastIndexAny(written, "+-") > 0 {
				t.Fatalf("the score of %q is written %s", info.Text, written)
			}
		}
		final := reply.Final()
		if final.Depth != 9 || final.Nodes != 7 || final.Score != (Score{Centipawns, -31}) ||
			!slices.Equal(final.PV, []string{"d2d4", "d7d5"}) {
			t.Fatalf("the last report is %+v", final)
		}
	})
}
