package read

import (
	"cmp"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
)

// A placer finds a character of a record's play, counted from 1, in its file.
type placer func(character int) (line, column int)

// judgeRecord rules on a record in the common form that starts on a line. A
// fault outside the play is placed at the start of that line.
func judgeRecord(record record.Record, options *Options, line int, place placer) judge.Judged {
	verdict := judge.Record(record.Or(options.Defaults), options.Judging)
	verdict.Line = line
	for i := range verdict.Faults {
		if fault := &verdict.Faults[i]; fault.Column > 0 {
			fault.Line, fault.Column = place(fault.Column)
			for j, edit := range fault.Suggestions {
				fault.Suggestions[j].Line, fault.Suggestions[j].Column = place(edit.Column)
			}
		} else {
			fault.Line, fault.Column = line, 1
		}
	}
	return verdict
}

// Typed rules on a record that comes from no file, with any result that is declared. Its source
// is called "play", and its faults are placed in the play itself.
func Typed(record record.Record, declared string, options *Options) Result {
	record.Play = text.String([]byte(record.Play))
	play := text.Whole([]byte(record.Play))
	written := writtenRecord{Record: record, result: declared, playKey: "play"}
	verdict := written.rule(options, 1, func(character int) (int, int) {
		runes := []rune(record.Play)
		place := play.From(len(string(runes[:min(character-1, len(runes))])))
		return place.Line, place.Column
	})
	verdict.Source, verdict.Record = "play", 1
	result := newResult(&verdict, play)
	for i, fault := range verdict.Faults {
		if fault.Event == 0 && fault.Column == 1 && !strings.HasPrefix(record.Play, cmp.Or(fault.Text, "\n")) {
			result.Excerpts[i] = text.Excerpt{}
		}
	}
	return *result
}
