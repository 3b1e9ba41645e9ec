package args

import (
	"strings"
	"testing"

	"github.com/referee/referee/internal/engine/arbiter"
)

// FuzzArguments holds that a command line is refused, or gives a match that can be scheduled.
// An input that is a configuration of fastchess's stands for its command line.
func FuzzArguments(f *testing.F) {
	f.Add(everyFlag)
	f.Add("-quick cmd=a cmd=a book=b -use-affinity 0 -variant renju -boardsize 20")
	f.Add(`{"rounds":1,"games":2,"engines":[{"cmd":"a","name":"A","limit":{"nodes":1}},{"cmd":"b","options":[[]]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		words, err := argumentsOfFastchess([]byte(text))
		if err != nil {
			words = strings.Fields(text)
		}
		if strings.Contains(strings.Join(words, " "), "-config") {
			t.Skip("it would open a file")
		}
		line, err := Parse(words, 1)
		if err != nil {
			return
		}
		if line.Schedule.Total(len(line.Players)) < 1 || line.Schedule.Repeat < 1 || line.Concurrency < 1 {
			t.Fatalf("%q gives %+v", words, line.Config)
		}
	})
}

// FuzzTimeControl holds that a control gives some time, and that its PGN tag says the same.
func FuzzTimeControl(f *testing.F) {
	for _, text := range []string{"10+0.1", "40/1:30s+1s", "0+.5", "inf", "1.2.3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var control, again arbiter.TimeControl
		if parseTimeControl(text, &control) != nil || control == (arbiter.TimeControl{}) {
			return
		}
		if min(control.Base, control.Increment) < 0 || control.Base+control.Increment <= 0 {
			t.Fatalf("%q is read as %#v", text, control)
		}
		if err := parseTimeControl(control.String(), &again); err != nil || again != control {
			t.Fatalf("%q is written %s, which is read as %s: %v", text, control, again, err)
		}
	})
}
