package child

import (
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/text"
)

const (
	// The end of standard error that is shown is cut to both of these.
	tailBytes = 4096
	tailLines = 30
	// keptBytes is how far back the error's own line is looked for.
	keptBytes = 256 << 10
)

// A tail keeps the last bytes that are written to it.
type tail struct{ last []byte }

func (t *tail) Write(data []byte) (int, error) {
	t.last = append(t.last, data...)
	if len(t.last) > 2*keptBytes {
		t.last = append(t.last[:0], t.last[len(t.last)-keptBytes:]...)
	}
	return len(data), nil
}

// String returns the last lines. Most languages print an error before its trace, so if
// a long trace has pushed the error's own line out, that line is put first.
func (t *tail) String() string {
	all := strings.ReplaceAll(string(t.last), "\r\n", "\n")
	lines := strings.Split(all[max(len(all)-tailBytes, 0):], "\n")
	shown := strings.TrimSpace(strings.Join(lines[max(len(lines)-tailLines-1, 0):], "\n"))
	if line := ErrorLine(all); !strings.Contains(shown, line) {
		shown = text.Shorten(line, 300) + "\n...\n" + shown
	}
	return strings.ToValidUTF8(shown, "\ufffd")
}

// errorLine matches the lines with which runtimes announce an error. A trace's own lines are indented, or are calls.
var errorLine = lazy.Regexp(`(?m)^(` + strings.Join([]string{
	`(panic|fatal error|FATAL ERROR): .*`,                                    // Go, and Node out of memory
	`thread '.*'.* (panicked at .*\n.*|has overflowed.*)`,                    // Rust, whose message has its own line
	`(Exception in thread|Unhandled exception|Caused by:).*`,                 // Java and .NET
	`[\w.$]*(Error|Exception)( \[\w+\])?(: .*)?`,                             // JavaScript and Python
	`terminate called.*(\n +what.*)?|==\d+==ERROR.*|.*Assertion .* failed.*`, // C and C++
}, "|") + `)$`)

// ErrorLine returns the last line of some output that announces an error, and is empty if none does.
func ErrorLine(output string) string {
	found := errorLine().FindAllString(output, -1)
	if found == nil {
		return ""
	}
	return found[len(found)-1]
}
