package epd

import (
	"strings"

	"github.com/referee/referee/internal/lazy"
)

// A line of EPD is a FEN, with or without its counters, and then operations such as
// bm Qb3; id "t.1". People leave out semicolons and fields, and add scores and results.

// An epdWord is a word, a quoted string without its quotes, or a separator, with its offset in the line.
type epdWord struct {
	text   string
	at     int
	quoted bool
}

// An epdOperation is a code and its operands.
type epdOperation struct {
	code     epdWord
	operands []epdWord
}

var (
	checkCounter = lazy.Regexp(`^\+?\d\+\d$`)
	// epdPerft matches the code of a count of move paths, as in D3 8902.
	epdPerft = lazy.Regexp(`^[Dd](\d+)$`)
	// bareMove matches a move that follows the FEN with no code. The comments c0 to c9 are told apart by their quotes.
	bareMove = lazy.Regexp(`^(\d+\.+[a-hKQRBNO].*|\d+\.+|` +
		`[KQRBN]?[a-h]?[1-8]?[-x]?[a-h][1-8](=?[QRBNqrbn])?[+#]?|O-O(-O)?[+#]?)$`)
)

func (w epdWord) isSeparator() bool { return !w.quoted && (w.text == ";" || w.text == "|") }

func splitEPD(line string) []epdWord {
	words := make([]epdWord, 0, 12)
	for at := 0; at < len(line); {
		rest, size := line[at:], 1
		switch rest[0] {
		case '"':
			value, _, _ := strings.Cut(rest[1:], `"`)
			words, size = append(words, epdWord{value, at + 1, true}), len(value)+2
		case ';', '|':
			words = append(words, epdWord{text: rest[:1], at: at})
		case ',', ' ', '\t':
		default:
			for size < len(rest) && !endsEPDWord[rest[size]] {
				size++
			}
			words = append(words, epdWord{text: rest[:size], at: at})
		}
		at += size
	}
	return words
}

var endsEPDWord = [256]bool{' ': true, '\t': true, ',': true, ';': true, '|': true}

// cutFEN takes four fields and then the counters, among which is that of checks in Three-check.
// The FEN ends early at a separator, a comma or a code.
func cutFEN(line string, words []epdWord) (fields []string, rest []epdWord) {
	fields, counters := make([]string, 0, 7), 0
	for i, word := range words {
		followsComma := i > 0 && strings.Contains(line[words[i-1].at:word.at], ",")
		switch {
		case word.quoted, word.isSeparator(), isEPDCode(word.text), followsComma:
			return fields, words[i:]
		case len(fields) == 3 && isNegative(word.text): // "- -1 12" has lost a space
			fields, counters = append(fields, "-", word.text[1:]), 1
		case len(fields) < 4:
			fields = append(fields, word.text)
		case counters < 2 && (isDigits(word.text) || isNegative(word.text)):
			fields, counters = append(fields, word.text), counters+1
		case checkCounter().MatchString(word.text):
			fields = append(fields, word.text)
		default:
			return fields, words[i:]
		}
	}
	return fields, nil
}

func isEPDCode(word string) bool {
	switch word {
	case "acd", "acn", "acs", "am", "bm", "ce", "dm", "fmvn", "hmvc", "id", "moves", "pm", "pv", "sm", "variant":
		return true
	}
	return false
}

func isDigits(word string) bool {
	return !strings.ContainsFunc(word, func(c rune) bool { return c < '0' || c > '9' })
}

func isNegative(word string) bool {
	return len(word) > 1 && word[0] == '-' && isDigits(word[1:])
}

// epdOperations groups words into operations. One starts after each separator, and at each known code.
func epdOperations(words []epdWord) (operations []epdOperation) {
	open := false
	for i, word := range words {
		isComment := len(word.text) == 2 && word.text[0] == 'c' && i+1 < len(words) && words[i+1].quoted
		switch last := len(operations) - 1; {
		case word.isSeparator():
			open = false
		case !open, !word.quoted && (isComment || isEPDCode(word.text)) && !operations[last].isComment():
			operations, open = append(operations, epdOperation{code: word}), true
		default:
			operations[last].operands = append(operations[last].operands, word)
		}
	}
	return operations
}

// isComment reports whether the operation is a comment, c0 to c9, with no quotes. Its words are not read as codes.
func (o epdOperation) isComment() bool {
	code, isQuoted := o.code.text, len(o.operands) > 0 && o.operands[0].quoted
	return len(code) == 2 && code[0] == 'c' && isDigits(code[1:]) && !isQuoted
}

// whole returns the operands as one word, as they stand in the line.
func (o epdOperation) whole(line string) epdWord {
	if len(o.operands) == 0 {
		return epdWord{at: o.code.at}
	}
	first, last := o.operands[0], o.operands[len(o.operands)-1]
	return epdWord{text: line[first.at : last.at+len(last.text)], at: first.at}
}

// isPlay reports whether these words are really moves that follow the FEN with no code.
func (o epdOperation) isPlay() bool {
	code := o.code.text
	mayBeCode := len(code) == 2 && strings.ContainsAny(code[:1], "cdv") // such as c4 or d3, which are also squares
	if mayBeCode && len(o.operands) > 0 && (o.operands[0].quoted || !bareMove().MatchString(o.operands[0].text)) {
		return false
	}
	return !o.code.quoted && bareMove().MatchString(code)
}

// IsOperation reports whether a word is the code of an operation that takes no quotes.
func IsOperation(word string) bool { return isEPDCode(word) || epdPerft().MatchString(word) }

// IsMove reports whether a word looks like a move.
func IsMove(word string) bool { return bareMove().MatchString(word) }
