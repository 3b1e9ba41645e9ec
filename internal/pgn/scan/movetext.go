package scan

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
)

// maxWord is longer than any move with all its marks.
const maxWord = 32

func (s *Scanner) scanMovetext() Kind {
	rest := s.rest()
	c := rest[0]
	if isDigit(c) || c == '*' || c == '+' || c == '-' || c >= utf8.RuneSelf {
		if score, size := record.CutScore(rest); size > 0 {
			return s.takeScore(score, size)
		}
	}
	switch {
	case c == '[' && isTag(rest):
		return s.scanLateTag()
	case s.restarts():
		return End
	case c == '(':
		s.depth++
		return s.take(Open, 1)
	case c == ')' && s.depth > 0:
		s.depth--
		return s.take(Close, 1)
	case c == ',':
		return s.takeIrregular(Filler, 1)
	case c == '$', hasPrefix(rest, `\$`):
		return s.scanNAG()
	case isDigit(c) && (c != '0' || s.peek(1) == '.'):
		return s.scanNumber()
	}
	if dots := dotsAt(rest); dots > 0 {
		return s.takeIrregular(Filler, dots)
	}
	return s.scanWord()
}

func (s *Scanner) take(kind Kind, size int) Kind {
	s.at += size
	return kind
}

func (s *Scanner) takeIrregular(kind Kind, size int) Kind {
	s.Token.Irregular = true
	return s.take(kind, size)
}

func (s *Scanner) takeUnreadable() Kind {
	_, first := utf8.DecodeRune(s.rest())
	return s.take(Unreadable, first+wordAt(s.rest()[first:]))
}

// takeScore ends the moves, unless the score closes a variation that is itself then closed.
func (s *Scanner) takeScore(score record.Score, size int) Kind {
	s.Token.Score, s.Token.Irregular = score, string(s.rest()[:size]) != string(score) || score.IsForfeit()
	s.at += size
	if s.depth > 0 {
		after := *s
		after.skipSpace()
		if strings.IndexByte("(){;$", after.peek(0)) >= 0 {
			s.Token.Irregular = true
			return Result
		}
	}
	s.phase, s.depth = afterResult, 0
	return Result
}

// InVariation reports whether the current token lies inside a variation.
func (s *Scanner) InVariation() bool { return s.depth > 0 }

// digitsAt reads up to so many digits.
func digitsAt(b []byte, most int) (n, size int) {
	for ; size < len(b) && size < most && isDigit(b[size]); size++ {
		n = n*10 + int(b[size]-'0')
	}
	return n, size
}

func (s *Scanner) scanNumber() Kind {
	n, size := digitsAt(s.rest(), 7)
	if gap := blanksAt(s.rest()[size:]); gap > 0 && s.peek(size+gap) == '.' {
		size += gap // the standard allows "1 . e4"
	}
	dots := dotsAt(s.rest()[size:])
	if dots == 0 && wordAt(s.rest()[size:]) > 0 {
		return s.takeUnreadable()
	}
	s.Token.N, s.Token.Irregular = n, dots > 0 && (s.peek(size) != '.' || s.peek(size+dots-1) != '.')
	return s.take(Number, size+dots)
}

func (s *Scanner) scanNAG() Kind {
	sign := bytes.IndexByte(s.rest(), '$') + 1
	n, size := digitsAt(s.rest()[sign:], 4)
	if size == 0 || n > 255 {
		return s.takeUnreadable()
	}
	s.Token.N, s.Token.Irregular = n, sign > 1
	return s.take(NAG, sign+size)
}

// scanWord reads a move, and leaves whatever is joined to it for the next token.
func (s *Scanner) scanWord() Kind {
	word := s.rest()[:wordAt(s.rest())]
	if len(word) == 0 || len(word) > maxWord {
		return s.takeUnreadable()
	}
	if glyph, ok := glyphAt(word); ok && isAllMarks(word[len(glyph.spelling):]) && !s.splitsAMove(word) {
		s.Token.N, s.Token.Irregular = glyph.nag, glyph.nag < 1 || glyph.nag > 6
		if glyph.nag == 0 {
			return s.take(Filler, len(glyph.spelling))
		}
		return s.take(NAG, len(glyph.spelling))
	}
	longest := len(word)
	if cut := bytes.IndexAny(word, `!?\`); cut >= 0 {
		longest = cut
	}
	if move := bytes.TrimRight(word[:longest], "."); !bytes.HasSuffix(move, []byte("e.p")) {
		longest = len(move)
	}
	for size := longest; size > 1; size-- {
		if isAllMarks(word[size:]) && !hasPrefix(word[size-1:], "+=") && s.readMove(word[:size]) {
			if size < len(word) && len(bytes.Trim(word[size:], "!?")) == 0 {
				s.memo.remember(keyOf(word), s.Token.SAN) // PlainMoves may pass over such glyphs
			}
			s.moves++
			return s.take(Move, size)
		}
	}
	return s.take(Unreadable, len(word))
}

// splitsAMove reports whether an N is the start of "N f3", and not the sign of a novelty.
func (s *Scanner) splitsAMove(word []byte) bool {
	after := *s
	after.at += len(word)
	after.skipSpace()
	return string(word) == "N" && strings.IndexByte("abcdefghx", after.peek(0)) >= 0
}

func (s *Scanner) readMove(word []byte) bool {
	if entry := s.memo.find(keyOf(word)); entry.key != 0 {
		s.Token.SAN = entry.san
		return true
	}
	san, err := chess.ParseSAN(s.letters.English(text.String(word)))
	s.Token.SAN = san
	if err == nil {
		s.memo.remember(keyOf(word), san)
	}
	return err == nil
}
