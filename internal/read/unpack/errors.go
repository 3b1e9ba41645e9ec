package unpack

import (
	"errors"
	"io"
	"io/fs"

	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
)

// explained words the errors of a reader of some kind of archive.
type explained struct {
	reader io.Reader
	kind   string
}

// Explained returns a reader whose errors are worded by [Explain].
func Explained(r io.Reader, kind string) io.Reader { return explained{r, kind} }

func (e explained) Read(p []byte) (int, error) {
	n, err := e.reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = Explain(e.kind, err)
	}
	return n, err
}

// An Error is worded for the user. It wraps nothing, so that no reader takes a truncated archive for a short last read.
type Error string

func (e Error) Error() string { return string(e) }

// Explain turns an error from some kind of archive into a message for the user.
// It leaves alone the errors of the system, and of an archive around this one.
func Explain(kind string, err error) error {
	_, fromSystem := errors.AsType[*fs.PathError](err)
	_, fromOutside := errors.AsType[Error](err)
	switch {
	case fromSystem, fromOutside:
		return WithoutPath(err)
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF), errors.Is(err, xz.ErrBuf):
		return Error("the " + kind + " archive is truncated")
	case errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return Error("the zstd archive needs a window of more than 128 MiB: pipe it through zstd -dc --long=31")
	case errors.Is(err, xz.ErrMemlimit):
		return Error("the xz archive needs a window of more than 128 MiB: pipe it through xz -dc")
	default:
		return Error("the " + kind + " archive is damaged: " + err.Error())
	}
}

// WithoutPath drops the file's name from an error, since whoever reports it gives the name.
func WithoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
