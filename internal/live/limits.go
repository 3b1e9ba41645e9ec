package live

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee/referee/ruling"
)

// The limits of a match. Lengths count characters.
const (
	// MaxEvents is more than the longest game that the Laws of chess allow.
	MaxEvents      = 20_000
	MaxNameLength  = 100
	MaxKeyLength   = 128
	MaxEventLength = 64
	MaxRulesLength = 200
	MaxFromLength  = 2_000
)

func (s Submission) check(maxEventLength int) error {
	switch {
	case s.Seq == NoSeq:
		return ruling.Errorf(BadRequest,
			"seq is missing: give 1 for a match's first event, and one more for each after it")
	case s.Key == "":
		return ruling.Errorf(BadRequest, "key is missing: give any text that no other event of the match has")
	case strings.TrimSpace(s.Event) == "":
		return ruling.Errorf(BadRequest, "event is missing")
	}
	if err := checkText("key", s.Key, MaxKeyLength); err != nil {
		return err
	}
	return checkLength("event", s.Event, maxEventLength)
}

func tidyName(what, name string) (string, error) {
	name = strings.TrimSpace(name)
	return name, checkText(what, name, MaxNameLength)
}

// checkText refuses control characters and text over the limit. What it accepts is safe to store and to export.
func checkText(what, text string, limit int) error {
	for _, r := range text {
		if unicode.IsControl(r) {
			return ruling.Errorf(BadRequest, "%s holds the control character %U", what, r)
		}
	}
	return checkLength(what, text, limit)
}

func checkLength(what, text string, limit int) error {
	if length := utf8.RuneCountInString(text); length > limit {
		return ruling.Errorf(ruling.LimitExceeded, "%s has %d characters, and the limit is %d", what, length, limit)
	}
	return nil
}
