package output

import (
	"strconv"
	"strings"
	"unicode"
)

// toASCII writes any other character as an escape, since OpenBench decodes the output as ASCII.
func toASCII(lines string) string {
	var b strings.Builder
	for _, r := range lines {
		if r <= unicode.MaxASCII {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// keywords are what OpenBench and Fishtest look for anywhere in a line. A line with "stall", say, counts as a crash.
var keywords = []string{
	"disconnect", "stall", "on time", "timeout", "Finished", "CRC32:", "Games:", "Ptnml", "Warning;",
}

// WithoutKeywords breaks up the keywords in a text that is meant for people, such as a path with "install" in it.
// It puts two apostrophes inside each, which leaves a command the same to a POSIX shell.
func WithoutKeywords(explanation string) string {
	for _, word := range keywords {
		explanation = strings.ReplaceAll(explanation, word, word[:2]+"''"+word[2:])
	}
	return explanation
}
