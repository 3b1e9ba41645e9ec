package record

import (
	"bytes"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// The ends that only a Termination tag can tell of.
const (
	Abandonment  ruling.Reason = "abandonment"
	Adjudication ruling.Reason = "adjudication"
)

// terminations has each reason with the Termination that is written for it, and the words
// that tell of it. Those are matched in order, anywhere in the tag: sites write whole sentences there.
var terminations = []struct {
	reason  ruling.Reason
	written string
	words   []string
}{
	{ruling.Timeout, "time forfeit", []string{"time forfeit"}},
	{ruling.Resignation, "normal", []string{"resign"}},
	{ruling.Agreement, "normal", []string{"agree"}},
	{Abandonment, "abandoned", []string{"abandon"}},
	{Adjudication, "adjudication", []string{"adjudicat"}},
	{ruling.Infraction, "rules infraction", []string{"infraction", "illegal move"}},
	{chess.ThreefoldRepetition, "normal", []string{"by repetition", "threefold", "3-fold"}},
	{chess.FiftyMoves, "normal", []string{"fifty", "50-move", "50 move"}},
	{"dead-position", "normal", []string{"dead position", "dead-position"}},
	{ruling.Timeout, "time forfeit", []string{"time"}},
	{ruling.DoubleForfeit, "double forfeit", []string{"double forfeit", "double-forfeit"}},
	{ruling.Forfeit, "forfeit", []string{"forfeit", "unplayed", "no-show", "no show"}},
}

// ReasonIn returns the reason that the words of a termination give, if any. It passes over
// a player's name at the start, as in "NeverResign won on time".
func ReasonIn(termination []byte, players ...[]byte) ruling.Reason {
	if string(termination) == "Time forfeit" {
		return ruling.Timeout // a third of Lichess's games end so
	}
	var buffer [64]byte
	lower := append(buffer[:0], termination...)
	for i, c := range lower {
		lower[i] = c | 0x20
	}
	named := 0
	for _, name := range players {
		if rest, found := bytes.CutPrefix(termination, name); found && bytes.HasPrefix(rest, []byte(" ")) {
			named = max(named, len(name))
		}
	}
	lower = lower[max(named, bytes.LastIndex(lower, []byte(" won "))):]
	for i := range terminations {
		for _, words := range terminations[i].words {
			if bytes.Contains(lower, []byte(words)) {
				return terminations[i].reason
			}
		}
	}
	return ""
}

// Termination returns the values of the tags Termination and TerminationDetails from which
// an end is read back. The details are empty where the first says all, and both where no reason is known.
func Termination(end ruling.Outcome) (termination, details string) {
	for _, known := range terminations {
		if known.reason != end.Reason {
			continue
		}
		if ReasonIn([]byte(known.written)) != end.Reason {
			details = string(end.Reason)
		}
		return known.written, details
	}
	if end.Reason != "" {
		return "normal", ""
	}
	return "", ""
}
