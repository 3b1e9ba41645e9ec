package record

import (
	"regexp"
	"slices"
	"testing"
)

var isoDate = regexp.MustCompile(`^(\d{4}(-\d\d){0,2})?$`)

func FuzzDate(f *testing.F) {
	for _, written := range []string{"2019.05.??", "2019-05-03T10:00", "3.5.2019", "3 May 19", "5/3/2019",
		"1999.00.00"} {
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
	f.Add("A,", "0") // an initial is no surname
	f.Add("Hübner,R", "O'Kelly de Galway, Albéric")
	f.Fuzz(func(t *testing.T, first, second string) {
		name, other := ParseName(first), ParseName(second)
		if name.Surnames() != nil && !name.MayBe(name) || name.MayBe(other) && !other.IsKnown() {
			t.Fatalf("%q is wrongly matched with itself or with %q", first, second)
		}
		if !slices.Equal(name.words, ParseName(first).words) || !slices.Equal(other.words, ParseName(second).words) {
			t.Fatalf("comparing %q with %q leaves %v and %v", first, second, name, other)
		}
	})
}

func FuzzTimeControl(f *testing.F) {
	for _, seed := range []string{"180+2", "40/7200:3600", "-", "0.5+0,1", "1e999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, tag string) {
		control := ParseTimeControl(tag)
		if !(control.Base >= 0 && control.Increment >= 0) || control.IsTimed && control.Speed == "" {
			t.Errorf("%q gives %+v", tag, control)
		}
	})
}

func FuzzValues(f *testing.F) {
	for _, seed := range []string{"1,850", "1.5E+01", "½ - ½", "(e4) +0.35/12 3", "[%clk 1:30] [%emt 2.5]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		if rating, ok := ParseRating(written); ok && rating <= 0 {
			t.Errorf("the rating is %d", rating)
		}
		if _, size := CutScore([]byte(written)); size > len(written) {
			t.Errorf("the score has %d bytes", size)
		}
		left, _ := new(Clocks).Left(written)
		spent, _ := TimeSpentIn(written)
		if left < 0 || spent < 0 {
			t.Errorf("the clock is %v after %v", left, spent)
		}
		white, _ := EvalIn(written, false)
		if black, _ := EvalIn(written, true); black != white && black != (Eval{-white.Centipawns, -white.Mate}) {
			t.Errorf("the evaluation is %v or %v", white, black)
		}
	})
}
