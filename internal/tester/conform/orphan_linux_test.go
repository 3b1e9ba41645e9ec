package conform_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestDescendantsAreNotLeftRunning(t *testing.T) {
	t.Parallel()
	note := filepath.Join(t.TempDir(), "pid")
	if report := run(t, child("parent", note), quick); !report.Passed() {
		t.Error(told(report))
	}
	pid, err := os.ReadFile(note)
	if err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		// A zombie is dead, and waits only for an init that reaps.
		if stat, err := os.ReadFile("/proc/" + string(pid) + "/stat"); err != nil || strings.Contains(string(stat), ") Z ") {
			return
		}
	}
	t.Errorf("process %s is still running", pid)
}
