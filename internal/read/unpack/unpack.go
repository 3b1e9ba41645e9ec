// Package unpack undoes the compression of a stream, and words the errors of archives.
package unpack

import (
	"bufio"
	"cmp"
	"compress/bzip2"
	"encoding/hex"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/mikelolasagasti/xz"
	"github.com/referee/referee/internal/lazy"
)

// maxWindow is what `zstd --long` uses, and the most that zstd itself reads unasked. It is twice that of `xz -9`.
const maxWindow = 128 << 20

// The first bytes of a stream are matched against hex. A zstd file may open with a skippable frame.
var (
	zstdMagic  = lazy.Regexp(`^(28b52ffd|5.2a4d18)`)
	gzipMagic  = lazy.Regexp(`^1f8b`)
	bzip2Magic = lazy.Regexp(`^425a683[1-9](31|17)`)
	xzMagic    = lazy.Regexp(`^fd377a585a00`)
)

// Open returns the compression that a stream's head shows, and a reader of what it holds.
// For a stream that is not compressed it returns nothing.
func Open(head []byte, packed io.Reader, jobs int) (kind string, unpacked io.ReadCloser, err error) {
	const buffer = 64 << 10
	switch magic := hex.EncodeToString(head[:min(len(head), 8)]); {
	case zstdMagic().MatchString(magic):
		return "zstd", Zstd(packed, jobs), nil
	case gzipMagic().MatchString(magic):
		members := &gzipReader{packed: bufio.NewReaderSize(packed, buffer)}
		return "gzip", io.NopCloser(members), members.member.Reset(members.packed)
	case bzip2Magic().MatchString(magic):
		return "bzip2", io.NopCloser(bzip2.NewReader(packed)), nil
	case xzMagic().MatchString(magic):
		stream, err := xz.NewReader(bufio.NewReaderSize(packed, buffer), maxWindow)
		return "xz", io.NopCloser(stream), err
	default:
		return "", nil, nil
	}
}

// A gzipReader reads member after member. Like gzip, it passes over the zeros with which a tape or a server pads them.
type gzipReader struct {
	packed *bufio.Reader
	member gzip.Reader
}

func (r *gzipReader) Read(p []byte) (int, error) {
	for {
		r.member.Multistream(false)
		n, err := r.member.Read(p)
		if !errors.Is(err, io.EOF) {
			return n, err
		} else if n > 0 {
			return n, nil
		}
		if hasMore, err := SkipZeros(r.packed); !hasMore {
			return 0, cmp.Or(err, io.EOF)
		}
		if err := r.member.Reset(r.packed); err != nil {
			return 0, err
		}
	}
}

// SkipZeros reads past zero bytes, and reports whether anything follows them.
func SkipZeros(r *bufio.Reader) (hasMore bool, err error) {
	for {
		switch c, err := r.ReadByte(); {
		case errors.Is(err, io.EOF):
			return false, nil
		case err != nil:
			return false, err
		case c != 0:
			return true, r.UnreadByte()
		}
	}
}
