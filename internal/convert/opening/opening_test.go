package opening

import (
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
)

func named(t *testing.T, moves string) Opening {
	t.Helper()
	judged := judge.Record(record.Record{Game: "chess", Play: moves}, judge.Options{Keep: judge.KeepPlay})
	if !judged.Valid {
		t.Fatalf("%s: %v", moves, judged.Faults)
	}
	return Of(judged.Played.Chess())
}

func TestEveryLineOfTheListIsLegalAndHasItsName(t *testing.T) {
	for _, line := range strings.Split(strings.TrimSpace(list), "\n")[1:] {
		fields := strings.Split(line, "\t")
		if got := named(t, fields[2]); got != (Opening{fields[0], fields[1]}) {
			t.Errorf("%s is named %v", line, got)
		}
	}
}

func TestATranspositionCountsAndLaterMovesDoNot(t *testing.T) {
	if got := named(t, "Nf3 Nc6 e4 e5 Bb5 h6 h3 Rh7"); got != (Opening{"C60", "Ruy Lopez"}) {
		t.Errorf("got %v", got)
	}
}
