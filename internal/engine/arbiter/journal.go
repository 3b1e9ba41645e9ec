package arbiter

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"

	"github.com/gofrs/flock"
)

// A journal is the file of games, which is also all that a match needs in order to resume.
type journal struct {
	file *os.File
	// lock is nil for a device or a pipe, which is only written to.
	lock *flock.Flock
	// size is the length of the whole records.
	size int64
}

// openJournal opens a file to add to, and cuts off any game of a match that was only partly written.
func openJournal(path string, jsonLines bool) (*journal, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &journal{file: file}, err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	lock := flock.New(path + "-lock")
	if locked, err := lock.TryLock(); !locked {
		return nil, errors.Join(cmp.Or(err, fmt.Errorf("another match is writing to %s", path)), file.Close())
	}
	j := &journal{file: file, lock: lock}
	if err := j.mend(jsonLines); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), j.close())
	}
	return j, nil
}

// tailSize is more than the longest game takes.
const tailSize = 1 << 20

var endOfGame = regexp.MustCompile(`\s(1-0|0-1|1/2-1/2|\*)\r?\n`)

// mend leaves the file ready for another record, and removes nothing that another program wrote whole.
func (j *journal) mend(jsonLines bool) (err error) {
	j.size, err = j.file.Seek(0, io.SeekEnd)
	if err != nil || j.size == 0 {
		return err
	}
	tail := make([]byte, min(j.size, tailSize))
	if _, err := j.file.ReadAt(tail, j.size-int64(len(tail))); err != nil {
		return err
	}
	whole, separator := bytes.LastIndexByte(tail, '\n')+1, "\n"
	if !jsonLines {
		whole, separator = 0, "\n\n"
		for _, end := range endOfGame.FindAllIndex(tail, -1) {
			whole = end[1]
		}
	}
	if isTorn(bytes.TrimSpace(tail[whole:]), jsonLines) {
		j.size -= int64(len(tail) - whole)
		tail = tail[:whole]
	}
	first := bytes.TrimLeft(tail, "\ufeff \r\n")
	switch {
	case bytes.IndexByte(tail, 0) >= 0:
		return errors.New("games can be added only to plain text in UTF-8")
	case j.size <= tailSize && len(first) > 0 && jsonLines != bytes.HasPrefix(first, []byte(`{"`)):
		return errors.New("it holds records in another format")
	case len(tail) == 0 || bytes.HasSuffix(tail, []byte(separator)):
		separator = ""
	case bytes.HasSuffix(tail, []byte("\n")):
		separator = "\n"
	}
	if err := j.file.Truncate(j.size); err != nil {
		return err
	}
	return j.append([]byte(separator))
}

// isTorn reports whether what follows the last whole record is the start of a game of a match.
func isTorn(rest []byte, jsonLines bool) bool {
	if jsonLines {
		return startsAs(rest, `{"game":`) && !json.Valid(rest)
	}
	tagsAlone := bytes.Count(rest, []byte("\n[")) == bytes.Count(rest, []byte("\n"))
	return startsAs(rest, `[Event "`) && (tagsAlone || bytes.Contains(rest, []byte("["+tagMatch+" ")))
}

func startsAs(text []byte, start string) bool {
	return len(text) > 0 && bytes.HasPrefix(text, []byte(start[:min(len(start), len(text))]))
}

// append returns once the record is on disk.
func (j *journal) append(record []byte) error {
	if j.lock == nil {
		_, err := j.file.Write(record)
		return err
	}
	if _, err := j.file.WriteAt(record, j.size); err != nil {
		return errors.Join(err, j.file.Truncate(j.size))
	}
	j.size += int64(len(record))
	return j.file.Sync()
}

func (j *journal) close() error {
	if j.lock != nil {
		_ = j.lock.Close() // it ends with the process in any case
		_ = os.Remove(j.lock.Path())
	}
	return j.file.Close()
}
