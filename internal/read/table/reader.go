package table

import (
	"bytes"
	"errors"
	"io"

	"github.com/referee/referee/ruling"
)

// firstBuffer is small enough to stay in the processor's nearest cache. Long rows make it grow.
const firstBuffer = 16 << 10

// A Reader gives the rows of a table, each good until the next. It passes over rows with nothing in
// them, and repeats of the header, as files that were joined together have.
type Reader struct {
	header *Header
	row    Row

	source io.Reader // nil once it has no more to give
	err    error
	buffer []byte
	unread []byte
	line   int // of unread[0]
	// quoteless is how many bytes at the start of unread are known to hold no quote.
	quoteless int
}

// NewReader reads the rows of a file. The source must be at the start of the file,
// and give again the bytes that were sniffed.
func NewReader(source io.Reader, header *Header) *Reader {
	r := NewBlockReader(nil, header.NextLine, header)
	if _, err := io.CopyN(io.Discard, source, int64(header.End)); err != nil {
		r.err = err
		return r
	}
	r.source, r.buffer = source, make([]byte, firstBuffer)
	return r
}

// NewBlockReader reads whole rows that are already in memory, and start on the
// given line. It does not change them.
func NewBlockReader(rows []byte, line int, header *Header) *Reader {
	return &Reader{header: header, row: Row{separator: header.Separator}, unread: rows, line: line}
}

// Row returns the row that Next has read. It is the same pointer each time.
func (r *Reader) Row() *Row { return &r.row }

// Err returns the error, if any, with which the source failed.
func (r *Reader) Err() error { return r.err }

// Next reads the next row, and reports whether there is one.
func (r *Reader) Next() bool {
	row := &r.row
	for {
		row.Line, row.Fault = r.line, nil
		size := r.lineSize()
		switch {
		case size > MaxRow:
			r.skipLongLine()
			return true
		case len(r.unread) == 0, size == len(r.unread) && r.err != nil:
			return false // a row that an error has cut short is no row
		case r.hasQuote(size):
			r.readQuoted(size)
		default:
			row.reset(r.unread[:size])
			r.consume(size, 1)
		}
		if row.Fault != nil {
			return true
		}
		width := row.width()
		if r.isEmpty(width) || bytes.Equal(row.text, r.header.text) {
			continue
		}
		if width == 1 && string(row.Cell(0)) == "```" {
			continue // it closes the Markdown block that the table was copied in
		}
		if width != len(r.header.Names) {
			r.checkWidth(width)
		}
		return true
	}
}

func (r *Reader) isEmpty(width int) bool {
	row := &r.row
	if !row.quoted && len(row.text) > 0 && isPlain(row.text[0]) && row.text[0] != row.separator {
		return false
	}
	return row.emptyFrom(0, width)
}

// checkWidth allows a row to differ from the header only in empty, unnamed cells.
func (r *Reader) checkWidth(width int) {
	row, h := &r.row, r.header
	switch {
	case width < h.named:
		row.Fault = row.At(width, ruling.Errorf(ruling.BadRecord,
			"the row ends after %d of the header's %d columns, with no cell for %q", width, h.named, h.Names[width]))
	case !row.emptyFrom(len(h.Names), width):
		row.Fault = row.At(len(h.Names), ruling.Errorf(ruling.BadRecord,
			"the row has %d cells, but the header has %d; a cell that holds %q must be in double quotes", width,
			len(h.Names), string(h.Separator)))
	}
}

// lineSize reads as far as the next line end, and returns the bytes before it.
// It gives up once there are more than MaxRow.
func (r *Reader) lineSize() int {
	for searched := 0; ; {
		if n := bytes.IndexByte(r.unread[searched:], '\n'); n >= 0 {
			return searched + n
		}
		searched = len(r.unread)
		if searched > MaxRow || !r.fill() {
			return searched
		}
	}
}

// hasQuote reports whether the next bytes hold a quote. One search serves all the
// rows before the quote that it finds.
func (r *Reader) hasQuote(size int) bool {
	if r.quoteless < size {
		n := bytes.IndexByte(r.unread[r.quoteless:], '"')
		if n < 0 {
			n = len(r.unread) - r.quoteless
		}
		r.quoteless += n
	}
	return r.quoteless < size
}

// readQuoted reads a row whose first line has a quote. If the quoting is bad, only
// that line is lost.
func (r *Reader) readQuoted(lineSize int) {
	row := &r.row
	size, result := 0, needsMore
	for result == needsMore {
		text := r.unread[:min(len(r.unread), MaxRow+1)]
		size, result = row.unquote(text, r.source == nil && len(text) <= MaxRow, len(r.header.Names))
		if result == needsMore && len(text) > MaxRow {
			result = unclosed
		} else if result == needsMore {
			r.fillTo(2 * len(text))
		}
	}
	if result == wellQuoted && (size == lineSize || r.isOneRow(r.unread[:size])) {
		row.text = r.unread[:size]
		r.consume(size, 1+bytes.Count(row.text[lineSize:], newline))
		return
	}
	at, result := row.unquote(r.unread[:lineSize], true, len(r.header.Names))
	row.reset(r.unread[:lineSize])
	row.Fault = ruling.Errorf(ruling.BadRecord, `this quote opens a cell, and nothing in the row closes it`)
	if result == trailing {
		row.Fault.Message = `this quote closes its cell, but more text follows; inside quotes, write a quote as ""`
	}
	row.Fault.Line, row.Fault.Column = row.placeOf(at)
	row.Fault.Text = excerpt(row.text[at:])
	r.consume(lineSize, 1)
}

// isOneRow tells a cell with line ends in it from two stray quotes that happen to
// pair up: in a true row the cells add up, and the lines are not rows themselves.
func (r *Reader) isOneRow(text []byte) bool {
	if len(r.row.cells) < r.header.named {
		return false
	}
	for line := range bytes.Lines(text) {
		if len(line) > 1 && bytes.Count(line, []byte{r.header.Separator})+1 < max(r.header.named, 2) {
			return true
		}
	}
	return false
}

func (r *Reader) skipLongLine() {
	r.row.reset(nil)
	r.row.Fault = ruling.Errorf(ruling.LimitExceeded, "the row is longer than the limit of %d MiB", MaxRow>>20)
	r.row.Fault.Line, r.row.Fault.Column = r.line, 1
	for {
		if n := bytes.IndexByte(r.unread, '\n'); n >= 0 {
			r.consume(n, 1)
			return
		}
		r.consume(len(r.unread), 0)
		if !r.fill() {
			return
		}
	}
}

// consume moves past some bytes, and the line end after them if there is one.
func (r *Reader) consume(size, lines int) {
	size = min(size+1, len(r.unread))
	r.unread, r.quoteless = r.unread[size:], max(r.quoteless-size, 0)
	r.line += lines
}

// fillTo reads until the given number of bytes are unread, or a row's worth are.
func (r *Reader) fillTo(size int) {
	for more := true; more; {
		more = r.fill() && len(r.unread) < min(size, MaxRow+1)
	}
}

// fill reads more of the source, and reports whether there was any.
func (r *Reader) fill() bool {
	if r.source == nil {
		return false
	}
	held := len(r.unread)
	if cap(r.unread)-held < firstBuffer/4 {
		if held > len(r.buffer)/2 {
			r.buffer = make([]byte, 2*len(r.buffer))
		}
		r.unread = r.buffer[:copy(r.buffer, r.unread)]
	}
	n, err := io.ReadAtLeast(r.source, r.unread[held:cap(r.unread)], 1)
	r.unread = r.unread[:held+n]
	if err != nil {
		r.source = nil
		if !errors.Is(err, io.EOF) {
			r.err = err
		}
	}
	return n > 0
}
