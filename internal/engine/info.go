package engine

import (
	"bytes"
	"iter"
	"strconv"
	"strings"
	"time"
)

// An Info is one of UCI's reports on a search. A number that the report does not give is 0.
type Info struct {
	Text                                          string
	Depth, SelDepth, Nodes, NPS, HashFull, TBHits int
	// Scored means that the report has the word score. The Score is still zero if what follows is none.
	Scored bool
	Score  Score
	// Bound means that the score is only a bound, and Secondary that the line is not the best of several.
	Bound, Secondary bool
	PV               []string
	// time is the search's length in milliseconds, as the report writes it.
	time string
}

// A Score is an engine's view of its own chances. The zero Score is none.
type Score struct {
	Unit  Unit
	Value int
}

// A Unit is what a score counts.
type Unit string

// The units. MateIn counts moves, and is not positive for the side that is mated.
const (
	Centipawns Unit = "cp"
	MateIn     Unit = "mate"
)

// PliesToMate returns the length of the line that a mate score promises.
func (s Score) PliesToMate() int {
	if s.Value > 0 {
		return 2*s.Value - 1
	}
	return -2 * s.Value
}

// Append writes the score as arbiters do in PGN: in pawns, or in plies to mate.
func (s Score) Append(dst []byte) []byte {
	if s.Value > 0 {
		dst = append(dst, '+')
	} else if s.Value < 0 || s.Unit == MateIn {
		dst = append(dst, '-')
	}
	if s.Unit == MateIn {
		return strconv.AppendInt(append(dst, 'M'), int64(s.PliesToMate()), 10)
	}
	size := max(s.Value, -s.Value)
	dst = strconv.AppendInt(dst, int64(size/100), 10)
	return append(dst, '.', byte('0'+size/10%10), byte('0'+size%10))
}

// Infos yields the reports in the order in which they were printed. Each one's PV is good only until the next.
func (r Reply) Infos() iter.Seq[Info] {
	return func(yield func(Info) bool) {
		pv := make([]string, 0, 16)
		for line := range strings.SplitSeq(r.reports, "\n") {
			if line == "" {
				continue
			}
			info := parseInfo(line, pv[:0])
			pv = info.PV
			if !yield(info) {
				return
			}
		}
	}
}

// latest yields the reports that have a word, the last first.
func (r Reply) latest(word string) iter.Seq[Info] {
	return func(yield func(Info) bool) {
		for rest := r.reports; rest != ""; {
			start := strings.LastIndexByte(rest, '\n')
			if line := rest[start+1:]; strings.Contains(line, word) && !yield(parseInfo(line, make([]string, 0, 8))) {
				return
			}
			rest = rest[:max(start, 0)]
		}
	}
}

// Final returns the last report with an exact score for the best line, or else the last with a bound.
// It is zero if no report has a score.
func (r Reply) Final() (bound Info) {
	for info := range r.latest("score") {
		switch {
		case !info.Scored || info.Secondary:
		case !info.Bound:
			return info
		case !bound.Bound:
			bound = info
		}
	}
	return bound
}

// Latency is how much longer the search took than the engine last reported, in whole milliseconds.
func (r Reply) Latency() time.Duration {
	elapsed := r.Elapsed.Truncate(time.Millisecond)
	for info := range r.latest("time") {
		if reported, err := strconv.ParseInt(info.time, 10, 32); err == nil {
			return elapsed - time.Duration(reported)*time.Millisecond
		}
	}
	return elapsed
}

// maxReports bounds the bytes that are kept of one search's reports, since a game keeps them all.
const maxReports = 64 << 10

// appendReport keeps a line, after a newline, if it is a report that gives a score, a line or a time.
// When the reports outgrow maxReports, their earlier half is dropped.
func appendReport(reports, line []byte) []byte {
	if !isCommand(line, "info") || len(line) > maxKept {
		return reports
	}
	has := func(word string) bool { return bytes.Contains(line, []byte(word)) }
	if !has("score") && !has("pv") && !has("time") {
		return reports
	}
	reports = append(append(reports, '\n'), line...)
	if len(reports) > maxReports {
		later := reports[len(reports)-maxKept-1:]
		reports = append(reports[:0], later[bytes.IndexByte(later, '\n'):]...)
	}
	return reports
}

// parseInfo passes over what it does not know, as the protocol asks. It appends the moves of the line to pv.
func parseInfo(line string, pv []string) Info {
	info := Info{Text: line, PV: pv}
	field := "" // the word that says what the next one is
	for word, rest := cutWord(line); word != "" && word != "string"; word, rest = cutWord(rest) {
		if field == "pv" && namesASquare(word) {
			info.PV = append(info.PV, word)
			continue
		}
		info.set(field, word)
		field = word
		info.Scored = info.Scored || word == "score"
		info.Bound = info.Bound || word == "lowerbound" || word == "upperbound"
	}
	return info
}

// namesASquare tells a move, however badly it is written, from a field's name or a null move.
func namesASquare(word string) bool {
	for i := range len(word) {
		if '1' <= word[i] && word[i] <= '8' {
			return true
		}
	}
	return false
}

// set takes the value of a field. One that is no number counts as 0.
func (info *Info) set(field, value string) {
	switch field {
	case "depth":
		info.Depth, _ = strconv.Atoi(value)
	case "seldepth":
		info.SelDepth, _ = strconv.Atoi(value)
	case "nodes":
		info.Nodes, _ = strconv.Atoi(value)
	case "nps":
		info.NPS, _ = strconv.Atoi(value)
	case "hashfull":
		info.HashFull, _ = strconv.Atoi(value)
	case "tbhits":
		info.TBHits, _ = strconv.Atoi(value)
	case "time":
		info.time = value
	case "multipv":
		info.Secondary = value != "1" && value != "0"
	case string(Centipawns), string(MateIn):
		if number, err := strconv.ParseInt(value, 10, 32); err == nil {
			info.Score = Score{Unit(field), int(number)}
		}
	}
}
