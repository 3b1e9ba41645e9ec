package eventlog_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/record"
)

// FuzzOffer holds that a refused event changes nothing, and that what a log keeps restores its line.
func FuzzOffer(f *testing.F) {
	f.Add(uint8(0), "A|ace|fault|B|correct:1:B|insert:2:let|remove:3|undo", false)
	f.Add(uint8(1), "A|A|A|A|server:B2|B|correct:2:B;move:5:0|correct:2:B", true)
	f.Add(uint8(2), "e4|e5|Bc4|Nc6|Bd5|correct:3:d3|insert:1:a3|resign:white", true)
	f.Add(uint8(3), "4|5|insert:2:1|remove:1|undo", true)
	f.Fuzz(func(t *testing.T, pick uint8, events string, force bool) {
		names := []string{"tennis", "padel", "chess", "connect4"}
		m := newMatch(t, record.Record{Game: names[int(pick)%len(names)]})
		for event := range strings.SplitSeq(events, "|") {
			before := slices.Clone(m.Line())
			if _, err := m.offer(event, force); err != nil && !slices.Equal(m.Line(), before) {
				t.Fatalf("%q is refused, but turns %v into %v", event, before, m.Line())
			}
		}
		restored := newMatch(t, m.record)
		if err := restored.Restore(m.kept); err != nil || !slices.Equal(restored.Line(), m.Line()) {
			t.Fatalf("%q restores %v, not %v: %v", m.kept, restored.Line(), m.Line(), err)
		}
	})
}
