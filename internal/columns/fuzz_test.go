package columns

import (
	"regexp"
	"slices"
	"testing"

	"github.com/referee/referee/internal/game"
	"github.com/referee/referee/internal/judge"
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

// FuzzName holds that a name with a surname matches itself, and that comparing changes neither name.
func FuzzName(f *testing.F) {
	f.Add("Kortschnoj, Viktor", "V. Korchnoi")
	f.Add("Hübner,R", "O'Kelly de Galway, Albéric")
	f.Fuzz(func(t *testing.T, first, second string) {
		name, other := ParseName(first), ParseName(second)
		hasSurname := slices.ContainsFunc(name.words[:name.surname], func(word string) bool { return len(word) > 1 })
		if name.MayBe(name) != hasSurname || name.MayBe(other) && !other.IsKnown() {
			t.Fatalf("%q is wrongly matched with itself or with %q", first, second)
		}
		if !slices.Equal(name.words, ParseName(first).words) || !slices.Equal(other.words, ParseName(second).words) {
			t.Fatalf("comparing %q with %q leaves %v and %v", first, second, name, other)
		}
	})
}

var seconds = regexp.MustCompile(`^\d+(\.\d+)?$`)

// FuzzTimeControl holds that a tag gives plain numbers and a speed, or no number at all.
func FuzzTimeControl(f *testing.F) {
	for _, tag := range []string{"180+2", "40/7200:3600", "1/86400", "0.5+.05", "-", "?", "*180"} {
		f.Add(tag)
	}
	f.Fuzz(func(t *testing.T, tag string) {
		control := timeControlOf(&judge.Judged{Kept: &game.Record{Tags: game.Tags{{Name: "TimeControl", Value: tag}}}})
		base, increment := known(control.base), known(control.increment)
		isRead := seconds.MatchString(base) && seconds.MatchString(increment) && control.speed != ""
		if !isRead && base+increment != "" {
			t.Fatalf("%q is read as %+v", tag, control)
		}
	})
}
