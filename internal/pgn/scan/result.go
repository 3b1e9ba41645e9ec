package scan

import (
	"bytes"

	"github.com/referee/referee/internal/record"
)

// RereadAsResult takes the current token, with what follows it, for the closing
// result if it has the given spelling and only comments come after it.
func (s *Scanner) RereadAsResult(spelling []byte, score record.Score) bool {
	if s.depth > 0 || !bytes.HasPrefix(s.text[s.Token.Start:], spelling) {
		return false
	}
	end := s.Token.Start + len(spelling)
	trial := *s
	trial.at, trial.phase, trial.names = end, inMoves, nil
	trial.moves += restartMoves
	next := trial.Next()
	for next == Comment {
		next = trial.Next()
	}
	if next != End {
		return false
	}
	s.Token = Token{Kind: Result, Irregular: true, Start: s.Token.Start, End: end, Score: score}
	s.at, s.phase = end, afterResult
	return true
}

func endsInScore(line []byte) bool {
	word := line[bytes.LastIndexByte(line, ' ')+1:]
	_, size := record.CutScore(word)
	return size > 0 && size == len(word)
}
