package files

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/unpack"
	"github.com/referee/referee/internal/read/xlsx"
)

// listZip gives the members in order of name, or the sheets of a workbook.
func listZip(archive Source, file *openFile) (lister, error) {
	data, size, err := file.randomAccess()
	if err != nil {
		return nil, err
	}
	index, err := zip.NewReader(data, size)
	if err != nil {
		return nil, errors.New("the zip archive is truncated or damaged: its index cannot be read")
	}
	index.RegisterDecompressor(zip.Deflate, flate.NewReader)
	has := func(name string) bool {
		return slices.ContainsFunc(index.File, func(f *zip.File) bool { return f.Name == name })
	}
	switch {
	case !file.expansion.allows(unpackedSize(index.File)):
		return nil, errExpansion
	case xlsx.IsWorkbook(index):
		return listSheets(archive, index)
	case has("[Content_Types].xml"), has("mimetype"):
		return nil, read.NotRecords("it is an office document other than .xlsx: save it as .xlsx, CSV or plain text")
	}
	slices.SortStableFunc(index.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	return func(visit func(Source) bool) error {
		for _, f := range index.File {
			if f.Mode().IsDir() && f.UncompressedSize64 == 0 {
				continue
			}
			open := func() (io.ReadCloser, error) { return openZipped(f) }
			if !visit(member(archive, f.Name, f.Mode().IsRegular(), open)) {
				break
			}
		}
		return nil
	}, nil
}

// unpackedSize adds up the sizes in the index. The library fails if a member is larger than it says there.
func unpackedSize(files []*zip.File) (size int64) {
	const beyondAnyLimit = 1 << 56
	for _, f := range files {
		size = min(size+int64(min(f.UncompressedSize64, beyondAnyLimit)), beyondAnyLimit)
	}
	return size
}

func openZipped(f *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if f.Flags&encrypted != 0 {
		return nil, errors.New("it has a password: unpack it first")
	}
	contents, err := f.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errors.New("it is not packed with Deflate: unpack it first")
	}
	if err != nil {
		return nil, unpack.Explain("zip", err)
	}
	return struct {
		io.Reader
		io.Closer
	}{unpack.Explained(contents, "zip"), contents}, nil
}

// randomAccess returns the file itself if it lies on disk as it is, and else its bytes in memory.
func (f *openFile) randomAccess() (io.ReaderAt, int64, error) {
	if disk, isFile := f.closers[0].(*os.File); isFile && f.compression == "" {
		if info, err := disk.Stat(); err == nil && info.Mode().IsRegular() {
			return countingReaderAt{disk, f.progress}, info.Size(), nil
		}
	}
	held, err := io.ReadAll(io.LimitReader(f, maxHeld+1))
	if len(held) > maxHeld {
		err = fmt.Errorf("a zip in a pipe or in another archive may have %d MiB: save it as a file", maxHeld>>20)
	}
	return bytes.NewReader(held), int64(len(held)), err
}

type countingReaderAt struct {
	io.ReaderAt
	progress func(int)
}

func (r countingReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	n, err := r.ReaderAt.ReadAt(p, offset)
	r.progress(n)
	return n, err
}
