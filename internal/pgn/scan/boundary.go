package scan

import (
	"bytes"
	"strings"

	"github.com/referee/referee/internal/record"
)

// This file decides what lies between two records, where the standard is silent.

// wrapperAt returns the size of the mark that a forum or Markdown puts around games, or 0.
func wrapperAt(b []byte) int {
	switch {
	case hasPrefix(b, "[E"): // the start of nearly every game
		return 0
	case hasPrefix(b, "[pgn]"), hasPrefix(b, "[PGN]"):
		return len("[pgn]")
	case hasPrefix(b, "[/pgn]"), hasPrefix(b, "[/PGN]"), hasPrefix(b, "```pgn"):
		return len("[/pgn]")
	case hasPrefix(b, "```"):
		return len("```")
	default:
		return 0
	}
}

func (s *Scanner) scanAfterResult() Kind {
	if opensTag(s.rest()) {
		return End
	}
	switch _, scoreSize := record.CutScore(s.rest()); {
	case s.isBinary():
		return End
	case !s.looksLikeMoves():
		return s.scanLine(Stray)
	case scoreSize > 0:
		s.Token.Value = s.rest()[:scoreSize]
		return s.take(Stray, scoreSize)
	case s.atFirstMoveNumber() || s.startsLine() && !isDigit(s.peek(0)):
		return End
	default:
		s.phase = inMoves
		return AfterResult
	}
}

// atFirstMoveNumber reports whether "1." or "1 " comes next, and not "1...".
func (s *Scanner) atFirstMoveNumber() bool {
	return s.peek(0) == '1' && (s.peek(1) == '.' || s.peek(1) == ' ') && s.peek(2) != '.' && s.peek(2) != '-'
}

// restartMoves is how many moves must have been read for "1." not to belong to them.
const restartMoves = 2

// restarts reports whether a game with no result gives way to one with no tags.
func (s *Scanner) restarts() bool {
	return s.depth == 0 && s.moves >= restartMoves && s.atFirstMoveNumber() && s.startsLine()
}

// scanLateTag meets a tag among the moves. It starts the next record, unless
// there has been only garbage since this record's other tags.
func (s *Scanner) scanLateTag() Kind {
	if s.moves > 0 || len(s.names) == 0 || !s.garbled {
		return End
	}
	return s.scanTag(true)
}

// isBinary reports whether the line is no prose, but binary data or text in
// another encoding. Games may be hidden in it, so it is a record, and an error.
func (s *Scanner) isBinary() bool {
	const longestProse = 1000
	line := s.rest()[:min(len(s.rest()), longestProse)]
	line = line[:lineAt(line)]
	if bytes.IndexByte(line, 0) >= 0 {
		return len(bytes.Trim(line, "\x00")) > 0
	}
	return len(line) == longestProse && bytes.IndexByte(line, ' ') < 0
}

// HoldsMoves reports whether some text, such as a comment's, reads as movetext or ends in a result.
func (s *Scanner) HoldsMoves(text []byte) bool {
	text = bytes.TrimSpace(text)
	trial := Scanner{text: text, letters: s.letters, memo: s.memo, run: s.run}
	return trial.looksLikeMoves() || endsInScore(text)
}

// looksLikeMoves tells movetext from prose, which may also start with a number or a result.
func (s *Scanner) looksLikeMoves() bool {
	const sample = 128
	trial := Scanner{text: s.rest()[:min(len(s.rest()), sample)], letters: s.letters, memo: s.memo, run: s.run, phase: inMoves}
	switch trial.Next() {
	case Result:
		return trial.skipSpace() > 0 || strings.IndexByte("\x00{;[", trial.peek(0)) >= 0
	case Number, Open:
	default:
		return trial.isUnmistakableMove()
	}
	// Moves that cannot be read still give themselves away by their numbers or result.
	for tokens := 1; ; tokens++ {
		switch kind := trial.Next(); {
		case tokens <= 3 && (trial.isUnmistakableMove() || kind == Comment || kind == UnclosedComment):
			return true
		case kind == Result, kind == Number && trial.Token.N == 2:
			return tokens <= 3 || s.atFirstMoveNumber()
		case kind == End, kind == Number && trial.Token.N == 1 && trial.moves == 0 && len(trial.Text()) == len("1."):
			return false
		}
	}
}

// isUnmistakableMove leaves out "--" and "de", which are moves but also prose.
func (s *Scanner) isUnmistakableMove() bool {
	return s.Token.Kind == Move && bytes.ContainsAny(s.Text(), "12345678O0")
}

// recordFollows looks past comments and prose for tags or moves.
func (s *Scanner) recordFollows() bool {
	if s.at < s.nextRecord {
		return true
	}
	for trial := *s; !s.lastRecord; {
		trial.skipSpace()
		switch c := trial.peek(0); {
		case trial.at == len(s.text):
			s.lastRecord = true
		case c == '{':
			if start := trial.at; trial.scanComment() == UnclosedComment {
				s.nextRecord = start
				return true
			}
		case opensTag(trial.rest()), c != ';' && c != '%' && (trial.looksLikeMoves() || trial.isBinary()):
			s.nextRecord = trial.at
			return true
		default:
			trial.scanLine(Stray)
		}
	}
	return false
}
