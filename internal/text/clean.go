// Package text evens out the line endings of UTF-8 text, finds places in it, and makes users' text safe to show.
package text

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// ByteOrderMark may stand at the start of a file, or wherever files were joined.
const ByteOrderMark = '\ufeff'

// Peek returns up to n first bytes of r, and a reader of all of r. An error that
// cut them short comes from that reader, in its place.
func Peek(r io.Reader, n int) (head []byte, whole io.Reader) {
	buffer := bytes.NewBuffer(make([]byte, 0, n+bytes.MinRead))
	if _, err := io.CopyN(buffer, r, int64(n)); err != nil {
		r = FailedReader{err}
	}
	return buffer.Bytes(), io.MultiReader(bytes.NewReader(buffer.Bytes()), r)
}

// A FailedReader gives an error that was met ahead of its place.
type FailedReader struct{ Err error }

func (r FailedReader) Read([]byte) (int, error) { return 0, r.Err }

// String returns b as clean text, which has LF for every line ending and no byte-order mark.
func String(b []byte) string {
	if isClean(b) {
		return string(b)
	}
	return string(appendClean(nil, b))
}

// AppendClean is String for a buffer.
func AppendClean(dst, b []byte) []byte {
	if isClean(b) {
		return append(dst, b...)
	}
	return appendClean(dst, b)
}

func isClean(b []byte) bool { return bytes.IndexByte(b, '\r') < 0 && !MayHoldMark(b) }

// MayHoldMark reports whether there is the first byte of a byte-order mark, which little else starts with.
func MayHoldMark(b []byte) bool { return bytes.IndexByte(b, 0xef) >= 0 }

func appendClean(dst, b []byte) []byte {
	for len(b) > 0 {
		line, rest, ended := bytes.Cut(b, []byte("\r"))
		for part := range bytes.SplitSeq(line, []byte(string(ByteOrderMark))) {
			dst = append(dst, part...)
		}
		if ended && !bytes.HasPrefix(rest, []byte("\n")) {
			dst = append(dst, '\n')
		}
		b = rest
	}
	return dst
}

// Clean reads UTF-8 as the clean text that String gives.
func Clean(r io.Reader) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(r, 64<<10), cleaner{})
}

type cleaner struct{ transform.NopResetter }

func (cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	chunk := src[:min(len(src), len(dst))]
	if len(chunk) < len(src) {
		chunk, err = chunk[:settled(chunk)], transform.ErrShortDst
	} else if !atEOF && settled(chunk) < len(chunk) {
		chunk, err = chunk[:settled(chunk)], transform.ErrShortSrc
	}
	return len(AppendClean(dst[:0], chunk)), len(chunk), err
}

// settled returns how much of a chunk means the same whatever follows it.
func settled(chunk []byte) int {
	for i := len(chunk) - 1; i >= 0 && i > len(chunk)-utf8.UTFMax; i-- {
		if chunk[i] == '\r' || !utf8.FullRune(chunk[i:]) {
			return i
		}
	}
	return len(chunk)
}
