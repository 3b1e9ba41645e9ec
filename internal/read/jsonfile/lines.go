// Package jsonfile reads records in JSON: Referee's own, and the games of Lichess and chess.com.
package jsonfile

import (
	"bytes"
	"slices"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
)

// isJSONLines looks at several lines, since the first may be the broken one.
func isJSONLines(in *read.Input) bool {
	looked := 0
	for line := range bytes.Lines(in.Head) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 {
			continue
		}
		members, _ := jsonFields(line)
		opensWithObject := looked == 0 && len(members) > 0
		if slices.ContainsFunc(members, isRecordField) || opensWithObject && !in.InFolder && in.Extension() != ".json" {
			return true
		}
		looked++
		if looked == 10 || looked == 1 && len(line) == 1 {
			break
		}
	}
	return !in.InFolder && (in.Extension() == ".jsonl" || in.Extension() == ".ndjson")
}

// ReadLines reads JSON with a record on each line.
func ReadLines(in *read.Input) error {
	if !isJSONLines(in) {
		return read.ErrOtherFormat
	}
	return in.Lines(func(deliver read.Deliver, line text.Passage) { deliver.Add(judgeJSON(line, in.Options), line) })
}
