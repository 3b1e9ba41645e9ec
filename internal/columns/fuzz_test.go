package columns

import (
	"regexp"
	"testing"
)

var isoDate = regexp.MustCompile(`^(\d{4}(-\d\d){0,2})?$`)

func FuzzDate(f *testing.F) {
	for _, written := range []string{"2019.05.??", "2019-05-03T10:00", "3.5.2019", "3 May 19", "5/3/2019", "1999.00.00"} {
		f.Add(written)
	}
	f.Fuzz(func(t *testing.T, written string) {
		if date := ParseDate(written); !isoDate.MatchString(date) || ParseDate(date) != date {
			t.Fatalf("%q is read as %q, and that as %q", written, date, ParseDate(date))
		}
	})
}
