// Package write turns records into the bytes of each form.
package write

import (
	"bytes"
	"io"
)

// An Encoded record is ready for a writer. Workers encode, and one goroutine writes.
type Encoded struct {
	// Source and Record place the record in its input.
	Source string
	Record int
	// Header is the line that must stand above Text, if that is rows of a table as they were written.
	Header []byte
	Text   []byte
	// Kind is the same for records that can be read back from one file.
	Kind string
}

// A Writer writes records to one output, which it neither flushes nor closes.
type Writer interface {
	// Write keeps nothing of its argument.
	Write(Encoded) error
	// Close writes whatever ends the format.
	Close() error
}

// NewTextWriter returns a writer that adds only what keeps records apart: the end of a
// last line, a blank line between the games of two sources, and a table's header.
func NewTextWriter(out io.Writer) Writer { return &textWriter{out: out} }

type textWriter struct {
	out    io.Writer
	source string
	header []byte
	// needsBlankLine means that the last record was PGN, with no blank line at its end.
	needsBlankLine bool
	// openTags is the last record if it was PGN with only tags. The next one could be read as more of it.
	openTags []byte
}

// hasOnlyTags reports whether a record of PGN ends with a line of tags.
func hasOnlyTags(text []byte) bool {
	text = bytes.TrimRight(text, " \t\r\n")
	return bytes.HasSuffix(text, []byte(`"]`)) && text[bytes.LastIndexByte(text, '\n')+1] == '['
}

// joinsOpenTags reports whether a record would be read as part of the last one. It is not if it repeats a tag.
func (w *textWriter) joinsOpenTags(text []byte) bool {
	opening, _, _ := bytes.Cut(text, []byte(`"`))
	return len(w.openTags) > 0 && len(text) > 0 && (text[0] != '[' || !bytes.Contains(w.openTags, opening))
}

func (w *textWriter) Write(record Encoded) (err error) {
	write := func(lines []byte) {
		if err == nil {
			_, err = w.out.Write(lines)
		}
		if last := lines[len(lines)-1]; err == nil && last != '\n' && last != '\r' {
			_, err = io.WriteString(w.out, "\n")
		}
	}
	if w.joinsOpenTags(record.Text) {
		write([]byte("*\n\n"))
	} else if w.needsBlankLine && record.Source != w.source {
		write([]byte("\n"))
	}
	if len(record.Header) > 0 && !bytes.Equal(record.Header, w.header) {
		w.header = bytes.Clone(record.Header)
		write(w.header)
	}
	if len(record.Text) > 0 {
		write(record.Text)
	}
	w.source = record.Source
	if w.openTags = w.openTags[:0]; hasOnlyTags(record.Text) {
		w.openTags = append(w.openTags, record.Text...)
	}
	endsBlank := bytes.HasSuffix(record.Text, []byte("\n\n")) || bytes.HasSuffix(record.Text, []byte("\n\r\n"))
	w.needsBlankLine = bytes.HasPrefix(record.Text, []byte("[")) && !endsBlank
	return err
}

func (w *textWriter) Close() error { return nil }
