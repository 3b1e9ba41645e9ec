package pgn_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/pgn"
)

// FuzzClockAndEval holds that whatever is read from a comment is read again from its usual spelling.
func FuzzClockAndEval(f *testing.F) {
	for _, comment := range []string{
		"[%eval #-3] [%clk 0:02:31.5]", "[%eval -0.17,22]", "d=20, tl=61500, wv=M5", "+0.44/12 1.5s, tl=9.5s",
	} {
		f.Add(comment)
	}
	f.Fuzz(func(t *testing.T, comment string) {
		commented := func(format string, parts ...any) *pgn.Node {
			return &pgn.Node{Comments: []string{fmt.Sprintf(format, parts...)}}
		}
		if clock, ok := commented("%s", comment).Clock(); ok && clock < 1e5*time.Hour {
			seconds := (clock % time.Minute).Seconds()
			usual := commented("[%%clk %d:%02d:%06.3f]", clock/time.Hour, clock%time.Hour/time.Minute, seconds)
			if again, ok := usual.Clock(); !ok || again != clock {
				t.Fatalf("%q gives %v, and %q gives %v", comment, clock, usual.Comments, again)
			}
		}
		if eval, ok := commented("%s", comment).Eval(chess.Black); ok {
			usual := commented("[%%eval %.2f]", float64(eval.Centipawns)/100)
			if eval.Mate != 0 {
				usual = commented("[%%eval #%d]", eval.Mate)
			}
			if again, ok := usual.Eval(chess.White); !ok || again != eval {
				t.Fatalf("%q gives %v, and %q gives %v", comment, eval, usual.Comments, again)
			}
		}
	})
}
