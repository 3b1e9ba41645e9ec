package pipeline

import (
	"bytes"
	"io"
	"regexp"
	"testing"

	"github.com/klauspost/compress/zstd"
)

var plainShard = regexp.MustCompile(`^\+?0*([1-9]\d*)/\+?0*([1-9]\d*)$`)

// FuzzShard holds that a shard is one of its parts, and the one that was written.
func FuzzShard(f *testing.F) {
	for _, written := range []string{"2/8", "01/1000000", "0/8", "9/8", "1/2/3", "1/99999999999999999999"} {
		f.Add(written)
	}
	f.Fuzz(func(t *testing.T, written string) {
		var shard Shard
		if shard.Set(written) != nil {
			return
		}
		if shard.Number > shard.Count || shard.String() != plainShard.ReplaceAllString(written, "$1/$2") || !plainShard.MatchString(written) {
			t.Fatalf("%q is read as %s", written, &shard)
		}
	})
}

// FuzzFrames holds that frames decoded side by side give what the library gives for them in a row.
func FuzzFrames(f *testing.F) {
	const limit = 1 << 20
	f.Add(pzstd(bytes.Repeat([]byte("1. e4 e5 *\n\n"), 9), 20))
	f.Add(append(pzstd([]byte("1. d4 *"), 4), announcementStart...))
	f.Fuzz(func(t *testing.T, packed []byte) {
		inRow, err := zstd.NewReader(bytes.NewReader(packed), zstd.WithDecoderMaxWindow(maxWindow), zstd.WithDecoderConcurrency(1))
		if err != nil {
			t.Fatal(err)
		}
		defer inRow.Close()
		want, wantErr := io.ReadAll(io.LimitReader(inRow, limit))
		sideBySide := newZstdReader(bytes.NewReader(packed), 4)
		defer sideBySide.Close()
		got, err := io.ReadAll(io.LimitReader(sideBySide, limit))
		if (err == nil) != (wantErr == nil) || err == nil && !bytes.Equal(got, want) {
			t.Fatalf("got %q, %v; want %q, %v", got, err, want, wantErr)
		}
	})
}
