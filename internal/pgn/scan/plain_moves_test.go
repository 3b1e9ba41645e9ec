package scan

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/swar"
)

// crowdedMemo knows some of the tests' words, many of them away from their homes.
var crowdedMemo = sync.OnceValue(func() *memo {
	m := new(memo)
	for _, word := range []string{"e4", "e5", "Nf3", "Qxe7+", "Ra1xa8#", "O-O"} {
		san, _ := chess.ParseSAN(word)
		key := keyOf([]byte(word))
		for ahead := range uint64(len(word) - 2) {
			m.slots[key.home()+ahead] = 1
		}
		m.remember(key, san)
	}
	return m
})

// checkTwins reads runs through a whole text, and skips a byte or a token where one stops, as Next might.
func checkTwins(t *testing.T, text []byte, ply int) {
	t.Helper()
	forEachProcessor(func(name string) {
		s := Scanner{text: text, memo: crowdedMemo(), run: &run{numbers: plainNumbers()}, phase: inMoves}
		for s.at < len(text) {
			var want run
			start := s.at
			wantEnd := readRun(text, start, len(text), s.run.numbersFrom(ply), s.memo, &want)
			moves := s.PlainMoves(ply)
			sameMoves := slices.Equal(moves, want.moves[:want.length])
			if s.at != wantEnd && len(moves) < MaxRun || !sameMoves || !slices.Equal(s.run.starts[:len(moves)], want.starts[:len(moves)]) {
				t.Fatalf("%s, %q: got %d moves up to %d, want %d up to %d",
					name, text[start:], len(moves), s.at-start, want.length, wantEnd-start)
			}
			if s.peek(0) == '{' {
				s.run.index.drop()
			}
			s.at++
		}
	})
}

func TestARunIsTheSameHoweverItBegins(t *testing.T) {
	pieces := []string{
		"e4", "e4 ", "d4 ", "Nf3 ", "Qxe7+ ", "Ra1xa8#", "e7-e8=Q+", "O-O)", "(", ")", "((((((((((((((((((((",
		" ", "\n", "\r\n", "\r", "1.", "1...", "9. ", "23.", "104...", "999.", "1000.", "..",
		"{ [%clk 0:05:00] } ", "{", "}", "{" + strings.Repeat("é→ ", 9), "$1 ", "$14", "$140", "$", "|", "\x7f", "\x00", "\xff", "@", "[", "`", ":", "/", "0",
	}
	random := rand.New(rand.NewPCG(7, 8))
	for range 3000 {
		var text []byte
		for range random.IntN(60) {
			text = append(text, pieces[random.IntN(len(pieces))]...)
		}
		checkTwins(t, text, []int{-1, 0, 1, 16, 43, 206, 1997}[random.IntN(7)])
	}
	checkTwins(t, []byte(strings.Repeat("e4 ", 3*MaxRun)), 0)
}

func FuzzReadRun(f *testing.F) {
	f.Add([]byte(strings.Repeat("1. e4 { [%clk 0:05:00] } 1... e5 $14 12.Nf3\r\n", 3)), 2)
	f.Fuzz(checkTwins)
}

func TestAFullMemoStartsAfresh(t *testing.T) {
	m := new(memo)
	san, _ := chess.ParseSAN("e4")
	for key := range wordKey(3 * len(m.entries)) {
		if swar.Equal(uint64(key+1), '.') != 0 {
			continue
		}
		m.remember(key+1, san)
		if *m.find(key + 1) != (memoEntry{key + 1, san}) || *m.find(key + 2) != (memoEntry{}) {
			t.Fatalf("word %d is lost, or the next is known too soon", key+1)
		}
	}
}
