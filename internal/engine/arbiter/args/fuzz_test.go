package args

import (
	"testing"

	"github.com/referee/referee/internal/engine/arbiter"
)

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
