package disk

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/gofrs/flock"
)

// A Journal is a file that records are added to, by one writer at a time.
type Journal struct {
	file *os.File
	// lock is nil for a pipe or a device, which is only written to.
	lock *flock.Flock
	size int64
}

// Append opens a file to add to, and creates it if need be. It refuses a file of
// another kind, and one that another Journal has open.
func Append(path string, kind Kind) (*Journal, error) {
	if isStream(path) {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		return &Journal{file: file}, err
	}
	old, err := kindAt(path)
	if err != nil {
		return nil, err
	}
	if checkKind(path, old, kind) != nil {
		return nil, fmt.Errorf("%s holds %s, so %s cannot be added to it", path, old, kind)
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	j := &Journal{file: file, lock: flock.New(path + "-lock")}
	if locked, err := j.lock.TryLock(); !locked {
		return nil, errors.Join(cmp.Or(err, fmt.Errorf("another run is writing to %s", path)), file.Close())
	}
	if j.size, err = file.Seek(0, io.SeekEnd); err != nil {
		return nil, errors.Join(err, j.Close())
	}
	return j, nil
}

// IsStream reports whether the journal is a pipe or a device, which cannot be read back.
func (j *Journal) IsStream() bool { return j.lock == nil }

// Size is the length of the file.
func (j *Journal) Size() int64 { return j.size }

// ReadAt reads from the file.
func (j *Journal) ReadAt(p []byte, offset int64) (int, error) { return j.file.ReadAt(p, offset) }

// Write adds a record at the end. If only part of it fits, that part is taken off again.
func (j *Journal) Write(record []byte) (int, error) {
	if j.IsStream() {
		return writeBytes(j.file, record)
	}
	end, err := j.file.Seek(0, io.SeekEnd)
	if err != nil {
		return 0, err
	}
	if _, err := writeBytes(j.file, record); err != nil {
		return 0, errors.Join(err, j.file.Truncate(end))
	}
	j.size = end + int64(len(record))
	return len(record), nil
}

// Truncate shortens the file. It is for a record that the caller has proved to be its own and torn,
// or for a file that the user has asked to replace.
func (j *Journal) Truncate(size int64) error {
	if err := j.file.Truncate(size); err != nil {
		return err
	}
	j.size = size
	return nil
}

// Sync returns once all that was written would survive a power cut.
func (j *Journal) Sync() error {
	if j.IsStream() {
		return nil
	}
	return syncFile(j.file)
}

// Close lets another writer have the file.
func (j *Journal) Close() error {
	err := j.file.Close()
	if j.lock != nil {
		_ = os.Remove(j.lock.Path()) // Windows refuses while it is open, and a leftover does no harm
		err = cmp.Or(err, j.lock.Close())
	}
	return err
}
