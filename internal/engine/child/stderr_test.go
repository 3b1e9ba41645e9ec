package child

import (
	"fmt"
	"strings"
	"testing"
)

func TestALongTraceKeepsTheErrorsOwnLine(t *testing.T) {
	for _, row := range []struct{ line, frame string }{
		{"panic: runtime error: index out of range [8] with length 8", "main.Error(0x1)\n\t/src/main.go:7 +0x1d\n"},
		{"fatal error: stack overflow", "main.search()\n\t/src/main.go:7\n"},
		{"TypeError: Cannot read properties of null (reading 'piece')", "    at new Error (file:///a.js:1:2)\n"},
		{"Error [ERR_REQUIRE_ESM]: require() of ES Module", "    at load (node:internal:1:2)\n"},
		{`Exception in thread "main" java.lang.StackOverflowError`, "\tat Board.search(Board.java:7)\n"},
		{"thread 'main' panicked at src/main.rs:2:5:\nattempt to add with overflow", "  12: main\n"},
		{"==77==ERROR: AddressSanitizer: heap-buffer-overflow", "    #0 0x4f in search board.c:7\n"},
	} {
		var kept tail
		fmt.Fprint(&kept, strings.Repeat("Error: an old one\n", 40_000))
		fmt.Fprint(&kept, row.line+"\n"+strings.Repeat(row.frame, 2000))
		if got := kept.String(); !strings.HasPrefix(got, row.line+"\n...\n") || len(got) > 2*tailBytes {
			t.Errorf("want %q first, got %.200q", row.line, got)
		}
	}
	var short tail
	fmt.Fprint(&short, "Traceback:\n  File a.py\nKeyError: 'e9'\n")
	if got := short.String(); strings.Count(got, "KeyError") != 1 {
		t.Errorf("a line that is shown anyway is repeated: %q", got)
	}
}
