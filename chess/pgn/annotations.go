package pgn

import (
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/chess"
)

// An Eval is an engine's opinion of the position after a move. Positive is good for White.
type Eval struct {
	// Centipawns holds if Mate is 0.
	Centipawns int
	// Mate is the number of moves in which White mates or, if negative, Black.
	Mate int
}

// Clock returns the time that the mover has left, from "[%clk 0:02:31.5]" or an
// engine's "tl=" field. It reports false if no comment gives one that can be read.
func (n *Node) Clock() (time.Duration, bool) {
	for _, comment := range n.Comments {
		if clock, ok := parseClock(command(comment, "[%clk")); ok {
			return clock, true
		}
		if clock, ok := parseTimeLeft(field(comment, "tl=")); ok {
			return clock, true
		}
	}
	return 0, false
}

// Eval returns the evaluation in "[%eval 0.17]" or "[%eval #-3]", in TCEC's
// "wv=" field, or at the start of a comment by cutechess or fastchess, "+0.44/12".
// The last is from the mover's side, which is why it takes the mover.
//
// It reports false if no comment gives one that can be read, and for a mate
// that is already on the board.
func (n *Node) Eval(mover chess.Color) (Eval, bool) {
	for _, comment := range n.Comments {
		if value := command(comment, "[%eval"); value != "" {
			return parseEvalCommand(value)
		}
		if len(comment) == len("[%clk 0:00:00]") && strings.HasPrefix(comment, "[%clk ") {
			continue // as most comments are
		}
		if value := field(comment, "wv="); value != "" {
			return parseScore(value)
		}
		if eval, ok := parseScore(scoreBeforeDepth(comment)); ok {
			if mover == chess.Black {
				eval = Eval{-eval.Centipawns, -eval.Mate}
			}
			return eval, true
		}
	}
	return Eval{}, false
}

// command returns the argument of "[%name argument]", or "".
func command(comment, opening string) string {
	for !strings.HasPrefix(comment, opening) {
		next := strings.IndexByte(comment[min(1, len(comment)):], '[')
		if next < 0 {
			return ""
		}
		comment = comment[1+next:]
	}
	rest := comment[len(opening):]
	end := strings.IndexByte(rest, ']')
	if end < 0 || rest[0] > ' ' {
		return ""
	}
	return trimSpace(rest[:end])
}

// field returns the value of "name=value" in a list parted by commas, or "".
func field(comment, name string) string {
	before, rest, _ := strings.Cut(comment, name)
	if rest == "" || before != "" && before[len(before)-1] > ',' {
		return ""
	}
	value, _, _ := strings.Cut(rest, ",")
	return trimSpace(value)
}

// scoreBeforeDepth returns the "+0.44" of "+0.44/12 1.5s". Prose such as "1/2" gives "".
func scoreBeforeDepth(comment string) string {
	word, _ := cutWord(comment)
	score, depth, _ := strings.Cut(word, "/")
	if depth == "" || !isDigit(depth[0]) || !strings.ContainsAny(score, ".M") {
		return ""
	}
	return score
}

// parseClock reads h:mm:ss or mm:ss, with or without a fraction of a second.
func parseClock(text string) (time.Duration, bool) {
	if len(text) == len("0:00:00") && text[1] == ':' && text[4] == ':' { // as nearly all are
		if h, m, mm, s, ss := text[0]-'0', text[2]-'0', text[3]-'0', text[5]-'0', text[6]-'0'; max(h, m, mm, s, ss) <= 9 {
			return time.Duration(3600*int(h)+60*int(10*m+mm)+int(10*s+ss)) * time.Second, true
		}
	}
	var total time.Duration
	for colons := range 3 {
		millis, rest, ok := cutDecimal(text, 3)
		total = 60*total + time.Duration(millis)*time.Millisecond
		if ok && rest == "" && colons > 0 {
			return total, true
		}
		if !ok || !strings.HasPrefix(rest, ":") {
			break
		}
		text = rest[1:]
	}
	return 0, false
}

// parseTimeLeft reads TCEC's milliseconds, fastchess's "9.5s", or a clock.
func parseTimeLeft(text string) (time.Duration, bool) {
	if strings.Contains(text, ":") {
		return parseClock(text)
	}
	places := 0
	number, inSeconds := strings.CutSuffix(text, "s")
	if inSeconds {
		places = 3
	}
	millis, ok := parseDecimal(number, places)
	return time.Duration(millis) * time.Millisecond, ok
}

// parseEvalCommand reads pawns or "#" and a number of moves, and then perhaps a comma and a depth.
// It refuses a whole number with a depth, by which some programs mean centipawns.
func parseEvalCommand(text string) (Eval, bool) {
	score, _, hasDepth := strings.Cut(text, ",")
	if moves, isMate := strings.CutPrefix(score, "#"); isMate {
		mate, err := strconv.Atoi(moves)
		if err != nil || mate == 0 {
			return Eval{}, false
		}
		return Eval{Mate: mate}, true
	}
	if hasDepth && !strings.Contains(score, ".") {
		return Eval{}, false
	}
	return parseScore(score)
}

// parseScore reads pawns, or "M" and the plies to mate, of which the move itself is the first.
func parseScore(text string) (Eval, bool) {
	sign := 1
	if strings.HasPrefix(text, "-") {
		sign, text = -1, text[1:]
	} else {
		text = strings.TrimPrefix(text, "+")
	}
	if count, isMate := strings.CutPrefix(text, "M"); isMate {
		plies, _ := parseDecimal(count, 0)
		return Eval{Mate: sign * (plies / 2)}, plies > 1
	}
	centipawns, ok := parseDecimal(text, 2)
	return Eval{Centipawns: sign * centipawns}, ok
}

// parseDecimal is cutDecimal for a whole text.
func parseDecimal(text string, places int) (int, bool) {
	n, rest, ok := cutDecimal(text, places)
	if !ok || rest != "" {
		return 0, false
	}
	return n, true
}

// cutDecimal reads an unsigned number as a count of its last decimal place. Further places are cut off.
func cutDecimal(text string, places int) (n int, rest string, ok bool) {
	const maxDigits = 9
	end := 0
	for ; end < len(text) && isDigit(text[end]); end++ {
		n = 10*n + int(text[end]-'0')
	}
	ok = end > 0 && end+places <= maxDigits
	if end < len(text) && text[end] == '.' {
		for end++; end < len(text) && isDigit(text[end]); end++ {
			if places > 0 {
				n = 10*n + int(text[end]-'0')
				places--
			}
		}
	}
	for range places {
		n *= 10
	}
	return n, text[end:], ok
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
