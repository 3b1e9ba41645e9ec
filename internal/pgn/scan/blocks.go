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

// A BlockSize is the length after which a block is cut, at the first boundary. It keeps buffers that hold one.
type BlockSize struct {
	least   int
	buffers sync.Pool
}

// A small block stays in the cache together with its output. Where there is no output, large ones are quicker,
// since there are fewer to cut and hand over.
var (
	SmallBlocks = &BlockSize{least: 112 << 10}
	LargeBlocks = &BlockSize{least: 432 << 10}
)

// room is the length of a buffer: a block, slack for its boundary, and the lookahead to be sure of that.
func (s *BlockSize) room() int { return s.least + 16<<10 + lookahead }

// A buffer is memory that goes back to its pool.
type buffer struct {
	bytes []byte
	pool  *sync.Pool
}

func (s *BlockSize) newBuffer() *buffer {
	if spent, ok := s.buffers.Get().(*buffer); ok {
		return spent
	}
	return &buffer{make([]byte, 0, s.room()), &s.buffers}
}

// A Block is whole records, which scan as they would in the whole file.
type Block struct {
	text.Passage
	StartsFile bool
	// Overlong means that the block stands for one record of more than MaxRecord, and has no text.
	Overlong bool
	buffer   *buffer
}

// Release gives back the block's memory. Its text must not be used again.
func (b *Block) Release() {
	if b.buffer != nil {
		b.buffer.pool.Put(b.buffer)
	}
}

// A Cutter cuts a stream into blocks that can be scanned apart.
type Cutter struct {
	source  io.Reader
	letters *Letters
	size    *BlockSize
	// pending has been read, and is in no block yet. It lies in buffer, unless it has outgrown that.
	pending text.Passage
	buffer  *buffer
	started bool
	err     error
	scanner Scanner
}

// NewCutter returns a cutter of UTF-8 text.
func NewCutter(source io.Reader, letters *Letters, size *BlockSize) *Cutter {
	return &Cutter{source: source, letters: letters, size: size, pending: text.Whole(nil)}
}

// Next returns the next block, or io.EOF after the last. If reading fails, the
// records before the failure come first, without the one that it cut short.
func (c *Cutter) Next() (Block, error) {
	for size := c.size.room(); ; size = min(2*size, MaxRecord+lookahead+1) {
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
		if size == c.size.room() {
			c.buffer = c.size.newBuffer()
			held = append(c.buffer.bytes, held...)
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
	hasMore := c.err == nil || len(c.pending.Text) > 0
	if c.buffer != nil && hasMore {
		c.buffer = c.size.newBuffer()
		c.pending.Text = append(c.buffer.bytes, c.pending.Text...)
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
	if ended && len(held) <= c.size.room() {
		return len(held)
	}
	if len(bytes.TrimSpace(held)) == 0 {
		return min(len(held), c.size.least)
	}
	if cut := c.plainBoundary(held, c.size.least, min(sure, c.size.room()-lookahead)); cut > 0 {
		return cut
	}
	cut := 0
	for c.scanner.Reset(held, !c.started, c.letters); cut < c.size.least && c.scanner.More(); {
		finished := c.scanner.SkipRecord().Kind == Result
		end := c.scanner.Offset()
		if end > sure || end == len(held) && !ended && !finished || cut > 0 && end > c.size.room() {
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
