// Package files finds the sources that a user names, and opens them: folders, archives, workbooks and shards.
package files

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/write/disk"
)

// A Source is one input.
type Source struct {
	read.File
	Open func() (io.ReadCloser, error)
	// Size is the length in bytes, or 0 if it is not known.
	Size int64
	// Part follows the name in a verdict, if the source is a shard of a file.
	Part string
	// IsArchive is set once the source proves to be one. Its members are then sources of their own.
	IsArchive bool
}

// Stream returns a source that reads r.
func Stream(name string, r io.Reader) Source {
	return Source{File: read.File{Name: name}, Open: func() (io.ReadCloser, error) { return io.NopCloser(r), nil }}
}

// Find lists the sources that paths name: a file, every file under a folder in
// order of name, or standard input for "-". What cannot be listed becomes a
// source that fails to open, so that it is reported in its place.
func Find(paths []string, stdin io.Reader) (sources []Source) {
	for _, path := range paths {
		if path == "-" {
			sources = append(sources, Stream("-", stdin))
		} else if info, err := os.Stat(path); err != nil {
			sources = append(sources, failing(path, err))
		} else if info.IsDir() {
			sources = append(sources, findInFolder(path)...)
		} else {
			sources = append(sources, file(path, info))
		}
	}
	return sources
}

func findInFolder(folder string) (sources []Source) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return []Source{failing(folder, err)}
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), disk.HiddenPrefix) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		var source Source
		switch info, err := os.Stat(path); {
		case strings.HasPrefix(entry.Name(), "."):
			source = failing(path, read.NotRecords("it is hidden"))
		case err != nil:
			source = failing(path, err)
		case entry.IsDir():
			sources = append(sources, findInFolder(path)...)
			continue
		case !info.Mode().IsRegular():
			// A link to a folder could lead in a circle, and a pipe could block for good.
			source = failing(path, read.NotRecords("it is not a regular file"))
		default:
			source = file(path, info)
		}
		source.InFolder = true
		sources = append(sources, source)
	}
	return sources
}

func file(path string, info fs.FileInfo) Source {
	open := func() (io.ReadCloser, error) { return os.Open(path) }
	return Source{File: read.File{Name: path}, Size: info.Size(), Open: open}
}

func failing(path string, err error) Source {
	return Source{File: read.File{Name: path}, Open: func() (io.ReadCloser, error) { return nil, err }}
}
