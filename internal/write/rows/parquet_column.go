package rows

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	"github.com/klauspost/compress/s2"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

const (
	// A page ends at so many rows or bytes of values, so that it is compressed while it is still in the cache.
	pageRows = 16 << 10
	pageSize = 64 << 10
	// A column whose dictionary passes this size has too many values for one to help.
	mostDictionarySize = 128 << 10
	// Longer text is not given as a column's least or greatest value, which would swell the footer.
	longestBound = 128
)

// A columnWriter gathers the pages of one column of a row group. They hold indexes into a dictionary or,
// once that has grown too large, the values themselves.
type columnWriter struct {
	Column
	packer     *pagePacker
	dictionary dictionary
	isPlain    bool

	// The open page has cells, which are as in a vector, and either indexes or values.
	cells   []byte
	indexes []int32
	values  []byte

	// pages are those that have ended, and unpackedSize is what they come to before compression.
	pages        []byte
	unpackedSize int
	nulls        int
	bounds       bounds
}

func (c *columnWriter) size() int { return len(c.pages) + len(c.dictionary.values) }

func (c *columnWriter) add(v *Vector, rows int) {
	switch {
	case len(v.cells) < rows:
		c.addRepeated(v, rows)
	case c.isPlain:
		c.cells = append(c.cells, v.cells...)
		c.values = append(c.values, v.values...)
	default:
		c.cells = append(c.cells, v.cells...)
		c.indexes = c.dictionary.appendIndexes(c.indexes, v.values, c.Type)
	}
	isFull := !c.isPlain && !c.Repeats && len(c.dictionary.values) > mostDictionarySize
	if isFull || len(c.cells) >= pageRows || len(c.values) >= pageSize {
		c.endPage()
	}
	c.isPlain = c.isPlain || isFull
}

func (c *columnWriter) addRepeated(v *Vector, rows int) {
	c.cells = repeatFrom(append(c.cells, v.cells...), len(c.cells), rows)
	switch {
	case len(v.values) == 0:
	case c.isPlain:
		for range rows {
			c.values = append(c.values, v.next()...)
		}
	default:
		c.indexes = repeatFrom(c.dictionary.appendIndexes(c.indexes, v.values, c.Type), len(c.indexes), rows)
	}
}

// repeatFrom repeats the part of a slice that starts at an offset, until that part has a size.
func repeatFrom[T byte | int32](all []T, start, size int) []T {
	filled := len(all) - start
	all = slices.Grow(all, size-filled)[:start+size]
	for filled < size {
		filled += copy(all[start+filled:], all[start:start+filled])
	}
	return all
}

func (c *columnWriter) endPage() {
	if len(c.cells) == 0 {
		return
	}
	nulls := bytes.Count(c.cells, []byte{0})
	about := format.DataPageHeader{
		NumValues: int32(len(c.cells)), Encoding: format.Plain, Statistics: format.Statistics{NullCount: int64(nulls)},
		DefinitionLevelEncoding: format.RLE, RepetitionLevelEncoding: format.RLE,
	}
	page := c.packer.start(c.cells)
	switch {
	case c.Type == Boolean:
		page = appendBits(page, c.values)
	case c.isPlain:
		page = append(page, c.values...)
		c.bounds.addPlain(c.values, c.Type)
	default:
		page, about.Encoding = c.packer.appendIndexes(page, c.indexes), format.RLEDictionary
	}
	c.packer.page = page
	var packed []byte
	if c.isPlain && c.Positions {
		packed = c.packer.compressPositions(page, len(page)-len(c.values))
	} else {
		packed = c.packer.compress(page)
	}
	header := format.PageHeader{Type: format.DataPage, DataPageHeader: thrift.New(about)}
	c.pages = c.appendPage(c.pages, len(page), packed, header)
	c.nulls += nulls
	c.cells, c.indexes, c.values = c.cells[:0], c.indexes[:0], c.values[:0]
}

// appendBits packs the booleans of a vector, eight to a byte.
func appendBits(dst, values []byte) []byte {
	for i := range len(values) / numberSize {
		if i%8 == 0 {
			dst = append(dst, 0)
		}
		dst[len(dst)-1] |= values[i*numberSize] << (i % 8)
	}
	return dst
}

func (c *columnWriter) appendPage(dst []byte, size int, packed []byte, header format.PageHeader) []byte {
	header.UncompressedPageSize, header.CompressedPageSize = int32(size), int32(len(packed))
	header.CRC = int32(crc32.ChecksumIEEE(packed))
	head := marshal(&header)
	c.unpackedSize += len(head) + size
	if more := len(head) + len(packed); more > cap(dst)-len(dst) {
		dst = slices.Grow(dst, more+len(dst)) // append grows a large slice by a quarter, which leaves much garbage
	}
	return append(append(dst, head...), packed...)
}

// finish returns the column's part of the row group, with all that the footer says of it but its place and length.
// There is no index of the pages, so readers go by the bounds of the whole part, if it has any.
func (c *columnWriter) finish() (dictionary, pages []byte, about format.ColumnMetaData) {
	c.endPage()
	about.Encoding = []format.Encoding{format.Plain, format.RLE}
	if c.Type != Boolean {
		entries := format.DictionaryPageHeader{NumValues: int32(len(c.dictionary.keys)), Encoding: format.Plain}
		header := format.PageHeader{Type: format.DictionaryPage, DictionaryPageHeader: thrift.New(entries)}
		dictionary = c.appendPage(nil, len(c.dictionary.values), c.packer.compress(c.dictionary.values), header)
		about.Encoding = append(about.Encoding, format.RLEDictionary)
		c.bounds.add(c.dictionary.values, c.Type)
	}
	about.Type, about.PathInSchema, about.Codec = storedTypes[c.Type], []string{c.Name}, format.Snappy
	about.TotalUncompressedSize, about.TotalCompressedSize = int64(c.unpackedSize), int64(len(dictionary)+len(c.pages))
	about.Statistics.NullCount = int64(c.nulls)
	if b := c.bounds; !b.isUnknown && max(len(b.least), len(b.greatest)) <= longestBound {
		about.Statistics.MinValue, about.Statistics.MaxValue = b.least, b.greatest
	}
	return dictionary, c.pages, about
}

// reset starts a row group.
func (c *columnWriter) reset() {
	c.dictionary.reset()
	c.isPlain = c.Type == Boolean
	c.pages, c.unpackedSize, c.nulls, c.bounds = c.pages[:0], 0, 0, bounds{}
}

// bounds are the least and greatest values of a column, by which readers pass over row groups.
type bounds struct {
	least, greatest []byte
	isUnknown       bool
}

// addPlain gives up on text that is too varied for a dictionary, such as FENs. Its bounds would rule out nothing.
func (b *bounds) addPlain(values []byte, kind Type) {
	if b.isUnknown = kind.IsText(); !b.isUnknown {
		b.add(values, kind)
	}
}

func (b *bounds) add(values []byte, kind Type) {
	for len(values) > 0 {
		value := values[:sizeOfFirst(values, kind)]
		values = values[len(value):]
		if kind.IsText() {
			value = value[countSize:]
		}
		if b.least == nil || compare(value, b.least, kind) < 0 {
			b.least = append(b.least[:0], value...)
		}
		if b.greatest == nil || compare(value, b.greatest, kind) > 0 {
			b.greatest = append(b.greatest[:0], value...)
		}
	}
}

func compare(a, b []byte, kind Type) int {
	if kind.IsText() {
		return bytes.Compare(a, b)
	}
	x, y := binary.LittleEndian.Uint64(a), binary.LittleEndian.Uint64(b)
	if kind == Number {
		return cmp.Compare(math.Float64frombits(x), math.Float64frombits(y))
	}
	return cmp.Compare(int64(x), int64(y))
}

// A pagePacker encodes and compresses one page after another, in memory that all the columns share.
// The encodings fail only for values that are wider than they are told, which these never are.
type pagePacker struct{ page, runs, packed []byte }

// start begins a page with its cells, which Parquet calls definition levels.
func (p *pagePacker) start(cells []byte) []byte {
	p.runs, _ = (&rle.Encoding{BitWidth: 1}).EncodeLevels(p.runs, cells)
	return append(appendCount(p.page[:0], len(p.runs)), p.runs...)
}

func (p *pagePacker) appendIndexes(page []byte, indexes []int32) []byte {
	p.runs, _ = new(rle.DictionaryEncoding).EncodeInt32(p.runs, indexes)
	return append(page, p.runs...)
}

func (p *pagePacker) compress(page []byte) []byte {
	p.packed = s2.EncodeSnappy(p.packed[:cap(p.packed)], page)
	return p.packed
}

func (p *pagePacker) compressPositions(page []byte, valuesAt int) []byte {
	p.packed = appendPositions(p.packed[:0], page, valuesAt)
	return p.packed
}
