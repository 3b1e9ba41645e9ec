package pipeline

import (
	"errors"
	"fmt"
	"slices"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/ruling"
)

// A collector counts the results and the sources of a run.
type collector struct {
	failure func(source string, cause error)
	summary Summary
	// records and cause are those of the source in hand.
	records int
	cause   error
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
	if _, foreign := errors.AsType[read.NotRecords](c.cause); foreign && source.InFolder {
		c.summary.PassedOver++
		if source.MayHideRecords() && len(c.summary.Unread) < maxUnread {
			c.summary.Unread = append(c.summary.Unread, fmt.Errorf("%s was passed over: %w", source.Name, c.cause))
		}
	} else if c.cause != nil {
		c.summary.Failed++
		c.failure(source.Name, c.cause)
	}
	c.records, c.cause = 0, nil
}
