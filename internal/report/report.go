// Package report writes verdicts as text, JSON lines or CSV.
package report

import (
	"fmt"
	"io"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/read"
)

// A Format is a way to write verdicts. It serves as the value of a flag.
type Format string

// The formats.
const (
	Text      Format = "text"
	JSONLines Format = "jsonl"
	CSV       Format = "csv"
)

func (f *Format) String() string { return string(*f) }

// Type names the values in a command's help.
func (f *Format) Type() string { return "text|jsonl|csv" }

// Set accepts the name of a format.
func (f *Format) Set(name string) error {
	if format := Format(name); format != Text && format != JSONLines && format != CSV {
		return fmt.Errorf("it must be %s, %s or %s", Text, JSONLines, CSV)
	}
	*f = Format(name)
	return nil
}

// A Look says how text is to be shown.
type Look struct {
	draw.Style
	// Boards asks for a drawing under each fault.
	Boards bool
}

// A Writer writes one result, in one call to its output.
type Writer func(*read.Result) error

// NewWriter returns a writer of a format. It does no buffering of its own.
func NewWriter(out io.Writer, form Format, look Look) Writer {
	var buffer []byte
	var render func([]byte, *read.Result) ([]byte, error)
	switch form {
	case JSONLines:
		render = func(dst []byte, r *read.Result) ([]byte, error) { return appendJSONLine(dst, &r.Verdict) }
	case CSV:
		render = new(csvTable).appendRow
	default:
		render = func(dst []byte, r *read.Result) ([]byte, error) { return look.appendFaults(dst, r), nil }
	}
	return func(result *read.Result) (err error) {
		buffer, err = render(buffer[:0], result)
		if err == nil && len(buffer) > 0 {
			_, err = out.Write(buffer)
		}
		return err
	}
}
