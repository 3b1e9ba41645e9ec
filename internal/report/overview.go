package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// The bounds of an overview.
const (
	// manyFaults is how many it takes for text output to end with one.
	manyFaults = 10
	// filesListed is how many of the files with the most faults are named.
	filesListed = 10
	// A fault that says nothing of its own record is written repeatsShown times, of at most repeatsTracked kinds.
	repeatsShown   = 3
	repeatsTracked = 1000
)

// An Overview counts faults by code and by file, in memory that does not grow with them. The zero Overview is ready.
type Overview struct {
	faults int
	byCode map[kind]int
	// files are those with the most faults, and then the one being read; faultyFiles counts all that have any.
	files       []Count
	faultyFiles int
	// repeats counts the records that have only a common fault, by its message, and folded those that were not written.
	repeats map[string]int
	folded  int
}

// A kind of fault is a code with a severity.
type kind struct {
	Code     ruling.Code     `json:"code"`
	Severity ruling.Severity `json:"severity"`
}

// A Count is that of the faults of a kind, or in a file.
type Count struct {
	kind
	File   string `json:"file,omitempty"`
	Faults int    `json:"faults"`
}

func mostFirst(a, b Count) int { return b.Faults - a.Faults }

// Add counts a result's faults. Results must come in the order of their files.
func (o *Overview) Add(r *read.Result) {
	if len(r.Faults) == 0 {
		return
	}
	if o.byCode == nil {
		o.byCode = map[kind]int{}
	}
	for _, fault := range r.Faults {
		o.byCode[kind{fault.Code, fault.Severity}]++
	}
	if len(o.files) == 0 || o.files[len(o.files)-1].File != r.Source {
		o.files, o.faultyFiles = append(o.byFile(), Count{File: r.Source}), o.faultyFiles+1
	}
	o.files[len(o.files)-1].Faults += len(r.Faults)
	o.faults += len(r.Faults)
}

// IsRepeat reports whether a result only says once more that a kind of record cannot be
// judged, as when none of a file's records names its game. It is then to be left out.
func (o *Overview) IsRepeat(r *read.Result) bool {
	if len(r.Faults) != 1 {
		return false
	}
	fault := &r.Faults[0]
	hasPlace := fault.Text != "" || fault.Column > 1
	isBadSetup := fault.Code == ruling.BadRecord || fault.Code == ruling.BadRules
	if fault.Code != ruling.Unsupported && (hasPlace || !isBadSetup) {
		return false
	}
	if o.repeats == nil {
		o.repeats = map[string]int{}
	}
	seen := o.repeats[fault.Message]
	if seen >= repeatsShown {
		o.folded++
		return true
	}
	if seen > 0 || len(o.repeats) < repeatsTracked {
		o.repeats[fault.Message]++
	}
	return false
}

func (o *Overview) byFile() []Count {
	slices.SortStableFunc(o.files, mostFirst)
	return o.files[:min(len(o.files), filesListed)]
}

// ByKind counts the faults of each code, with the errors first.
func (o *Overview) ByKind() (counts []Count) {
	for k, faults := range o.byCode {
		counts = append(counts, Count{kind: k, Faults: faults})
	}
	slices.SortFunc(counts, func(a, b Count) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), mostFirst(a, b), cmp.Compare(a.Code, b.Code))
	})
	return counts
}

// Overview gives the counts if there are many faults, and says how many repeats were left out.
func (l Look) Overview(o *Overview) string {
	var out strings.Builder
	width := len(text.Grouped(o.faults)) + 2
	if o.faults >= manyFaults {
		fmt.Fprintf(&out, "\n%s\n", l.Paint(draw.Bold, "faults by code"))
		for _, c := range o.ByKind() {
			severity := l.Paint(inkOf(c.Severity), fmt.Sprintf("%-7s", c.Severity))
			fmt.Fprintf(&out, "%*s  %s  %s\n", width, text.Grouped(c.Faults), severity, c.Code)
		}
		fmt.Fprintln(&out, l.Paint(draw.Bold, "faults by file"))
		rest := o.faults
		for _, c := range o.byFile() {
			fmt.Fprintf(&out, "%*s  %s\n", width, text.Grouped(c.Faults), text.Safe(c.File))
			rest -= c.Faults
		}
		if rest > 0 {
			others := text.Count(o.faultyFiles-filesListed, "other file")
			fmt.Fprintf(&out, "%*s  in %s\n", width, text.Grouped(rest), others)
		}
		out.WriteString("\n")
	}
	if o.folded > 0 {
		fmt.Fprintf(&out, "not shown: %s with the same message as one above; --output csv lists all\n",
			text.Count(o.folded, "record"))
	}
	return out.String()
}

func inkOf(severity ruling.Severity) draw.Ink {
	if severity == ruling.Warning {
		return draw.Yellow
	}
	return draw.Red
}
