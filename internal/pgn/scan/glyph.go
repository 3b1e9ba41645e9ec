package scan

import "github.com/referee/referee/internal/record"

// A glyph is a sign that may follow a move, and the NAG that stands for it.
// One with no NAG adds nothing to the move.
type glyph struct {
	spelling string
	nag      int
}

// glyphs has each spelling before any that it starts with.
var glyphs = []glyph{
	{"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"!", 1}, {"?", 2}, {"‼", 3}, {"⁇", 4}, {"⁉", 5}, {"⁈", 6},
	{"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+=", 14}, {"=+", 15}, {"+-", 18}, {"-+", 19},
	{"+−", 18}, {"−+", 19}, {"+–", 18}, {"–+", 19},
	{"=/∞", 44}, {"=∞", 44}, {"=", 10}, {"∞", 13}, {"⩲", 14}, {"⩱", 15}, {"±", 16}, {"∓", 17},
	{"□", 7}, {"⨀", 22}, {"⟳", 32}, {"↑", 36}, {"→", 40}, {"⇆", 132}, {"⨁", 138}, {"∆", 140}, {"⌓", 142},
	{"++", 0}, {"+", 0}, {"#", 0}, {"e.p.", 0}, {"e.p", 0},
}

// wordGlyphs count only when they stand alone, since they could be part of a garbled move.
var wordGlyphs = []glyph{{"N", 146}, {"TN", 146}, {"ep", 0}}

func glyphAt(word []byte) (glyph, bool) {
	if isLetter(word[0]) && len(word) <= 2 {
		for _, g := range wordGlyphs {
			if string(word) == g.spelling {
				return g, true
			}
		}
	}
	return signAt(word)
}

func signAt(b []byte) (glyph, bool) {
	if isLetter(b[0]) && !hasPrefix(b, "e.") {
		return glyph{}, false
	}
	for _, g := range glyphs {
		if hasPrefix(b, g.spelling) {
			return g, true
		}
	}
	return glyph{}, false
}

// isAllMarks reports whether a word holds only what may be joined to a move: signs, dots and a result.
func isAllMarks(word []byte) bool {
	for len(word) > 0 {
		sign, _ := signAt(word)
		_, score := record.CutScore(word)
		size := max(len(sign.spelling), dotsAt(word), score)
		if size == 0 {
			return string(word) == `\`
		}
		word = word[size:]
	}
	return true
}
