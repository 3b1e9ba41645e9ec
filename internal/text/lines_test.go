package text

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

func TestLinesAreCountedWhereverTheyEnd(t *testing.T) {
	random, ending := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`\r\n|\r|\n`)
	for size := range 300 {
		written := make([]byte, size+1)
		for i := range written {
			written[i] = "\r\nx\x8a"[random.IntN(4)]
		}
		written = written[:size] // the byte after it must not count
		want := len(ending.FindAll(written, -1))
		if got, portably := countLines(written), countLinesPortably(written); got != want || portably != want {
			t.Fatalf("%q has %d line endings, not %d or %d", written, want, got, portably)
		}
	}
}
