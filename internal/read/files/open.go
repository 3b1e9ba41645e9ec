package files

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/referee/referee/internal/read/unpack"
	"github.com/referee/referee/internal/text"
)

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

// open opens a source that lies within so many archives. Only the bytes of the outermost count as progress.
func (r *reading) open(source Source, depth int) (*openFile, error) {
	progress := r.advance
	if depth > 0 {
		progress = func(int) {}
	}
	raw, err := source.Open()
	if err != nil {
		return nil, unpack.WithoutPath(err)
	}
	file := &openFile{ctx: r.ctx, closers: []io.Closer{raw}, progress: progress, expansion: &r.expansion, depth: depth}
	const enoughForTar = 512
	file.head, file.reader = text.Peek(countingReader{raw, progress}, enoughForTar)
	kind, unpacked, err := unpack.Open(file.head, file.reader, r.Jobs)
	if err != nil {
		file.close()
		return nil, unpack.Explain(kind, err)
	}
	if kind != "" {
		file.compression, file.closers = kind, append(file.closers, unpacked)
		file.head, file.reader = text.Peek(unpack.Explained(unpacked, kind), enoughForTar)
		r.expansion.limited = r.expansion.limited || kind == "xz"
	}
	return file, nil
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
		f.err = unpack.WithoutPath(err)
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
