package record

import (
	"cmp"
	"strings"
	"time"
)

// dateLayouts pair the ways in which dates are written with how much each tells.
var dateLayouts = [][2]string{
	{"2006.1.2", time.DateOnly}, {"2006-1-2", time.DateOnly}, {"2006/1/2", time.DateOnly}, {"20060102", time.DateOnly},
	{"2006.1", "2006-01"}, {"2006-1", "2006-01"}, {"2006", "2006"},
	{"2.1.2006", time.DateOnly},
	{"2 Jan 06", time.DateOnly}, {"2 Jan 2006", time.DateOnly}, {"2 January 2006", time.DateOnly},
}

// ParseDate returns as much as is known of a date: 2019-05-03, 2019-05, 2019 or nothing.
// It stops at the first unknown part, and drops any time of day.
func ParseDate(written string) string {
	written, _, _ = strings.Cut(strings.TrimSpace(written), "?")
	if len(written) > len(time.DateOnly) && written[4] == '-' {
		written = written[:len(time.DateOnly)]
	}
	written = strings.TrimRight(written, ".-/")
	for strings.HasSuffix(written, ".00") {
		written = strings.TrimSuffix(written, ".00")
	}
	for i := 0; i < len(dateLayouts) && written != ""; i++ {
		if date, err := time.Parse(dateLayouts[i][0], written); err == nil && date.Year() > 0 {
			return date.Format(dateLayouts[i][1])
		}
	}
	switch monthFirst, dayFirst := slashedDates(written); {
	case monthFirst == "" || dayFirst == "" || monthFirst == dayFirst:
		return cmp.Or(monthFirst, dayFirst)
	default:
		return dayFirst[:len("2006")] // the day cannot be told from the month
	}
}

// slashedDates returns both readings of a date such as 3/5/2019. One that is no date is empty.
func slashedDates(written string) (monthFirst, dayFirst string) {
	read := func(layout string) string {
		if date, err := time.Parse(layout, written); err == nil && date.Year() > 0 {
			return date.Format(time.DateOnly)
		}
		return ""
	}
	if !strings.Contains(written, "/") {
		return "", ""
	}
	return read("1/2/2006"), read("2/1/2006")
}

// MayBeDate reports whether some reading of a written date is the one given, in the form that ParseDate gives.
func MayBeDate(written, date string) bool {
	monthFirst, dayFirst := slashedDates(written)
	return date == ParseDate(written) || date != "" && (date == monthFirst || date == dayFirst)
}

// Date returns the date of a game in the form that ParseDate gives.
func (r *Record) Date() string {
	if date := ParseDate(r.Tags.Get("Date")); date != "" {
		return date
	}
	return ParseDate(r.Tags.Get("UTCDate"))
}
