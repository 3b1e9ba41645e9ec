package record

import (
	"strings"
	"testing"
	"time"
)

func TestNames(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Anand,V", "Anand, Viswanathan", true},
		{"V. Anand", "Anand, Viswanathan", true},
		{"anand", "Viswanathan Anand", true},
		{"Anand", "Nadar, Anand", false},
		{"Kortschnoj, Viktor", "Korchnoi,V", true},
		{"Jussupow, Artur", "Yusupov, A.", true},
		{"Hübner, Robert", "Huebner,R", true},
		{"Vachier Lagrave,M", "Vachier-Lagrave, Maxime", true},
		{"Ding Liren", "Ding, Liren", true},
		{"Polgar,J", "Polgar, Istvan", false},
		{"Wang, Hao", "Wang, Hui", false},
		{"Karpov", "Kasparov", false},
		{"?", "?", false},
		{"Adams, Michael", "Adams, David M", false},
		{"Short, Nigel", "Short, Nigel D", true},
		{"Xu Yi", "Xu Yinglun", false},
		{"Xu, Yi", "Xu, Yinglun", false},
		{"Onischuk,Al", "Onischuk, Alexander", true},
		{"Botvinnik, Mikh.", "Mikhail Botvinnik", true},
		{"heron", "heron-2000", false},
		{"Heron-2000", "heron-2000", true},
		{"Korchnoi", "Kortschnoj", true},
	} {
		if a, b := ParseName(c.a), ParseName(c.b); a.MayBe(b) != c.same || b.MayBe(a) != c.same {
			t.Errorf("%q and %q: want %t", c.a, c.b, c.same)
		}
	}
}

func TestDates(t *testing.T) {
	for written, want := range map[string]string{
		"2019.05.03": "2019-05-03", "2019.05.??": "2019-05", "2019.??.03": "2019", "????.??.??": "",
		"1999.00.00": "1999",
		"20240101":   "2024-01-01", "28 Jul 11": "2011-07-28", "3.5.2019": "2019-05-03",
		"2019-05-03T10:00:00Z": "2019-05-03",
		"05/03/2019":           "2019", "2019.02.30": "",
		"13/05/2019": "2019-05-13", "5/13/2019": "2019-05-13", "5/5/2019": "2019-05-05", "soon": "",
	} {
		if got := ParseDate(written); got != want {
			t.Errorf("%q: got %q, want %q", written, got, want)
		}
	}
}

func TestNumbers(t *testing.T) {
	for written, want := range map[string]int{
		"2389": 2389, "2389.0": 2389, "1,850": 1850, "1.850": 1850, "1 850": 1850, "1500?": 1500, "0": 0, "-": 0,
		"18.5": 0, "2\u00a0389": 2389, "2\u202f389": 2389,
	} {
		if got, ok := ParseRating(written); ok != (want > 0) || ok && got != want {
			t.Errorf("the rating %q: got %d, %t", written, got, ok)
		}
	}
	for written, want := range map[string]float64{
		"60.0": 60, "0,5": 0.5, "0,125": 0.125, "1,850": 1850, "  -2  ": -2, "Inf": 0, "1-0": 0,
	} {
		if got, ok := ParseNumber(written); ok != (want != 0) || got != want {
			t.Errorf("the number %q: got %g, %t", written, got, ok)
		}
	}
}

func TestScores(t *testing.T) {
	for want, spellings := range map[Score]string{
		FirstWins: "1-0|1 : 0|1–0", Draw: "1/2-1/2|1/2|½–½|0,5-0,5|0.5 - 0.5", SecondForfeits: "+/-|1F-0F|+:-",
		BothForfeit: "-/-|0-0", "": "2-0|1-1|won",
	} {
		for written := range strings.SplitSeq(spellings, "|") {
			if got, _ := ParseScore([]byte(written)); got != want {
				t.Errorf("%q: got %q, want %q", written, got, want)
			}
		}
	}
}

func TestEnginesComments(t *testing.T) {
	for comment, want := range map[string]int{
		"(e2-e4 e7-e5 Ng1-f3) +0.35/12 3": 35, "+0.35 12/18 1500 204817": 35, "-1.20/9 0.1s": -120, "0.35/12": 35,
		"5.5/9 in the last event": 0, "1/2": 0, "+2.5 is what he thought": 0,
	} {
		if got, ok := EvalIn(comment, false); ok != (want != 0) || got.Centipawns != want {
			t.Errorf("%q: got %v, %t", comment, got, ok)
		}
	}
}

func TestTheTimeControlSettlesAShortClock(t *testing.T) {
	for _, c := range []struct {
		control, first, second string
		want                   time.Duration
	}{
		{"5400+30", "1:30", "0:05", 5 * time.Minute},
		{"5400+30", "89:30", "0:05", 5 * time.Second},
		{"5400+30", "1:30:00", "0:05", 5 * time.Second},
		{"90", "1:30", "1:29", 89 * time.Second},
		{"?", "1:30", "1:29", 89 * time.Second},
	} {
		clocks := Clocks{Control: ParseTimeControl(c.control)}
		clocks.Left("[%clk " + c.first + "]")
		if got, _ := clocks.Left("[%clk " + c.second + "]"); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
