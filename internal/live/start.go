package live

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/ruling"
)

// A plannedStart is when a match is due, by the venue's clocks. Either part may be missing.
type plannedStart struct {
	// date is written 2026-06-06, and clock 14:30, so that each sorts as text.
	date, clock string
}

var (
	startParts = lazy.Regexp(`^(\d{4}[-/]\d+[-/]\d+|\d+[-/. ]\w+[-/. ]\d{4})?` +
		`[T ]?(?:NB|NOT BEFORE)?(.*?)(?:Z|[+-]\d\d:\d\d)?$`)
	dateForms = []string{
		"2006-1-2", "2006/1/2", "2.1.2006", "2/1/2006", "1/2/2006", "2 Jan 2006", "2-Jan-2006", "2 January 2006",
	}
	clockForms = []string{"15:04", "15.04", "15H04", "15:04:05", "3:04PM", "3.04PM", "3:04:05PM", "3PM"}
	// smallHour finds times such as 1:30. Read as the morning, one would put an afternoon's match first in its queue.
	smallHour = lazy.Regexp(`^[1-5][:.][\d:]+$`)
)

// parseStart reads a date, a time or both. It refuses text that could mean two different times.
func parseStart(text string) (plannedStart, error) {
	if text == "" {
		return plannedStart{}, nil
	}
	parts := startParts().FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(text), " ")))
	date, clock := parts[1], strings.ReplaceAll(parts[2], " ", "")
	dates, clocks := readings(date, dateForms, time.DateOnly), readings(clock, clockForms, "15:04")
	switch {
	case len(dates) > 1:
		return plannedStart{}, ruling.Errorf(BadRequest,
			"the date %s could be either of two: write %s", date, strings.Join(dates, " or "))
	case smallHour().MatchString(clock):
		return plannedStart{}, ruling.Errorf(BadRequest,
			"the start %q may be in the afternoon: add pm, or use the 24-hour clock", text)
	case len(dates) == 0 || len(clocks) == 0 || date+clock == "":
		return plannedStart{}, ruling.Errorf(BadRequest,
			"the start %q is not a time: write 14:30, 2:30 pm or 2026-06-06 14:30, or leave it empty", text)
	}
	return plannedStart{date: dates[0], clock: clocks[0]}, nil
}

// readings parses text in each of the forms, and returns the different results, written in one layout.
// Empty text gives one empty result.
func readings(text string, forms []string, layout string) (all []string) {
	if text == "" {
		return []string{""}
	}
	for _, form := range forms {
		if read, err := time.Parse(form, text); err == nil {
			all = append(all, read.Format(layout))
		}
	}
	return slices.Compact(all)
}

func (p plannedStart) compare(other plannedStart) int {
	return cmp.Or(strings.Compare(p.date, other.date), strings.Compare(p.clock, other.clock))
}
