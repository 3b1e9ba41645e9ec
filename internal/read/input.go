package read

import (
	"errors"
	"io"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/text"
	"golang.org/x/text/encoding"
)

// PGN is the name of that format.
const PGN = "pgn"

const (
	// HeadSize is how much of a file is looked at to tell its format.
	HeadSize = 64 << 10
	// MaxRecord is the most bytes that one record may have.
	MaxRecord = 16 << 20
	// taskSize is about how many bytes of input make one task.
	taskSize = 64 << 10
	// RecordOverhead is counted for each verdict, so that tiny records do not make a huge task.
	RecordOverhead = 64
)

// ErrOtherFormat is what a reader returns for an input that is not in its format. It must then have
// looked only at the input's name, head and options.
var ErrOtherFormat = errors.New("the input is in another format")

// NotRecords says why a file is not one of records. In a folder, such a file is passed over.
type NotRecords string

func (cause NotRecords) Error() string { return string(cause) }

// An Input is an open file, decompressed. A reader cuts it into records, and queues the judging of them.
type Input struct {
	File
	Options *Options
	// Head is the clean text of the first HeadSize bytes.
	Head []byte
	// Bytes reads the whole input, in UTF-8 and with its own line endings.
	Bytes io.Reader
	// Charset returns the input's character set, or nil while all that has been read of it is ASCII.
	Charset func() encoding.Encoding
	// Submit queues a task. After an error, reading must stop.
	Submit func(Task) error

	// pending has the records that Add has gathered, of pendingSize bytes.
	pending     []Task
	pendingSize int
}

// Text reads the whole input as clean text: UTF-8, with LF line endings.
func (in *Input) Text() io.Reader { return text.Clean(in.Bytes) }

// DefaultTo sets the game of this input's records that name none.
func (in *Input) DefaultTo(game string) {
	options := *in.Options
	options.Defaults.Game = game
	in.Options = &options
}

// Add queues the judging of one record of so many bytes. It gathers records until they are worth a task.
func (in *Input) Add(size int, record Task) error {
	in.pending = append(in.pending, record)
	in.pendingSize += size + RecordOverhead
	if in.pendingSize < taskSize {
		return nil
	}
	return in.Flush()
}

// AddRecord is Add for a record that is written in one passage, from which its faults are quoted.
func (in *Input) AddRecord(written text.Passage, judgeIt func(text.Passage, *Options) judge.Judged) error {
	return in.Add(len(written.Text), func(deliver Deliver) { deliver.Add(judgeIt(written, in.Options), written) })
}

// Flush submits the records that Add has gathered. A reader need not call it at its end.
func (in *Input) Flush() error {
	records := in.pending
	if records == nil {
		return nil
	}
	in.pending, in.pendingSize = nil, 0
	return in.Submit(func(deliver Deliver) {
		for _, record := range records {
			record(deliver)
		}
	})
}
