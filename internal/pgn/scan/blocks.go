package scan

import (
	"bytes"
	"errors"
	"io"
	"sync"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/text"
)

// MaxRecord is the most bytes that one record may have.
const MaxRecord = 16 << 20

// A block is cut at the first boundary after blockSize, so that it and its output stay in the cache.
// The slack is where one is expected, and the lookahead is what it takes to be sure of it.
const (
	blockSize  = 112 << 10
	bufferSize = blockSize + 16<<10 + lookahead
)

var buffers = sync.Pool{New: func() any { return new([bufferSize]byte) }}

// A Block is whole records, which scan as they would in the whole file.
type Block struct {
	text.Passage
	StartsFile bool
	// Overlong means that the block stands for one record of more than MaxRecord, and has no text.
	Overlong bool
	buffer   *[bufferSize]byte
}

// Release gives back the block's memory. Its text must not be used again.
func (b *Block) Release() {
	if b.buffer != nil {
		buffers.Put(b.buffer)
	}
}

// A Cutter cuts a stream into blocks that can be scanned apart.
type Cutter struct {
	source  io.Reader
	letters *Letters
	// pending has been read, and is in no block yet. It lies in buffer, unless it has outgrown that.
	pending text.Passage
	buffer  *[bufferSize]byte
	started bool
	err     error
	scanner Scanner
}

// NewCutter returns a cutter of UTF-8 text.
func NewCutter(source io.Reader, letters *Letters) *Cutter {
	return &Cutter{source: source, letters: letters, pending: text.Whole(nil)}
}

// Next returns the next block, or io.EOF after the last. If reading fails, the
// records before the failure come first, without the one that it cut short.
func (c *Cutter) Next() (Block, error) {
	for size := bufferSize; ; size = min(2*size, MaxRecord+lookahead+1) {
		c.fill(size)
		held := c.pending.Text
		if len(held) == 0 {
			return Block{}, c.err
		}
		cut := c.findCut()
		switch {
		case cut > MaxRecord, cut == 0 && len(held) > MaxRecord+lookahead:
			return c.dropOverlong(cut), nil
		case cut > 0:
			return c.take(cut), nil
		case c.err != nil:
			return Block{}, c.err
		}
	}
}

// fill reads until so many bytes are pending, or the source ends.
func (c *Cutter) fill(size int) {
	held := c.pending.Text
	if cap(held) < size && c.err == nil {
		if size == bufferSize {
			c.buffer = buffers.Get().(*[bufferSize]byte)
			held = append(c.buffer[:0], held...)
		} else {
			c.buffer, held = nil, append(make([]byte, 0, size), held...)
		}
	}
	for len(held) < size && c.err == nil {
		var n int
		n, c.err = c.source.Read(held[len(held):size])
		held = held[:len(held)+n]
	}
	c.pending.Text = held
}

func (c *Cutter) take(size int) Block {
	block := Block{Passage: c.pending, StartsFile: !c.started, buffer: c.buffer}
	block.Text = block.Text[:size]
	c.pending, c.started = c.pending.From(size), true
	if c.buffer != nil {
		c.buffer = buffers.Get().(*[bufferSize]byte)
		c.pending.Text = append(c.buffer[:0], c.pending.Text...)
	}
	return block
}

// findCut returns the size of the next block, or 0 if more must be read first.
func (c *Cutter) findCut() int {
	held, ended := c.pending.Text, errors.Is(c.err, io.EOF)
	sure := len(held) - lookahead
	if c.err != nil {
		sure = len(held)
	}
	if ended && len(held) <= bufferSize {
		return len(held)
	}
	if len(bytes.TrimSpace(held)) == 0 {
		return min(len(held), blockSize)
	}
	if cut := c.plainBoundary(held, blockSize, min(sure, bufferSize-lookahead)); cut > 0 {
		return cut
	}
	cut := 0
	for c.scanner.Reset(held, !c.started, c.letters); cut < blockSize && c.scanner.More(); {
		finished := c.scanner.SkipRecord().Kind == Result
		end := c.scanner.Offset()
		if end > sure || end == len(held) && !ended && !finished || cut > 0 && end > bufferSize {
			break
		}
		cut = end
	}
	return cut
}

// dropOverlong reads past a record, whose size is given if it is known. If not,
// it is taken to end where the next line looks like the start of one.
func (c *Cutter) dropOverlong(size int) Block {
	block := Block{Passage: text.Passage{Line: c.pending.Line, Column: c.pending.Column}, Overlong: true}
	c.started = true
	for from := MaxRecord; size == 0; from = 0 {
		held := c.pending.Text
		size = nextRecordStart(held, from)
		if size > 0 {
			break
		} else if c.err != nil {
			size = len(held)
			break
		}
		const overlap = 4 << 10
		c.pending = c.pending.From(len(held) - overlap)
		c.pending.Text = append(held[:0], c.pending.Text...)
		c.fill(len(held))
	}
	c.pending = c.pending.From(size)
	return block
}

// recordStart matches a tag after a line that is no tag, or a first move after a blank line.
var recordStart = lazy.Regexp(`(?:[^\]\s]|[^"]\])\s*[\r\n](\[\w+ ")|(?:\n\r?\n|\r\r)(1\. ?[a-hN])`)

func nextRecordStart(b []byte, from int) int {
	const context = 16
	for at := max(from, context); at < len(b); at++ {
		if !isLineEnd(b[at-1]) || b[at] != '[' && b[at] != '1' {
			continue
		}
		if match := recordStart().FindSubmatchIndex(b[at-context : min(at+maxName, len(b))]); match != nil {
			return at - context + max(match[2], match[4])
		}
	}
	return 0
}
