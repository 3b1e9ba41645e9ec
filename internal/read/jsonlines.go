package read

import (
	"bytes"
	"slices"

	"github.com/referee/referee/internal/text"
)

// isJSONLines looks at several lines, since the first may be the broken one.
func isJSONLines(in *input) bool {
	looked := 0
	for line := range bytes.Lines(in.head) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 {
			continue
		}
		fields, _ := jsonFields(line)
		if slices.ContainsFunc(fields, isRecordField) || !in.InFolder && looked == 0 && len(fields) > 0 && in.Extension() != ".json" {
			return true
		}
		looked++
		if looked == 10 || looked == 1 && len(line) == 1 {
			break
		}
	}
	return !in.InFolder && (in.Extension() == ".jsonl" || in.Extension() == ".ndjson")
}

func readJSONLines(in *input) error {
	return readLines(in, func(deliver Deliver, line text.Passage) { deliver.add(judgeJSON(line, in.options), line) })
}
