package read

import (
	"fmt"
	"io"

	"github.com/referee/referee/internal/text"
)

// This file serves the formats whose records are found by a library's decoder, one at a time.

// A tracker stands between clean text and a decoder. It turns the decoder's offsets
// into places, and fails if the decoder reads more than MaxRecord past the last one asked for.
type tracker struct {
	source io.Reader
	// unread is what the decoder has been given, from the offset on.
	unread text.Passage
	offset int64
}

func (t *tracker) Read(p []byte) (int, error) {
	if len(t.unread.Text) > MaxRecord+taskSize {
		return 0, fmt.Errorf("the record that follows line %d, column %d is longer than the limit of %d MiB", t.unread.Line, t.unread.Column, MaxRecord>>20)
	}
	n, err := t.source.Read(p[:min(len(p), taskSize)])
	t.unread.Text = append(t.unread.Text, p[:n]...)
	return n, err
}

// from returns the text from an offset on, and forgets what comes before. Offsets must not decrease.
func (t *tracker) from(offset int64) text.Passage {
	t.unread, t.offset = t.unread.From(int(offset-t.offset)), offset
	return t.unread
}

// A taskFiller gathers the judging of single records into tasks that are worth the hand-over.
type taskFiller struct {
	in      *input
	records []Task
	size    int
}

// add queues the judging of a record of so many bytes.
func (f *taskFiller) add(size int, record Task) error {
	f.records, f.size = append(f.records, record), f.size+size+rowOverhead
	if f.size < taskSize {
		return nil
	}
	return f.flush()
}

func (f *taskFiller) flush() error {
	records := f.records
	f.records, f.size = nil, 0
	return f.in.submit(func(deliver Deliver) {
		for _, record := range records {
			record(deliver)
		}
	})
}
