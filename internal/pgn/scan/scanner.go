package scan

import "bytes"

// A Scanner reads the records of a text, token by token. The zero Scanner is
// ready for Reset, and gets faster as it is reused.
type Scanner struct {
	// Token is the one that Next has just read.
	Token Token

	text    []byte
	at      int
	letters *Letters
	memo    *memo
	// run holds what the fast path last read.
	run *run
	// startsFile allows a title above the next record.
	startsFile bool

	phase phase
	// names has where those of the record's tags so far lie.
	names        []PlainTag
	depth, moves int
	// garbled is set once a token has been unreadable.
	garbled bool
	// What recordFollows has found, so that it looks at no text twice.
	nextRecord int
	lastRecord bool
}

// A phase is a part of a record.
type phase uint8

const (
	beforeTags phase = iota
	inTags
	inMoves
	afterResult
)

// Reset starts on a text that holds whole records. Letters may be nil, for English.
func (s *Scanner) Reset(text []byte, startsFile bool, letters *Letters) {
	if s.memo == nil || letters != s.letters {
		s.memo, s.run, s.names = new(memo), &run{numbers: plainNumbers()}, make([]PlainTag, 0, maxNames+1)
	}
	s.text, s.at, s.nextRecord, s.startsFile, s.letters = text, 0, 0, startsFile, letters
	s.beginRecord()
}

func (s *Scanner) beginRecord() {
	s.phase, s.names, s.depth, s.moves, s.garbled, s.lastRecord = beforeTags, s.names[:0], 0, 0, false, false
	s.run.index.drop()
}

// ExpectMoves reads the first record as movetext alone, unless it opens with a tag.
func (s *Scanner) ExpectMoves() {
	s.skipSpace()
	if !isTag(s.rest()) {
		s.phase = inMoves
	}
}

// More reports, between records, whether there is another.
func (s *Scanner) More() bool {
	s.skipSpace()
	return s.at < len(s.text)
}

// BeforeMoves reports whether the record's movetext has yet to begin.
func (s *Scanner) BeforeMoves() bool { return s.phase < inMoves }

// Moves counts the record's moves so far, those of variations too.
func (s *Scanner) Moves() int { return s.moves }

// Offset is how many bytes have been read.
func (s *Scanner) Offset() int { return s.at }

// Text returns the current token as it was written.
func (s *Scanner) Text() []byte { return s.text[s.Token.Start:s.Token.End] }

// Next reads a token. After End, it goes on with the next record.
func (s *Scanner) Next() Kind {
	lineBreaks := s.skipSpace()
	s.Token.Start, s.Token.Irregular = s.at, false
	kind := s.scan(lineBreaks)
	s.Token.Kind, s.Token.End, s.garbled = kind, s.at, s.garbled || kind == Unreadable
	switch kind {
	case Number, Move, NAG, Open, Close:
	case End:
		s.startsFile = false
		s.beginRecord()
	default:
		s.run.index.drop() // the token may hold a brace that opens no comment
	}
	return kind
}

// SkipRecord reads up to the End, and returns the closing result if it met one.
func (s *Scanner) SkipRecord() (closing Token) {
	ply := 0 // a guess from the numbers, which keeps the fast path going
	for {
		ply += len(s.PlainMoves(ply))
		switch kind := s.Next(); {
		case kind == End:
			return closing
		case kind == Result && s.depth == 0:
			closing = s.Token
		case kind == Move:
			ply++
		case kind == Number:
			ply = 2 * (s.Token.N - 1)
			if bytes.HasSuffix(s.Text(), []byte("..")) {
				ply++
			}
		}
	}
}

func (s *Scanner) skipSpace() (lineBreaks int) {
	for s.at < len(s.text) {
		switch c := s.text[s.at]; {
		case c > ' ' && c < 0x80:
			return lineBreaks
		case c == ' ':
			s.at++
		case c == '\r' && s.peek(1) == '\n':
			s.at, lineBreaks = s.at+2, lineBreaks+1
		case isLineEnd(c):
			s.at, lineBreaks = s.at+1, lineBreaks+1
		default:
			size := blankAt(s.rest())
			if size == 0 {
				return lineBreaks
			}
			s.at += size
		}
	}
	return lineBreaks
}

func (s *Scanner) rest() []byte { return s.text[s.at:] }

// peek returns a byte ahead, or 0 past the end.
func (s *Scanner) peek(ahead int) byte {
	if s.at+ahead < len(s.text) {
		return s.text[s.at+ahead]
	}
	return 0
}

// startsLine reports whether only indentation stands before the next token.
func (s *Scanner) startsLine() bool {
	before := bytes.TrimSuffix(bytes.TrimRight(s.text[:s.at], " \t"), []byte("\ufeff"))
	return len(before) == 0 || isLineEnd(before[len(before)-1])
}

func (s *Scanner) scan(lineBreaks int) Kind {
	if s.at == len(s.text) {
		return End
	}
	c := s.text[s.at]
	isComment := c == '{' || c == ';' || c == '%' && s.startsLine()
	switch {
	case isComment && s.phase == afterResult && lineBreaks > 1 && s.recordFollows():
		return End
	case isComment:
		return s.scanComment()
	case (c == '[' || c == '`') && wrapperAt(s.rest()) > 0:
		return s.takeIrregular(Filler, wrapperAt(s.rest()))
	case s.phase == inMoves:
		return s.scanMovetext()
	case s.phase == afterResult:
		return s.scanAfterResult()
	case c == '[' && (s.phase == inTags || opensTag(s.rest())):
		return s.scanTag(lineBreaks > 1)
	case s.phase == beforeTags && !s.looksLikeMoves() && !s.isBinary() && s.recordFollows():
		if s.startsFile {
			s.Token.Irregular = true
			return s.scanLine(Title)
		}
		return s.scanLine(Stray)
	default:
		s.phase = inMoves
		return s.scanMovetext()
	}
}

func (s *Scanner) scanLine(kind Kind) Kind {
	s.Token.Value = s.rest()[:lineAt(s.rest())]
	s.at += len(s.Token.Value)
	return kind
}
