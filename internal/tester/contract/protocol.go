package contract

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/referee/referee/internal/text"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the most bytes that a line of the protocol may hold, either way.
const MaxLine = 1 << 20

// ErrLongLine is the error for a line of more than [MaxLine] bytes.
var ErrLongLine = fmt.Errorf("the line is longer than the limit of %d MiB", MaxLine>>20)

// A Request is a line that is sent to an implementation.
type Request struct {
	ID       json.RawMessage `json:"id"`
	Contract string          `json:"contract"`
	Input    json.RawMessage `json:"input"`
}

// A Reply is the line that comes back. It has the request's ID and one other field.
type Reply struct {
	ID          json.RawMessage `json:"id"`
	Answer      json.RawMessage `json:"answer,omitempty"`
	Unsupported bool            `json:"unsupported,omitempty"`
	Error       string          `json:"error,omitempty"`
}

// An Implementation has a function for each contract that it supports, by name.
type Implementation map[string]Func

// Own returns Referee's own implementation of every contract.
func Own() Implementation {
	own := Implementation{}
	for _, c := range All() {
		own[c.Name] = c.Answer
	}
	return own
}

// Reply answers one request.
func (i Implementation) Reply(request Request) Reply {
	implementation := i[request.Contract]
	switch {
	case request.Contract == "":
		return Reply{ID: request.ID, Error: `the request names no "contract"`}
	case implementation == nil:
		return Reply{ID: request.ID, Unsupported: true}
	}
	answer, err := implementation(request.Input)
	if err != nil {
		return Reply{ID: request.ID, Error: err.Error()}
	}
	return Reply{ID: request.ID, Answer: answer}
}

// Serve speaks the protocol until in ends. Every line that is not blank gets one reply before the next is read. A
// bad line gets an error, and does not affect the others.
func (i Implementation) Serve(in io.Reader, out io.Writer) error {
	lines := NewLines(in)
	for number := 1; ; number++ {
		line, err := lines.Next()
		var request Request
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, ErrLongLine):
		case err != nil:
			return fmt.Errorf("cannot read the requests: %w", err)
		case len(line) == 0:
			continue
		default:
			err = json.Unmarshal(line, &request)
			if err != nil {
				err = fmt.Errorf(`a request is an object with "id", "contract" and "input", but %w`, inPlainWords(err))
			}
		}
		reply := Reply{ID: request.ID}
		if err != nil {
			reply.Error = fmt.Sprintf("line %d: %v", number, err)
		} else {
			reply = i.Reply(request)
		}
		if _, err := out.Write(append(JSON(reply), '\n')); err != nil {
			return fmt.Errorf("cannot write a reply: %w", err)
		}
	}
}

// Lines reads the lines of the protocol in bounded memory, and never waits for more than one.
type Lines struct {
	in       *bufio.Reader
	started  bool
	overlong bool // the rest of a line that was too long is still to come
}

// NewLines returns a reader of the lines of in.
func NewLines(in io.Reader) *Lines { return &Lines{in: bufio.NewReaderSize(in, MaxLine+len("\r\n"))} }

// Next returns a line without its byte-order mark and the space around it. The bytes
// are good until the next call. [ErrLongLine] comes as soon as the limit is passed,
// and the next call goes on from the following line.
func (l *Lines) Next() ([]byte, error) {
	if !l.started {
		l.started = true
		l.decodeUTF16()
	}
	for {
		line, err := l.in.ReadSlice('\n')
		skipping := l.overlong
		l.overlong = errors.Is(err, bufio.ErrBufferFull)
		switch {
		case skipping && (err == nil || l.overlong):
		case skipping:
			return nil, err
		case l.overlong:
			return nil, ErrLongLine
		case err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)):
			return nil, err
		default:
			return bytes.TrimSpace(bytes.TrimPrefix(line, []byte(string(text.ByteOrderMark)))), nil
		}
	}
}

// decodeUTF16 decodes the UTF-16 that PowerShell writes, if the input starts with its byte-order mark. It looks no
// further, since that could mean waiting for bytes that never come.
func (l *Lines) decodeUTF16() {
	if first, err := l.in.Peek(1); err == nil && first[0] >= 0xfe {
		l.in = bufio.NewReaderSize(transform.NewReader(l.in, unicode.BOMOverride(transform.Nop)), l.in.Size())
	}
}
