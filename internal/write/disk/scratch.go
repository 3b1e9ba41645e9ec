package disk

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
)

// A Scratch file holds what does not fit in memory. It is written from start to end, and can be read anywhere.
type Scratch struct {
	file   *os.File
	buffer *bufio.Writer
	size   int64
}

// NewScratch makes one in a folder, or in the system's temporary folder for "".
// Except on Windows it has no name, so it is gone however the process ends.
func NewScratch(folder string) (*Scratch, error) {
	file, err := os.CreateTemp(folder, HiddenPrefix)
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary file: %w", err)
	}
	if os.Remove(file.Name()) != nil {
		drafts.Store(file.Name(), true)
	}
	return &Scratch{file: file, buffer: bufio.NewWriterSize(file, bufferSize)}, nil
}

func (s *Scratch) Write(p []byte) (int, error) {
	n, err := s.buffer.Write(p)
	s.size += int64(n)
	return n, err
}

// Size counts the bytes written.
func (s *Scratch) Size() int64 { return s.size }

// Section returns a reader of the bytes between two offsets.
func (s *Scratch) Section(from, to int64) (*io.SectionReader, error) {
	return io.NewSectionReader(s.file, from, to-from), s.buffer.Flush()
}

// Close removes the file.
func (s *Scratch) Close() error {
	err := s.file.Close()
	if _, hasName := drafts.LoadAndDelete(s.file.Name()); hasName {
		err = cmp.Or(err, os.Remove(s.file.Name()))
	}
	return err
}
