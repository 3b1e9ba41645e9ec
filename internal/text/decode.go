// Package text is where bytes become text: it knows the encodings and line
// endings that files come in, finds places in them, and makes users' text safe to show.
package text

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"

	"github.com/referee/referee/internal/swar"
)

// ByteOrderMark may stand at the start of a file, or wherever files were joined.
const ByteOrderMark = '\ufeff'

// Narrow turns UTF-16 and UTF-32 into UTF-8, and passes any other bytes as they are.
func Narrow(r io.Reader) io.Reader {
	const sample = 64
	head, whole := Peek(r, sample)
	if wide := wideEncoding(head); wide != nil {
		return wide.NewDecoder().Reader(whole)
	}
	return whole
}

// wideEncoding goes by the byte-order mark, or else by ASCII's zero bytes.
func wideEncoding(head []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostlyZero := func(parity int) bool { return zeros[parity] > len(head)/4 && zeros[1-parity] == 0 }
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(head, []byte("\xff\xfe")), mostlyZero(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(head, []byte("\xfe\xff")), mostlyZero(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	default:
		return nil
	}
}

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

// Rune decodes the first character of b. A byte that is not UTF-8 is taken for
// Windows-1252, so files that mix the two read rightly.
func Rune(b []byte) (r rune, size int) {
	r, size = utf8.DecodeRune(b)
	if r == utf8.RuneError && size == 1 {
		r = charmap.Windows1252.DecodeByte(b[0])
	}
	return r, size
}

// String returns b as clean text: UTF-8, with LF for every line ending and no byte-order mark.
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

func isClean(b []byte) bool {
	if len(b) < 64 && isShortAndPlain(b) {
		return true
	}
	return bytes.IndexByte(b, '\r') < 0 && bytes.IndexByte(b, 0xef) < 0 && utf8.Valid(b)
}

// isShortAndPlain is quicker than three searches, on the short texts that are most common.
func isShortAndPlain(b []byte) bool {
	if len(b) < 8 {
		return !slices.ContainsFunc(b, func(c byte) bool { return c < ' ' || c >= utf8.RuneSelf })
	}
	marks := swar.NotPrintable(swar.Load(b, len(b)-8))
	for ; len(b) > 8; b = b[8:] {
		marks |= swar.NotPrintable(swar.Load(b, 0))
	}
	return marks == 0
}

func appendClean(dst, b []byte) []byte {
	for len(b) > 0 {
		line, rest, ended := bytes.Cut(b, []byte("\r"))
		if isClean(line) {
			dst, line = append(dst, line...), nil
		}
		for len(line) > 0 {
			r, size := Rune(line)
			line = line[size:]
			if r != ByteOrderMark {
				dst = utf8.AppendRune(dst, r)
			}
		}
		b = rest
		if ended && !bytes.HasPrefix(rest, []byte("\n")) {
			dst = append(dst, '\n')
		}
	}
	return dst
}

// Clean reads narrow bytes as the clean text that String gives.
func Clean(r io.Reader) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(r, 64<<10), cleaner{})
}

type cleaner struct{ transform.NopResetter }

// Transform takes as much as is sure to fit: one byte of Windows-1252 may become three.
func (cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	chunk := src[:min(len(src), len(dst)/3)]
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
