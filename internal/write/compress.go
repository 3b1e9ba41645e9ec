package write

import (
	"compress/gzip"
	"encoding/binary"
	"io"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"
	"github.com/referee/referee/internal/write/disk"
)

// Compression returns the kind of compressed file that a name asks for, if any, and the name without that extension.
func Compression(path string) (kind disk.Kind, plain string) {
	extension := filepath.Ext(path)
	kind = map[string]disk.Kind{".gz": disk.Gzip, ".zst": disk.Zstd}[strings.ToLower(extension)]
	if kind == disk.Unknown {
		return kind, path
	}
	return kind, strings.TrimSuffix(path, extension)
}

// NewCompressor returns a writer of gzip or zstd. Close ends the stream, and leaves out open.
func NewCompressor(out io.Writer, kind disk.Kind) io.WriteCloser {
	if kind == disk.Gzip {
		return gzip.NewWriter(out)
	}
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithZeroFrames(true)) // the options are valid
	return &frameWriter{out: out, encoder: encoder}
}

// frameSize is how much text goes into one frame, which is the least that a shard can have.
const frameSize = 4 << 20

// A frameWriter writes zstd as pzstd does: in independent frames, each after a skippable frame that gives its size.
// Any zstd program reads that, and Referee can shard it.
type frameWriter struct {
	out          io.Writer
	encoder      *zstd.Encoder
	text, packed []byte
}

func (w *frameWriter) Write(p []byte) (int, error) {
	w.text = append(w.text, p...)
	if len(w.text) < frameSize {
		return len(p), nil
	}
	return len(p), w.writeFrame()
}

func (w *frameWriter) writeFrame() error {
	const sizeFrame = "\x50\x2a\x4d\x18\x04\x00\x00\x00size"
	w.packed = w.encoder.EncodeAll(w.text, append(w.packed[:0], sizeFrame...))
	binary.LittleEndian.PutUint32(w.packed[len(sizeFrame)-len("size"):], uint32(len(w.packed)-len(sizeFrame)))
	w.text = w.text[:0]
	_, err := w.out.Write(w.packed)
	return err
}

func (w *frameWriter) Close() error {
	if len(w.text) == 0 && w.packed != nil {
		return nil
	}
	return w.writeFrame()
}
