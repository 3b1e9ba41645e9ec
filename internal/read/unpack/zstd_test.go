package unpack

import (
	"bytes"
	"io"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// FuzzFrames holds that frames decoded side by side give what the library gives for them in a row.
func FuzzFrames(f *testing.F) {
	const limit = 1 << 20
	frame := zstd.EncodeTo(nil, []byte("1. e4 e5 *\n\n"))
	announced := slices.Concat(announcementStart, []byte{byte(len(frame)), 0, 0, 0}, frame)
	f.Add(bytes.Repeat(announced, 5))
	f.Add(append(announced, announcementStart...))
	f.Fuzz(func(t *testing.T, packed []byte) {
		inRow, err := zstd.NewReader(bytes.NewReader(packed), zstd.WithDecoderMaxWindow(maxWindow),
			zstd.WithDecoderConcurrency(1))
		if err != nil {
			t.Fatal(err)
		}
		defer inRow.Close()
		want, wantErr := io.ReadAll(io.LimitReader(inRow, limit))
		sideBySide := Zstd(bytes.NewReader(packed), 4)
		defer sideBySide.Close()
		got, err := io.ReadAll(io.LimitReader(sideBySide, limit))
		if (err == nil) != (wantErr == nil) || err == nil && !bytes.Equal(got, want) {
			t.Fatalf("got %q, %v; want %q, %v", got, err, want, wantErr)
		}
	})
}
