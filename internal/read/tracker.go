package read

import (
	"fmt"
	"io"

	"github.com/referee/referee/internal/text"
)

// A Tracker stands between clean text and a decoder. It turns the decoder's offsets
// into places, and fails if the decoder reads more than MaxRecord past the last one asked for.
type Tracker struct {
	source io.Reader
	// unread is what the decoder has been given, from the offset on.
	unread text.Passage
	offset int64
}

// Track returns a Tracker of the input's text.
func (in *Input) Track() *Tracker { return &Tracker{source: in.Text(), unread: text.Whole(nil)} }

func (t *Tracker) Read(p []byte) (int, error) {
	if len(t.unread.Text) > MaxRecord+taskSize {
		return 0, fmt.Errorf("the record that follows line %d, column %d is longer than the limit of %d MiB",
			t.unread.Line, t.unread.Column, MaxRecord>>20)
	}
	n, err := t.source.Read(p[:min(len(p), taskSize)])
	t.unread.Text = append(t.unread.Text, p[:n]...)
	return n, err
}

// From returns the text from an offset on, and forgets what comes before. Offsets must not decrease.
func (t *Tracker) From(offset int64) text.Passage {
	t.unread, t.offset = t.unread.From(int(offset-t.offset)), offset
	return t.unread
}
