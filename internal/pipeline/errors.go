package pipeline

import (
	"errors"
	"io"
	"io/fs"

	"github.com/klauspost/compress/zstd"
)

// explained words the errors of a reader of some kind of archive.
type explained struct {
	reader io.Reader
	kind   string
}

func (e explained) Read(p []byte) (int, error) {
	n, err := e.reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = explainArchive(e.kind, err)
	}
	return n, err
}

// An archiveError is worded for the user. It wraps nothing, so that no reader takes a truncated archive for a short last read.
type archiveError string

func (e archiveError) Error() string { return string(e) }

// explainArchive leaves alone the errors of the system, and of an archive around this one.
func explainArchive(kind string, err error) error {
	_, fromSystem := errors.AsType[*fs.PathError](err)
	_, fromOutside := errors.AsType[archiveError](err)
	switch {
	case fromSystem, fromOutside:
		return withoutPath(err)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return archiveError("the " + kind + " archive is truncated")
	case errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return archiveError("the zstd archive needs a window of more than 128 MiB: pipe it through zstd -dc --long=31")
	default:
		return archiveError("the " + kind + " archive is damaged: " + err.Error())
	}
}

// withoutPath drops the file's name from an error, since whoever reports it gives the name.
func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
