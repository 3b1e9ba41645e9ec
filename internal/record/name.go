package record

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Name is a player's, in words of lower case with no accents.
type Name struct {
	// words ends an abbreviation with a dot, whether or not it was written with one.
	words []string
	// surname counts the first words that may be the surname: those before a comma, or else all.
	surname int
	// isOnePiece means that it has no space or comma, as a surname alone or an account on a site.
	isOnePiece bool
}

// ParseName reads "Anand, Viswanathan", "Anand,V", "V. Anand" and the like.
func ParseName(written string) Name {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.TrimSpace(written)))
	surname, given, _ := strings.Cut(plain, ",")
	if len(given) <= 3 && !strings.ContainsAny(given, " .") {
		given += "." // The Week in Chess shortens given names so, as in "Onischuk,Al"
	}
	name := Name{words: wordsOf(surname), isOnePiece: !strings.ContainsAny(plain, " ,.")}
	name.surname = len(name.words)
	name.words = append(name.words, wordsOf(given)...)
	return name
}

func wordsOf(plain string) (words []string) {
	partsWords := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.' }
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(plain, ".", ". "), partsWords) {
		if len(word) == 1 && word != "." && !isDigit(word[0]) {
			word += "."
		}
		if word != "." {
			words = append(words, word)
		}
	}
	return words
}

// IsKnown reports whether the name has a word.
func (n Name) IsKnown() bool { return len(n.words) > 0 }

// String gives the words in alphabetical order, so that two names with the same words are equal.
func (n Name) String() string {
	return strings.ReplaceAll(strings.Join(slices.Sorted(slices.Values(n.words)), " "), ".", "")
}

// Surnames returns a key for each word that may be the surname. Two names that MayBe one player's share a key.
func (n Name) Surnames() (keys []string) {
	for _, word := range n.words[:n.surname] {
		if word = strings.TrimSuffix(word, "."); len(word) > 1 {
			keys = append(keys, transliterations.Replace(word))
		}
	}
	return keys
}

// MayBe reports whether two names may be one player's: they share a surname, and each
// other word of the shorter is one of the longer's, in full or abbreviated.
func (n Name) MayBe(other Name) bool {
	if n.isOnePiece && other.isOnePiece {
		return n.IsKnown() && slices.EqualFunc(n.words, other.words, soundAlike)
	}
	if n.HasGivenName() && other.HasGivenName() && !givenNamesMayBe(n.words[n.surname:], other.words[other.surname:]) {
		return false
	}
	if len(n.words) > len(other.words) {
		n, other = other, n
	}
	for i, word := range n.words[:n.surname] {
		k := slices.IndexFunc(other.words[:other.surname], func(each string) bool { return soundAlike(word, each) })
		isInitial := len(strings.TrimSuffix(word, ".")) == 1
		if k >= 0 && !isInitial && allMatch(without(n.words, i), without(other.words, k)) {
			return true
		}
	}
	return false
}

// allMatch pairs each of the fewer words with a different one of the others, which it uses up.
func allMatch(fewer, others []string) bool {
	for _, word := range fewer {
		k := slices.IndexFunc(others, func(each string) bool {
			return abbreviates(word, each) || abbreviates(each, word) || soundAlike(word, each)
		})
		if k < 0 {
			return false
		}
		others = slices.Delete(others, k, k+1)
	}
	return true
}

// transliterations even out how English, German and French spell a name from another alphabet.
var transliterations = strings.NewReplacer(
	"tsch", "ch", "tch", "ch", "sch", "sh", "kh", "ch", "ks", "x", "ck", "k", "ss", "s", "ß", "s", "ff", "v", "w", "v",
	"ou", "u", "ue", "u", "oe", "o", "ø", "o", "ae", "a", "ł", "l", "ij", "i", "iy", "i", "j", "i", "y", "i",
)

func soundAlike(a, b string) bool {
	a, b = strings.TrimSuffix(a, "."), strings.TrimSuffix(b, ".")
	isAccount := strings.ContainsAny(a, "0123456789_")
	return a == b || !isAccount && min(len(a), len(b)) > 4 && transliterations.Replace(a) == transliterations.Replace(b)
}

func abbreviates(short, full string) bool {
	start, isShort := strings.CutSuffix(short, ".")
	return isShort && strings.HasPrefix(full, start)
}

func without(words []string, i int) []string { return slices.Concat(words[:i], words[i+1:]) }

// Fullness is greater for the name that says more: a whole word counts for more than an abbreviation.
func (n Name) Fullness() (fullness int) {
	for _, word := range n.words {
		fullness++
		if !strings.HasSuffix(word, ".") {
			fullness += 2
		}
	}
	return fullness
}

// HasGivenName reports whether a comma says which words are given names.
func (n Name) HasGivenName() bool { return n.surname < len(n.words) }

// givenNamesMayBe refuses to take a later initial for a first name: Michael is not David M.
func givenNamesMayBe(a, b []string) bool {
	isWholeIn := func(word string, others []string) bool {
		return slices.Contains(others, word) && !strings.HasSuffix(word, ".")
	}
	return allMatch(a[:1], slices.Clone(b[:1])) || isWholeIn(a[0], b) || isWholeIn(b[0], a)
}
