package convert

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"path/filepath"
	"slices"

	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/internal/write/disk"
)

// An entry is a record on its way from a worker to an output.
type entry struct {
	write.Encoded
	flags entryFlags
	// part is its value of --split-by. Entries are sorted by the bytes of their sortKey.
	part    string
	sortKey []byte
	// written is the record as it came, for the file of duplicates.
	written []byte
	identity
}

type entryFlag uint

const (
	isMended entryFlag = iota
	// isEnriched means that it has gained something from its copies.
	isEnriched
	isUnjudged
	isInvalid
	// isKnown means that it comes from a file of --not-in.
	isKnown
)

type entryFlags uint64

func (f entryFlags) has(flag entryFlag) bool { return f>>flag&1 == 1 }

func (f *entryFlags) set(flag entryFlag, on bool) {
	if on {
		*f |= 1 << flag
	}
}

// appendBinary writes the entry for a temporary file: its size, and then its fields, the sort key first.
func (e *entry) appendBinary(dst []byte) []byte {
	start := len(dst)
	dst = append(dst, make([]byte, sizeOfSize)...)
	dst = appendFields(dst, e.sortKey, e.Header, e.Text, e.written, e.claims, e.events)
	dst = appendFields(dst, e.Source, e.Kind, e.part)
	dst = binary.AppendUvarint(dst, uint64(e.Record))
	dst = binary.AppendUvarint(dst, uint64(e.flags))
	binary.LittleEndian.PutUint32(dst[start:], uint32(len(dst)-start))
	return dst
}

const sizeOfSize = 4

// decode reads what appendBinary wrote. The entry shares its memory.
func (e *entry) decode(encoded []byte) {
	f := fields(encoded[sizeOfSize:])
	*e = entry{sortKey: f.next()}
	e.Header, e.Text, e.written, e.claims, e.events = f.next(), f.next(), f.next(), f.next(), f.next()
	e.Source, e.Kind, e.part = string(f.next()), string(f.next()), string(f.next())
	e.Record, e.flags = int(f.number()), entryFlags(f.number())
}

// appendFields writes each field after its length.
func appendFields[T string | []byte](dst []byte, fields ...T) []byte {
	for _, field := range fields {
		dst = append(binary.AppendUvarint(dst, uint64(len(field))), field...)
	}
	return dst
}

// fields are those still to be read.
type fields []byte

func (f *fields) number() uint64 {
	n, size := binary.Uvarint(*f)
	*f = (*f)[size:]
	return n
}

func (f *fields) next() []byte {
	size := f.number()
	field := (*f)[:size:size]
	*f = (*f)[size:]
	return field
}

// An entryReader reads entries from a part of a temporary file.
type entryReader struct {
	source *bufio.Reader
	// encoded and entry are the one that next has read. They are good until its next call.
	encoded []byte
	entry   entry
}

func newEntryReader(file *disk.Scratch, from, to int64, bufferSize int) (*entryReader, error) {
	section, err := file.Section(from, to)
	return &entryReader{source: bufio.NewReaderSize(section, bufferSize)}, err
}

// next returns io.EOF after the last entry.
func (r *entryReader) next() error {
	head, err := r.source.Peek(sizeOfSize)
	if err != nil {
		return err
	}
	size := int(binary.LittleEndian.Uint32(head))
	r.encoded = slices.Grow(r.encoded[:0], size)[:size]
	if _, err := io.ReadFull(r.source, r.encoded); err != nil {
		return err
	}
	r.entry.decode(r.encoded)
	return nil
}

// eachEntry visits all those of a temporary file, and shows the progress.
func (c *Converter) eachEntry(ctx context.Context, file *disk.Scratch, visit func(*entry) error) error {
	advance := c.watch(file.Size())
	r, err := newEntryReader(file, 0, file.Size(), 256<<10)
	for err == nil {
		if err = cmp.Or(ctx.Err(), r.next()); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			advance(len(r.encoded))
			err = visit(&r.entry)
		}
	}
	return err
}

func (c *Converter) watch(bytes int64) (advance func(int)) {
	if c.Watch == nil {
		return func(int) {}
	}
	return c.Watch(bytes)
}

// newScratch makes a temporary file, beside the output if it can. The system's temporary folder may be in memory.
func (c *Converter) newScratch() (*disk.Scratch, error) {
	if c.Into != "" {
		return disk.NewScratch(c.Into)
	}
	if c.Out != "" && !c.main.file.IsStream() {
		return disk.NewScratch(filepath.Dir(c.Out))
	}
	return disk.NewScratch("")
}
