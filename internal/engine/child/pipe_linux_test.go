package child

import (
	"testing"
	"time"
)

func TestClosingEndsAReadWhileAWriterRemains(t *testing.T) {
	reader, writer, err := outputPipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	time.AfterFunc(20*time.Millisecond, func() { _ = reader.Close() }) // before the read or during it, the result is the same
	if n, err := reader.Read(make([]byte, 8)); n > 0 || err == nil {
		t.Errorf("read %d bytes, and %v", n, err)
	}
}
