// Package disk is the only code that creates, replaces or appends to a user's files.
//
// A [File] appears whole or not at all, and replaces only a file of its own kind. A [Journal]
// only grows, and has one writer at a time. A [Scratch] file never outlives the process.
package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/natefinch/atomic"
)

// HiddenPrefix starts the name of every file that Referee keeps for itself beside a user's.
const HiddenPrefix = ".referee-"

// bufferSize is how many bytes are worth opening a file for.
const bufferSize = 256 << 10

// The steps that can fail. Tests replace them.
var (
	writeBytes = (*os.File).Write
	syncFile   = (*os.File).Sync
	rename     = atomic.ReplaceFile
)

// A File is being written. Until Commit, its bytes go to a hidden draft beside it. The draft is
// open only while bytes are added, so any number of Files may be in progress.
type File struct {
	path, draft string
	// old is the file that was there at the start, if any.
	old     fs.FileInfo
	oldKind Kind
	kind    Kind
	buffer  []byte
	// isPart means that a Folder decides whether it may take its place.
	isPart bool
	// stream is set in place of a draft for a pipe or a device, which cannot be replaced.
	stream *os.File
	// err is the first failure. After one, the file can only be discarded.
	err error
}

// drafts has the paths of the drafts that are neither committed nor discarded.
var drafts sync.Map

// Replace starts a file that will take the place of any at the path. It refuses at once if that one
// is of another kind, or cannot be written. Commit or Discard must follow.
func Replace(path string, kind Kind) (*File, error) {
	if isStream(path) {
		stream, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		return &File{path: path, stream: stream}, err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	f := &File{path: path, kind: kind}
	mode, err := f.inspectOld()
	if err != nil {
		return nil, err
	}
	if err := f.startDraft(filepath.Dir(path), mode); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *File) startDraft(folder string, mode fs.FileMode) error {
	f.draft = filepath.Join(folder, HiddenPrefix+rand.Text())
	drafts.Store(f.draft, true)
	err := os.WriteFile(f.draft, nil, mode)
	if err != nil {
		f.Discard()
	}
	return f.explain(err)
}

// WriteFile replaces a file with content that is all at hand.
func WriteFile(path string, content []byte) error {
	f, err := Replace(path, Unknown)
	if err != nil {
		return err
	}
	_, _ = f.Write(content) // Commit returns any error
	return f.Commit()
}

func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (!info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/std") || strings.HasPrefix(path, "/dev/fd/"))
}

// inspectOld notes the file that is there, and returns the permissions for the new one.
func (f *File) inspectOld() (mode fs.FileMode, err error) {
	if f.oldKind, err = kindAt(f.path); err != nil {
		return 0, err
	}
	if f.old, _ = os.Stat(f.path); f.old == nil {
		return 0o666, nil
	}
	if f.old.Mode().Perm()&0o200 == 0 {
		return 0, fmt.Errorf("%s is read-only, and is not overwritten", f.path)
	}
	return f.old.Mode().Perm(), checkKind(f.path, f.oldKind, f.kind)
}

func (f *File) Write(p []byte) (int, error) {
	f.buffer = append(f.buffer, p...)
	if len(f.buffer) >= bufferSize {
		f.flush(false)
	}
	return len(p), f.err
}

// Release writes what is buffered, and frees the buffer's memory.
func (f *File) Release() error {
	if len(f.buffer) > 0 {
		f.flush(false)
	}
	f.buffer = nil
	return f.err
}

func (f *File) flush(sync bool) {
	pending := f.buffer
	f.buffer = pending[:0]
	switch {
	case f.err != nil:
	case f.stream != nil:
		_, f.err = writeBytes(f.stream, pending)
	default:
		if f.kind == Unknown && f.oldKind != Unknown {
			f.kind = kindOf(f.path, pending)
			f.err = checkKind(f.path, f.oldKind, f.kind)
		}
		if f.err == nil {
			f.err = f.explain(f.addToDraft(pending, sync))
		}
	}
}

func (f *File) addToDraft(p []byte, sync bool) error {
	draft, err := os.OpenFile(f.draft, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = writeBytes(draft, p)
	if err == nil && sync {
		err = syncFile(draft)
	}
	return cmp.Or(err, draft.Close())
}

// Commit puts the file in its place. After an error, what was there is untouched.
func (f *File) Commit() error { return Commit(f) }

// Commit puts several files in their places, in order. It moves none until all are safely on disk.
// It refuses if another program has written to one of the paths meanwhile.
func Commit(files ...*File) error {
	for _, f := range files {
		defer f.Discard()
	}
	for _, f := range files {
		if err := f.finish(); err != nil {
			return err
		}
	}
	for _, f := range files {
		if f.stream != nil {
			continue
		}
		if err := rename(f.draft, f.path); err != nil {
			return f.explain(err)
		}
	}
	return nil
}

// finish makes the draft whole and durable.
func (f *File) finish() error {
	f.flush(true)
	if f.err != nil || f.stream != nil || f.isPart {
		return f.err
	}
	now, _ := os.Stat(f.path)
	if now != nil && !isUnchanged(f.old, now) {
		return fmt.Errorf("%s was written by another program meanwhile, and is left as that made it", f.path)
	}
	return nil
}

func isUnchanged(old, now fs.FileInfo) bool {
	return old != nil && os.SameFile(old, now) && old.Size() == now.Size() && old.ModTime().Equal(now.ModTime())
}

// Discard leaves what was there. It does nothing after Commit.
func (f *File) Discard() {
	if f.stream != nil {
		_ = f.Release()      // the reader of a pipe keeps what it was sent
		_ = f.stream.Close() // a failed write has been reported
		return
	}
	_ = os.Remove(f.draft) // it is gone if it was committed
	drafts.Delete(f.draft)
}

// DiscardAll removes every draft, for a process that must end at once.
func DiscardAll() {
	for draft := range drafts.Range {
		_ = os.Remove(draft.(string)) // nothing more can be done
	}
}

// explain names the file that was asked for, not its draft.
func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", f.path, cmp.Or(errors.Unwrap(err), err))
}

// IsStream reports whether the file is a pipe or a device.
func (f *File) IsStream() bool { return f.stream != nil }
