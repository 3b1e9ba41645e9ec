package live

import "testing"

// FuzzStart holds that a planned start means the same once it is written in the usual way.
func FuzzStart(f *testing.F) {
	for _, text := range []string{"2026-06-06T14:30:00Z", "NB 2.30 pm", "13/6/2026 9h05", "6 Jun 2026", "1:30"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		start, err := parseStart(text)
		if err != nil || text == "" {
			return
		}
		if again, err := parseStart(start.date + " " + start.clock); err != nil || again != start {
			t.Fatalf("%q is read as %v, and that as %v: %v", text, start, again, err)
		}
	})
}
