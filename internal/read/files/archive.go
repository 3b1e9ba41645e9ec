package files

import (
	"archive/tar"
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

var errExpansion = unpack.Error(fmt.Sprintf("it expands past the limit of %d MiB and %d times its size: unpack it first, if it is sound", freeExpansion>>20, maxRatio))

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
		members := tar.NewReader(stream)
		for {
			header, err := members.Next()
			switch {
			case errors.Is(err, io.EOF):
				_, err = io.Copy(io.Discard, stream) // a checksum may follow
				return err
			case err != nil:
				return unpack.Explain("tar", err)
			case stream.expansion.sized && !stream.expansion.allows(header.Size):
				return errExpansion
			case header.Typeflag == tar.TypeDir, header.Typeflag == tar.TypeXGlobalHeader:
			case !visit(member(archive, header.Name, header.FileInfo().Mode().IsRegular(), func() (io.ReadCloser, error) {
				return io.NopCloser(unpack.Explained(members, "tar")), nil
			})):
				return nil
			}
		}
	}
}
