package scan

import "github.com/referee/referee/internal/swar"

// This file is the fast path for tags, which a fuzz test holds to Next.

// A PlainTag is where a tag lies that is spelled as the standard says: [Name "value"].
type PlainTag struct{ Start, NameEnd, End int }

// Name returns the tag's name, given the text that was scanned.
func (t PlainTag) Name(text []byte) []byte { return text[t.Start+len("[") : t.NameEnd] }

// Value returns where the tag's value lies.
func (t PlainTag) Value() (start, end int) { return t.NameEnd + len(` "`), t.End - len(`"]`) }

// The fast path reads a tag that has its closing quote within tagSpan bytes, if tagMargin bytes are left.
const (
	tagSpan   = 256
	tagMargin = tagSpan + 16
)

// PlainTags reads on for as long as it meets plain tags, each at the start of
// the next line or straight after the last. Next must go on from there.
func (s *Scanner) PlainTags() []PlainTag {
	if s.phase > inTags {
		return nil
	}
	known := len(s.names)
	tags := s.names[known:max(maxNames, known)]
	tags = tags[:findTags(s.text, s.at, tags)]
	for i := max(1-known, 0); i < len(tags); i++ {
		if string(s.text[tags[i].Start:][:len("[Event ")]) == "[Event " {
			tags = tags[:i] // it may start another record
		}
	}
	s.names = s.names[:known+len(tags)]
	if len(tags) > 0 {
		s.at, s.phase, s.Token.Kind = tags[len(tags)-1].End, inTags, Tag
	}
	return tags
}

// findTagsPortably fills tags with those that come next, and returns how many there are.
func findTagsPortably(text []byte, at int, tags []PlainTag) (count int) {
	for ; count < len(tags) && at+tagMargin <= len(text); count++ {
		if text[at] == '\r' {
			at++
		}
		if text[at] == '\n' {
			at++
		}
		nameEnd, end := measureTag((*tagWindow)(text[at:]))
		if end == 0 {
			break
		}
		tags[count] = PlainTag{at, at + nameEnd, at + end}
		at += end
	}
	return count
}

// A tagWindow is the text from a tag on. Its size is fixed, so indexing needs few checks.
type tagWindow [tagSpan + 8]byte

// measureTag returns an end of 0 if there is no plain tag.
func measureTag(w *tagWindow) (nameEnd, end int) {
	nameEnd = 1 + swar.First(nameStops(swar.Load(w[:], 1)))
	if nameEnd == 9 {
		nameEnd += swar.First(nameStops(swar.Load(w[:], 9)))
	}
	if w[0] != '[' || !isLetter(w[1]) || w[nameEnd] != ' ' || w[nameEnd+1] != '"' {
		return 0, 0
	}
	for at := nameEnd + 2; at < tagSpan; at += 8 {
		word := swar.Load(w[:], at)
		if stops := swar.Equal(word, '"') | swar.Below(word, ' '); stops != 0 {
			at += swar.First(stops)
			if at < tagSpan && w[at] == '"' && w[at+1] == ']' && w[at-1] != '\\' {
				return nameEnd, at + len(`"]`)
			}
			break
		}
	}
	return 0, 0
}

// nameStops marks both brackets in one test, and with them Y and _, which are left to Next.
func nameStops(word uint64) uint64 {
	return swar.Below(word, '0') | swar.Equal(word|0x0606060606060606, ']'|6) | swar.NotASCII(word)
}
