package text_test

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/referee/referee/internal/text"
)

func TestCleaningDoesNotDependOnWhereChunksEnd(t *testing.T) {
	for shift := range 9 {
		saved := strings.Repeat(" ", shift) + strings.Repeat("𝄞\r\n♘", 20_000)
		got, _ := io.ReadAll(text.Clean(strings.NewReader(saved)))
		if string(got) != strings.ReplaceAll(saved, "\r", "") {
			t.Errorf("shifted by %d, the text changed", shift)
		}
	}
}

func TestPlacesAgreeWithTheCleanText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pieces := []string{"\n", "\r", "\r\n", "a", "long line", "é", "\xe9"}
	for range 2000 {
		var saved []byte
		for range random.IntN(20) {
			saved = append(saved, pieces[random.IntN(len(pieces))]...)
		}
		lines := strings.Split(text.String(saved), "\n")
		got := text.Whole(saved).From(len(saved))
		if got.Line != len(lines) || got.Column != len([]rune(lines[len(lines)-1]))+1 {
			t.Fatalf("%q ends at %d:%d", saved, got.Line, got.Column)
		}
	}
}

func TestExcerpt(t *testing.T) {
	passage := text.Passage{Text: []byte("one\r\nRéti won\r\n" + strings.Repeat("x", 500)), Line: 7, Column: 1}
	if got := passage.Excerpt(8, 6); got != (text.Excerpt{Before: "Réti ", After: "won"}) {
		t.Errorf("got %q", got)
	}
	got := passage.Excerpt(9, 200)
	if got.Before != "…"+strings.Repeat("x", 60) || got.After != strings.Repeat("x", 30)+"…" {
		t.Errorf("got %q", got)
	}
	if got := passage.Excerpt(10, 1); got != (text.Excerpt{}) {
		t.Errorf("got %q", got)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	if got := text.Safe("a\x1b[2J\u009b\u202e\té\n"); got != `a\x1b[2J\u009b\u202e é\n` {
		t.Errorf("got %s", got)
	}
	for cell, want := range map[string]string{"=1+1": "'=1+1", "\t@x": "' @x", "-2": "'-2", "6-4": "6-4", "": ""} {
		if got := text.Cell(cell); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}
