package record

import (
	"slices"
	"strings"
)

// lichessPages have names that look like a game's id.
var lichessPages = []string{"analysis", "practice", "streamer", "training", "tutorial"}

// IDInAddress returns the id in the address of a game on Lichess or chess.com, and "" for any other text.
func IDInAddress(address string) string {
	address = strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(address), "https://"), "http://")
	address, _, _ = strings.Cut(address, "?")
	address, _, _ = strings.Cut(address, "#")
	host, path, _ := strings.Cut(strings.TrimPrefix(address, "www."), "/")
	switch host {
	case "lichess.org":
		return lichessID(path)
	case "chess.com":
		return chessComID(path)
	default:
		return ""
	}
}

// lichessID reads eight letters and digits. A player's own address has four more, or a colour after a slash.
func lichessID(path string) string {
	const size, playerSize = 8, 12
	id, _, _ := strings.Cut(path, "/")
	if len(id) != size && len(id) != playerSize || slices.Contains(lichessPages, id) {
		return ""
	}
	for _, c := range []byte(id) {
		if isLetter := (c|0x20)-'a' < 26; !isLetter && !isDigit(c) {
			return ""
		}
	}
	return id[:size]
}

// chessComID reads the number in a path such as game/live/123 or analysis/game/daily/123/review.
func chessComID(path string) string {
	isGame := false
	for part := range strings.SplitSeq(path, "/") {
		if isGame && part != "" && strings.Trim(part, "0123456789") == "" {
			return part
		}
		isGame = isGame || part == "game"
	}
	return ""
}
