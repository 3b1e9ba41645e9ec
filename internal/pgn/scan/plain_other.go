//go:build !amd64 || purego

package scan

// Without vectors, an index costs more than it saves.
type index struct{}

func (*index) drop() {}

func (s *Scanner) readPlainMoves(numbers *runNumbers) {
	s.at = readRun(s.text, s.at, len(s.text), numbers, s.memo, s.run)
}

func findTags(text []byte, at int, tags []PlainTag) (count int) {
	return findTagsPortably(text, at, tags)
}

func markNotes(text []byte, masks []uint32) { markNotesPortably(text, masks) }
