package pipeline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// A collector counts the results and the sources of a run.
type collector struct {
	failure func(source string, cause error)
	summary Summary
	// records and cause are those of the source in hand.
	records int
	cause   error
	// others has the first names of the files that were passed over and are not in the summary's Unread.
	others []string
}

func (c *collector) countLeftOut(count judge.Count) {
	c.records += count.Records
	c.summary.Records += count.Records
	c.summary.Events += count.Events
}

func (c *collector) count(result *read.Result) {
	c.records++
	c.summary.Records++
	if c.records == 1 {
		c.summary.Files++
	}
	c.summary.Events += result.Events
	switch {
	case result.Unwanted:
		c.summary.Unchecked++
	case !result.Valid:
		c.summary.Invalid++
		if slices.ContainsFunc(result.Faults, func(f ruling.Fault) bool { return f.Code == ruling.Unsupported }) {
			c.summary.Unsupported++
		}
	case len(result.Faults) > 0:
		c.summary.Warned++
	}
}

func (c *collector) endSource(source files.Source) {
	if c.records == 0 && c.cause == nil && !source.IsArchive {
		c.summary.Files++ // a table with no rows, or the like
	}
	switch _, foreign := errors.AsType[read.NotRecords](c.cause); {
	case foreign && source.InFolder:
		c.passOver(source)
	case c.cause != nil && c.records > 0:
		c.summary.Failed++
		c.failure(source.Name, fmt.Errorf("%w; reading stopped after record %d", c.cause, c.records))
	case c.cause != nil:
		c.summary.Failed++
		c.failure(source.Name, c.cause)
	}
	c.records, c.cause = 0, nil
}

// The most files that are passed over with a line each, and the most others that are named.
const (
	maxUnread = 10
	maxOthers = 30
)

func (c *collector) passOver(source files.Source) {
	c.summary.PassedOver++
	switch {
	case source.MayHideRecords() && len(c.summary.Unread) < maxUnread:
		c.summary.Unread = append(c.summary.Unread, fmt.Errorf("%s was passed over: %w", source.Name, c.cause))
	case len(c.others) < maxOthers:
		c.others = append(c.others, source.Name)
	}
}

// finish returns the summary, with a last note that names the other files which were passed over.
func (c *collector) finish() Summary {
	if len(c.others) == 0 {
		return c.summary
	}
	names := strings.Join(c.others, ", ")
	if unnamed := c.summary.PassedOver - len(c.summary.Unread) - len(c.others); unnamed > 0 {
		names += " and " + text.Grouped(unnamed) + " more"
	}
	c.summary.Unread = append(c.summary.Unread, errors.New("passed over, as hidden or not files of records: "+names))
	return c.summary
}
