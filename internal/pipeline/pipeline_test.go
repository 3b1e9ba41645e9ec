package pipeline

import (
	"strings"
	"testing"

	"github.com/referee/referee/internal/read/files"
)

func TestManyTinyRecordsComeInOrder(t *testing.T) {
	const count = 70_000
	verdicts := ledgerOf(t, "connect4", files.Stream("-", strings.NewReader(strings.Repeat("4\n", count)))).verdicts
	for i, verdict := range verdicts {
		if verdict.Record != i+1 || verdict.Line != i+1 {
			t.Fatalf("verdict %d is %+v", i+1, verdict)
		}
	}
	if len(verdicts) != count {
		t.Errorf("got %d verdicts, want %d", len(verdicts), count)
	}
}
