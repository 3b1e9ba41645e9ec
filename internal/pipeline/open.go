package pipeline

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/bzip2"
	"context"
	"encoding/hex"
	"errors"
	"io"
	"regexp"

	"github.com/klauspost/compress/gzip"
	"github.com/ulikunitz/xz"

	"github.com/referee/referee/internal/text"
)

// maxWindow is what `zstd --long` uses, and the most that zstd itself reads unasked. It is twice that of `xz -9`.
const maxWindow = 128 << 20

// An openFile reads a source through its decompressor, and words its errors.
type openFile struct {
	ctx         context.Context
	reader      io.Reader
	compression string
	closers     []io.Closer
	progress    func(int)
	// expansion is shared with the archives around this source, of which there are depth.
	expansion *expansion
	depth     int
	// head has the first bytes that Read will give.
	head []byte
	// err is the error, other than the end, that reading has met.
	err error
}

// magicBytes are matched against hex. A zstd file may open with a skippable frame.
var (
	zstdMagic  = regexp.MustCompile(`^(28b52ffd|5.2a4d18)`)
	gzipMagic  = regexp.MustCompile(`^1f8b`)
	bzip2Magic = regexp.MustCompile(`^425a683[1-9](31|17)`)
	xzMagic    = regexp.MustCompile(`^fd377a585a00`)
	// xzWide matches a first block whose filter, LZMA2, asks for a window over maxWindow. The library has no such limit.
	xzWide = regexp.MustCompile(`^.{28}(..){0,18}?2101(1f|2[0-8])00`)
)

func open(ctx context.Context, source Source, depth, jobs int, expansion *expansion, progress func(int)) (*openFile, error) {
	raw, err := source.Open()
	if err != nil {
		return nil, withoutPath(err)
	}
	file := &openFile{ctx: ctx, closers: []io.Closer{raw}, progress: progress, expansion: expansion, depth: depth}
	const enoughForTar = 512
	file.head, file.reader = text.Peek(countingReader{raw, progress}, enoughForTar)
	if err := file.decompress(jobs); err != nil {
		file.close()
		return nil, err
	}
	if file.compression != "" {
		file.head, file.reader = text.Peek(explained{file.reader, file.compression}, enoughForTar)
	}
	return file, nil
}

// decompress puts a decompressor before the reader, if the head calls for one.
func (f *openFile) decompress(jobs int) (err error) {
	const buffer = 256 << 10
	switch magic := hex.EncodeToString(f.head[:min(len(f.head), 40)]); {
	case zstdMagic.MatchString(magic):
		decoder := newZstdReader(f.reader, jobs)
		f.compression, f.reader, f.closers = "zstd", decoder, append(f.closers, decoder)
	case gzipMagic.MatchString(magic):
		f.compression = "gzip"
		f.reader, err = gzip.NewReader(bufio.NewReaderSize(f.reader, buffer/4))
	case bzip2Magic.MatchString(magic):
		f.compression, f.reader = "bzip2", bzip2.NewReader(f.reader)
	case xzMagic.MatchString(magic) && xzWide.MatchString(magic):
		return errors.New("the xz archive needs a window of more than 128 MiB: pipe it through xz -dc")
	case xzMagic.MatchString(magic):
		f.compression, f.expansion.limited = "xz", true
		f.reader, err = xz.NewReader(bufio.NewReaderSize(&xzSource{Reader: f.reader}, buffer/4))
	}
	if err != nil {
		return explainArchive(f.compression, err)
	}
	return nil
}

func (f *openFile) Read(p []byte) (int, error) {
	if err := cmp.Or(f.err, f.ctx.Err()); err != nil {
		return 0, err
	}
	n, err := f.reader.Read(p)
	f.expansion.unpacked[f.depth] += int64(n)
	if !f.expansion.allows(f.expansion.unpacked[f.depth]) {
		err = errExpansion
	}
	if err != nil && !errors.Is(err, io.EOF) {
		f.err = withoutPath(err)
		return n, f.err
	}
	return n, err
}

func (f *openFile) close() {
	for _, closer := range f.closers {
		_ = closer.Close() // nothing was written
	}
}

type countingReader struct {
	io.Reader
	progress func(int)
}

func (r countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.progress(n)
	return n, err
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
