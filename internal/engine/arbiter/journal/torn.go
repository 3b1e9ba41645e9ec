package journal

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee/referee/internal/lazy"
)

// A Torn takes the end of a file, and returns how many of its last bytes are provably the start of a
// game that this match was writing when it was killed. That game is played again, so nothing is lost.
type Torn func(tail []byte) int

// agrees reports whether a text has a start, or ends within it.
func agrees(text, start string) bool {
	return strings.HasPrefix(text, start) || strings.HasPrefix(start, text)
}

// TornJSON takes the start of the match's lines, as far as and including its id.
func TornJSON(start string) Torn {
	return func(tail []byte) int {
		line := tail[bytes.LastIndexByte(tail, '\n')+1:]
		if !agrees(string(line), start) || json.NewDecoder(bytes.NewReader(line)).Decode(new(json.RawMessage)) == nil {
			return 0
		}
		return len(line)
	}
}

// TornPGN takes the starts that each of a game's first lines can have. The last of those lines has the match's id.
func TornPGN(header [][]string) Torn {
	return func(tail []byte) int {
		game := string(tail)
		if at := strings.LastIndex(game, "\n\n["); at >= 0 {
			game = game[at+len("\n\n"):]
		}
		tags, moves, hasMoves := strings.Cut(game, "\n\n")
		lines := strings.SplitAfter(tags, "\n")
		for i, line := range lines[:min(len(lines), len(header))] {
			if !slices.ContainsFunc(header[i], func(start string) bool { return agrees(line, start) }) {
				return 0
			}
		}
		isNoTag := func(line string) bool { return !agrees(line, "[") }
		if hasMoves && len(lines) <= len(header) || slices.ContainsFunc(lines, isNoTag) || !areTornMoves(moves) {
			return 0
		}
		return len(game)
	}
}

var (
	// ownComment matches a comment as the arbiter writes it, and openComment one that the file ends in.
	ownComment  = lazy.Regexp(`\{(book|([+-]?[\dM.]+/-?\d+ )?\d+\.\d{3}s[^}\n]*|(White|Black|Draw)[^}\n]*)\}`)
	openComment = lazy.Regexp(`\{[^}\n]*$`)
	plainMoves  = lazy.Regexp(`^[\w .=+#@/\n-]*$`)
	result      = lazy.Regexp(`1-0|0-1|1/2-1/2`)
)

// areTornMoves reports whether moves stop short of their result, and show no sign that anyone has edited them.
func areTornMoves(moves string) bool {
	if strings.Contains(moves, " \n") || strings.Contains(moves, "\n\n") {
		return false
	}
	moves = openComment().ReplaceAllString(ownComment().ReplaceAllString(moves, ""), "")
	return plainMoves().MatchString(moves) && !result().MatchString(moves)
}
