package scoreline

import (
	"fmt"
	"strings"
	"testing"
)

// FuzzRead holds that the parts are placed in order, and that their plain spelling gives the same numbers.
func FuzzRead(f *testing.F) {
	for _, text := range []string{
		"7-6(5) 3-6 [10-8]", "6–2, 3 - 0 RET", "4-6 7-6 (10-8)", "1-0 [10-8]; W/O", "-3--5 AD-40", "/",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, above := Read(text), -1
		for _, part := range line.Parts {
			if part.At <= above || part.At >= len(text) || part.Text == "" ||
				line.Ending != NoEnding && part.At >= line.EndingAt {
				t.Fatalf("%q has the part %+v", text, part)
			}
			above = part.At
			if again := Read(part.Text).Parts; part.IsPair && (len(again) != 1 || again[0].Score != part.Score) {
				t.Fatalf("%q has the part %+v, which alone is %+v", text, part, again)
			}
			pair, _ := ReadPair(fmt.Sprintf("%d-%d", part.Score[0], part.Score[1]))
			if part.IsPair && pair != part.Score {
				t.Fatalf("%v is read back as %v", part.Score, pair)
			}
		}
		if len(line.Parts) == 0 && line.Ending == NoEnding && strings.TrimFunc(strings.ReplaceAll(text, "/", ""), separates) != "" {
			t.Fatalf("nothing of %q is read", text)
		}
	})
}
