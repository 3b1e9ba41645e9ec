package read

import (
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A Placer finds a character of a record's play, counted from 1, in its file.
type Placer func(character int) (line, column int)

// Judge rules on a record in the common form that starts on a line. A
// fault outside the play is placed at the start of that line.
func Judge(record record.Record, options *Options, line int, place Placer) judge.Judged {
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

// Refused returns the verdict on a record that could not even be read.
func Refused(game string, line, column int, cause error) judge.Judged {
	verdict, fault := ruling.NewVerdict(game), ruling.FaultOf(cause)
	verdict.Line, fault.Line, fault.Column = line, line, column
	verdict.Add(fault)
	return judge.Judged{Verdict: verdict}
}

// Title names the players, if both are known.
func Title(first, second string) string {
	if first == "" || second == "" || first+second == "??" {
		return ""
	}
	return first + " - " + second
}

// OffsetOfCharacter returns where the nth character, from 1, starts in s.
func OffsetOfCharacter(s string, nth int) int {
	for offset := range s {
		nth--
		if nth == 0 {
			return offset
		}
	}
	return len(s)
}
