package journal

import (
	"strings"
	"testing"
)

// FuzzTorn holds that a whole game is never cut off, whatever comes before or after it.
func FuzzTorn(f *testing.F) {
	const tags = "[Event \"?\"]\n[MatchId \"1\"]\n[PlyCount \"1\"]\n"
	games := map[string]Torn{
		tags + "\n1. e4 {+0.10/1 0.001s} 1-0": TornPGN([][]string{{"[Event \"?\"]\n"}, {"[MatchId \"1\"]\n"}}),
		`{"id":"1","play":"h8"}`:              TornJSON(`{"id":"1`),
	}
	f.Add("", "")
	f.Add(tags+"\n1. d4 {book\n\n", "\n\n"+tags+"\n1. c4 {+0.")
	f.Add(`{"id":"1","pl`+"\n", "\n"+`{"id":"1","pl`)
	f.Fuzz(func(t *testing.T, before, after string) {
		for game, torn := range games {
			held := strings.TrimLeft(before+"\n\n", "\n") + game
			if cut := torn([]byte(held + after)); cut > len(after) {
				t.Fatalf("%d bytes are cut from %q", cut, held+after)
			}
		}
	})
}
