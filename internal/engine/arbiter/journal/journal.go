// Package journal adds a match's games, positions and log to files that may hold other things already.
// It keeps what a file held, unless the user asked to replace that, or it is provably half a game of this match.
package journal

import (
	"bytes"
	"cmp"
	"fmt"
	"hash"
	"hash/crc32"
	"io"
	"os"
	"regexp"
	"time"

	"github.com/referee/referee/internal/write/disk"
)

// A File is one that a flag names. The zero File is none.
type File struct {
	Path string
	// Replace discards what the file holds, which must be of the same format.
	Replace bool
}

// A Format is what a journal holds.
type Format struct {
	name string
	kind disk.Kind
	// start tells this format from other plain text, where the kind does not.
	start string
	// end is what follows each record.
	end string
}

// The formats. Anything is for what an engine prints, which may look like any other.
var (
	PGN        = Format{name: "PGN", kind: disk.PGN, end: "\n\n"}
	JSONLines  = Format{name: "JSON lines", kind: disk.JSON, end: "\n"}
	EPD        = Format{name: "EPD", kind: disk.Unknown, start: `(?m)^\x{feff}?\s*([\w~]+/){7}\S+\s+[wb]\s`, end: "\n"}
	Log        = Format{name: "a match's log", kind: disk.Text, start: `^\[\w+ *\] \[`, end: "\n"}
	Compressed = Format{name: "gzip", kind: disk.Gzip}
	Anything   = Format{kind: disk.Unknown}
)

// A Journal is an open file, which no other match can write to meanwhile.
type Journal struct {
	File
	format  Format
	disk    *disk.Journal
	created bool
	// separator parts the next record from what the file already held.
	separator string
	synced    time.Time
	checksum  hash.Hash32
	// summed is how much of the file the checksum covers.
	summed int64
}

// Open opens or creates a file, and changes nothing that it holds. It refuses a file of another format.
func Open(file File, format Format) (*Journal, error) {
	_, missing := os.Lstat(file.Path)
	opened, err := disk.Append(file.Path, format.kind)
	if err != nil {
		return nil, err
	}
	j := &Journal{File: file, format: format, disk: opened, created: missing != nil, checksum: crc32.NewIEEE()}
	head, err := j.read(0, min(j.Size(), 4<<10))
	if err == nil && len(bytes.TrimSpace(head)) > 0 && !regexp.MustCompile(format.start).Match(head) {
		err = fmt.Errorf("%s holds something other than %s, and is left as it is", file.Path, format.name)
	}
	if err != nil {
		return nil, cmp.Or(err, j.Close())
	}
	return j, nil
}

// Size is the length of the file, and is 0 for a pipe or a device.
func (j *Journal) Size() int64 { return j.disk.Size() }

func (j *Journal) read(from, to int64) ([]byte, error) {
	return io.ReadAll(io.NewSectionReader(j.disk, from, to-from))
}

// tailSize is more than all but the longest games take. A longer one that was torn is left in the file.
const tailSize = 1 << 20

func (j *Journal) tail() ([]byte, error) { return j.read(max(j.Size()-tailSize, 0), j.Size()) }

// Cut removes a torn record from the end of the file, if there is one.
func (j *Journal) Cut(torn Torn) error {
	tail, err := j.tail()
	if length := torn(tail); err == nil && length > 0 {
		return j.disk.Truncate(j.Size() - int64(length))
	}
	return err
}

// Prepare must come before the first record. It empties a file that is to be replaced.
// A nil Journal needs nothing.
func (j *Journal) Prepare() error {
	if j == nil || j.Size() == 0 {
		return nil
	}
	if j.Replace {
		return j.disk.Truncate(0)
	}
	tail, err := j.tail()
	present := len(tail) - len(bytes.TrimRight(tail, "\n"))
	j.separator = j.format.end[min(present, len(j.format.end)):]
	return err
}

// Write adds whole records. If they do not all fit, none is added.
func (j *Journal) Write(records []byte) (int, error) {
	data := records
	if j.separator != "" {
		data = append([]byte(j.separator), records...)
	}
	if _, err := j.disk.Write(data); err != nil {
		return 0, err
	}
	j.separator = ""
	if j.disk.IsStream() {
		j.checksum.Write(data)
	}
	return len(records), nil
}

// Sync makes the records survive a power cut, unless it did so within the last second.
// Games that end faster than that are cheaper to play again than to wait for.
func (j *Journal) Sync() error {
	if time.Since(j.synced) < time.Second {
		return nil
	}
	j.synced = time.Now()
	return j.disk.Sync()
}

// Checksum returns the CRC-32 of the whole file as it now is.
func (j *Journal) Checksum() (uint32, error) {
	added, err := io.Copy(j.checksum, io.NewSectionReader(j.disk, j.summed, j.Size()-j.summed))
	j.summed += added
	return j.checksum.Sum32(), err
}

// Close removes the file if Open created it and nothing was added. A nil Journal is already closed.
func (j *Journal) Close() error {
	if j == nil {
		return nil
	}
	var err error
	if !j.synced.IsZero() {
		err = j.disk.Sync()
	}
	err = cmp.Or(err, j.disk.Close())
	if info, missing := os.Lstat(j.Path); j.created && missing == nil && info.Size() == 0 {
		err = cmp.Or(err, os.Remove(j.Path))
	}
	return err
}
