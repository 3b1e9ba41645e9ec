package files

import (
	"archive/tar"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/unpack"
)

// The limits on archives.
const (
	// maxNesting is how many archives may lie within one another.
	maxNesting = 3
	// An archive may expand to freeExpansion, or to maxRatio times its size if that is more.
	freeExpansion = 256 << 20
	maxRatio      = 500
	// maxHeld is the most bytes held of a zip that is no file, since its index is at its end.
	maxHeld = 64 << 20
)

var errExpansion = unpack.Error(fmt.Sprintf(
	"it expands past the limit of %d MiB and %d times its size: unpack it first, if it is sound",
	freeExpansion>>20, maxRatio))

// An expansion counts the bytes of one source, and those that come out of it at each depth.
type expansion struct {
	packed   int64
	unpacked [maxNesting + 1]int64
	// sized means that packed is the whole size, and does not grow as the source is read.
	sized bool
	// limited is set for an archive or xz. The other compressed streams may be of any size.
	limited bool
}

func (e *expansion) allows(size int64) bool {
	return !e.limited || size <= max(freeExpansion, maxRatio*e.packed)
}

// A lister calls visit with each member of an archive, until that returns false.
type lister func(visit func(Source) bool) error

func isZip(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
}

func isTar(head []byte) bool { return bytes.HasPrefix(head[min(257, len(head)):], []byte("ustar")) }

// member names a file of an archive as if that were a folder, and passes over what a folder would.
func member(archive Source, name string, regular bool, open func() (io.ReadCloser, error)) Source {
	name = strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(name, `\`, "/")), "/")
	source := Source{File: read.File{Name: archive.Name + "/" + name}, Open: open}
	switch {
	case strings.Contains("/"+name, "/."), strings.HasPrefix(name, "__MACOSX/"):
		source = failing(source.Name, read.NotRecords("it is hidden"))
	case !regular:
		source = failing(source.Name, read.NotRecords("it is not a regular file"))
	}
	source.InFolder = true
	return source
}

// listTar gives the members in the archive's order, since it cannot go back.
func listTar(archive Source, stream *openFile) lister {
	return func(visit func(Source) bool) error {
		members := tar.NewReader(endless{stream})
		open := func() (io.ReadCloser, error) { return io.NopCloser(unpack.Explained(members, "tar")), nil }
		for last := "its start"; ; {
			header, err := members.Next()
			switch {
			case errors.Is(err, io.EOF):
				return readPadding(stream, last)
			case err != nil:
				return fmt.Errorf("%w, after %s", unpack.Explain("tar", err), last)
			case stream.expansion.sized && !stream.expansion.allows(header.Size):
				return errExpansion
			case header.Typeflag == tar.TypeDir, header.Typeflag == tar.TypeXGlobalHeader:
			case !visit(member(archive, header.Name, header.FileInfo().Mode().IsRegular(), open)):
				return nil
			}
			last = header.Name
		}
	}
}

// An endless reader turns the end of its source into an error. A whole tar archive closes with two empty
// blocks and is not read past them, so the error means that it was cut short.
type endless struct{ io.Reader }

func (r endless) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	switch {
	case !errors.Is(err, io.EOF):
		return n, err
	case n > 0:
		return n, nil
	default:
		return 0, io.ErrUnexpectedEOF
	}
}

// readPadding reads what follows the end of a tar archive, so that its compression's checksum is checked.
func readPadding(stream io.Reader, lastMember string) error {
	hasMore, err := unpack.SkipZeros(bufio.NewReader(stream))
	if hasMore {
		return fmt.Errorf(
			"the tar archive ends after %s, but more follows: unpack it with tar --ignore-zeros", lastMember)
	}
	return err
}
