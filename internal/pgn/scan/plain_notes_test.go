package scan

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMarkNotesAgreesWithItsPortableTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for range 2000 {
		text := make([]byte, 3*maskSize+8)
		for i := range text {
			text[i] = []byte{' ', ' ', "{}$!?"[random.IntN(5)], byte(random.Uint32())}[random.IntN(4)]
		}
		var got, want [3]uint32
		markNotes(text, got[:])
		markNotesPortably(text, want[:])
		if got != want || !slices.ContainsFunc(want[:], func(mask uint32) bool { return mask != 0 }) {
			t.Fatalf("%q: got %x, want %x", text, got, want)
		}
	}
}
