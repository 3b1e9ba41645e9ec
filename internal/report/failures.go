package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/text"
)

// Failures gathers the files that could not be read, so that each cause is said once. The zero Failures is ready.
type Failures struct {
	groups []*failureGroup
}

// A failureGroup has the first names of the files that failed for one cause, and counts them all.
type failureGroup struct {
	Cause string
	Names []string
	Files int
}

// Names are listed for up to namesListed files of each of causesTracked causes.
const (
	namesListed   = 5
	causesTracked = 100
)

// Add returns the line that tells of a failure, or nothing if it is left to Repeats.
func (f *Failures) Add(source string, cause error) (line string) {
	at := slices.IndexFunc(f.groups, func(group *failureGroup) bool { return group.Cause == cause.Error() })
	if at >= 0 {
		group := f.groups[at]
		group.Files++
		group.Names = append(group.Names, source)[:min(group.Files, namesListed)]
		return ""
	}
	if len(f.groups) < causesTracked {
		f.groups = append(f.groups, &failureGroup{Cause: cause.Error(), Names: []string{source}, Files: 1})
	}
	return source + ": " + cause.Error()
}

// Repeats tells of the failures that Add held back: each by itself if they are few.
func (f *Failures) Repeats() (lines []string) {
	for _, group := range f.groups {
		if group.Files > namesListed {
			more, others := text.Count(group.Files-1, "more file"), strings.Join(group.Names[1:], ", ")
			lines = append(lines, fmt.Sprintf("%s failed as %s did: %s, …", more, group.Names[0], others))
			continue
		}
		for _, name := range group.Names[1:] {
			lines = append(lines, name+": "+group.Cause)
		}
	}
	return lines
}
