// Package unpack undoes the compression of a stream, and words the errors of archives.
package unpack

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"encoding/hex"
	"errors"
	"io"
	"regexp"

	"github.com/klauspost/compress/gzip"
	"github.com/ulikunitz/xz"
)

// maxWindow is what `zstd --long` uses, and the most that zstd itself reads unasked. It is twice that of `xz -9`.
const maxWindow = 128 << 20

// The first bytes of a stream are matched against hex. A zstd file may open with a skippable frame.
var (
	zstdMagic  = regexp.MustCompile(`^(28b52ffd|5.2a4d18)`)
	gzipMagic  = regexp.MustCompile(`^1f8b`)
	bzip2Magic = regexp.MustCompile(`^425a683[1-9](31|17)`)
	xzMagic    = regexp.MustCompile(`^fd377a585a00`)
	// xzWide matches a first block whose filter, LZMA2, asks for a window over maxWindow. The library has no such limit.
	xzWide = regexp.MustCompile(`^.{28}(..){0,18}?2101(1f|2[0-8])00`)
)

// Open returns the compression that a stream's head shows, and a reader of what it holds.
// For a stream that is not compressed it returns nothing.
func Open(head []byte, packed io.Reader, jobs int) (kind string, unpacked io.ReadCloser, err error) {
	const buffer = 64 << 10
	switch magic := hex.EncodeToString(head[:min(len(head), 40)]); {
	case zstdMagic.MatchString(magic):
		return "zstd", Zstd(packed, jobs), nil
	case gzipMagic.MatchString(magic):
		unpacked, err = gzip.NewReader(bufio.NewReaderSize(packed, buffer))
		return "gzip", unpacked, err
	case bzip2Magic.MatchString(magic):
		return "bzip2", io.NopCloser(bzip2.NewReader(packed)), nil
	case xzMagic.MatchString(magic) && xzWide.MatchString(magic):
		return "xz", nil, Error("the xz archive needs a window of more than 128 MiB: pipe it through xz -dc")
	case xzMagic.MatchString(magic):
		stream, err := xz.NewReader(bufio.NewReaderSize(&xzSource{Reader: packed}, buffer))
		return "xz", io.NopCloser(stream), err
	default:
		return "", nil, nil
	}
}

// An xzSource fails if it does not end in a footer, since the library takes a cut between blocks for the end.
type xzSource struct {
	io.Reader
	// last has the last two bytes, padding aside.
	last [2]byte
}

func (s *xzSource) Read(p []byte) (int, error) {
	n, err := s.Reader.Read(p)
	unpadded := bytes.TrimRight(p[:n], "\x00")
	for _, c := range unpadded[max(len(unpadded)-2, 0):] {
		s.last = [2]byte{s.last[1], c}
	}
	if errors.Is(err, io.EOF) && string(s.last[:]) != "YZ" {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}
