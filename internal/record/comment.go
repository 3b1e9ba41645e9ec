package record

import (
	"strconv"
	"strings"
	"time"
)

// This file reads the clocks and evaluations that sites and programs write in chess comments.

// Clocks reads the clocks of one game, in the order of its moves. The zero Clocks knows no time control.
type Clocks struct {
	Control TimeControl
	// The first clock settles whether one such as 1:30 counts hours and minutes, or minutes and seconds.
	isSettled, countsHours bool
}

// Left returns the time that the mover has left, from "[%clk 0:02:31.5]" or an engine's "tl=" field.
func (c *Clocks) Left(comment string) (time.Duration, bool) {
	if left, ok := closingClock(comment); ok {
		c.isSettled = true
		return left, true
	}
	written := command(comment, "[%clk")
	left, ok := parseClock(written)
	if !ok {
		return parseTimeLeft(field(comment, "tl="))
	}
	isShort := len(written) < len("0:00:00") && !strings.Contains(written, ".")
	if !c.isSettled {
		start, asHours := c.Control.Base+c.Control.Increment, 60*left.Seconds()
		c.isSettled, c.countsHours = true, isShort && start/2 < asHours && asHours <= start+60
	}
	if isShort && c.countsHours {
		left *= 60
	}
	return left, true
}

// TimeSpentIn returns the time that a move took, from "[%emt 0:00:12]" or "[%emt 12.5]".
func TimeSpentIn(comment string) (time.Duration, bool) {
	written := command(comment, "[%emt")
	if millis, ok := parseDecimal(written, 3); ok {
		return time.Duration(millis) * time.Millisecond, true
	}
	return parseClock(written)
}

// An Eval is an engine's opinion of a position. Positive is good for White.
type Eval struct {
	// Centipawns holds if Mate is 0.
	Centipawns int
	// Mate is the number of moves in which White mates or, if negative, Black.
	Mate int
}

// EvalIn returns the evaluation in "[%eval 0.17]", "[%eval #-3]" or TCEC's "wv=" field. It also reads the score that
// opens a match runner's comment, which is from the mover's side. A mate that is on the board is no evaluation.
func EvalIn(comment string, blackMoved bool) (Eval, bool) {
	if len(comment) == len("[%clk 0:00:00]") && strings.HasPrefix(comment, "[%clk ") {
		return Eval{}, false // as most comments are
	}
	if value := command(comment, "[%eval"); value != "" {
		return parseEvalCommand(value)
	}
	if value := field(comment, "wv="); value != "" {
		return parseEngineScore(value)
	}
	eval, ok := parseEngineScore(scoreBeforeDepth(comment))
	if blackMoved {
		eval = Eval{-eval.Centipawns, -eval.Mate}
	}
	return eval, ok
}

// scoreBeforeDepth returns the "+0.44" of cutechess's "+0.44/12 1.5s", of Arena's "(e2-e4) +0.44/12 3"
// and of OpenBench's "+0.44 12/18 1500". Prose such as "5.5/9" gives "".
func scoreBeforeDepth(comment string) string {
	if strings.HasPrefix(comment, "(") {
		_, comment, _ = strings.Cut(comment, ")")
	}
	start, depth, _ := strings.Cut(comment, "/")
	if depth == "" || !isDigit(depth[0]) || len(start) > 24 {
		return ""
	}
	words := strings.Fields(start)
	if len(words) == 0 || len(words) > 2 {
		return ""
	}
	if _, isDepth := parseDecimal(words[len(words)-1], 0); len(words) == 2 && !isDepth {
		return ""
	}
	score := words[0]
	_, decimals, hasPoint := strings.Cut(score, ".")
	isSigned := score[0] == '+' || score[0] == '-'
	if len(decimals) == 2 || isSigned && hasPoint || strings.Contains(score, "M") {
		return score
	}
	return ""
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
	return strings.TrimSpace(rest[:end])
}

// field returns the value of "name=value" in a list parted by commas, or "".
func field(comment, name string) string {
	before, rest, _ := strings.Cut(comment, name)
	if rest == "" || before != "" && before[len(before)-1] > ',' {
		return ""
	}
	value, _, _ := strings.Cut(rest, ",")
	return strings.TrimSpace(value)
}

// closingClock is the fast path for a comment that ends in "[%clk h:mm:ss]", as nearly all of Lichess's do.
func closingClock(comment string) (time.Duration, bool) {
	const opening, size = "[%clk ", len("[%clk 0:00:00]")
	if len(comment) < size || comment[len(comment)-size:][:len(opening)] != opening {
		return 0, false
	}
	text := comment[len(comment)-len("0:00:00]"):]
	if text[1] != ':' || text[4] != ':' || text[7] != ']' {
		return 0, false
	}
	digit := func(i int) int { return int(text[i] - '0') } // the max of ints takes no branch, unlike that of bytes
	h, m, mm, s, ss := digit(0), digit(2), digit(3), digit(5), digit(6)
	seconds := 3600*h + 60*(10*m+mm) + 10*s + ss
	return time.Duration(seconds) * time.Second, max(h, m, mm, s, ss) <= 9
}

// parseClock reads h:mm:ss or mm:ss, with or without a fraction of a second.
func parseClock(text string) (time.Duration, bool) {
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
	if eval, ok := parseEngineScore(text); ok {
		return eval, true // as most are
	}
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
	return parseEngineScore(score)
}

// parseEngineScore reads pawns, or "M" and the plies to mate, of which the move itself is the first.
func parseEngineScore(text string) (Eval, bool) {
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
