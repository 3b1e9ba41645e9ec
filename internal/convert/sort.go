package convert

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/referee/referee/internal/convert/selection"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/write/disk"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// An order is the keys of --sort-by.
type order []sortKey

type sortKey struct {
	*selection.Expression
	isReversed bool
}

func newOrder(written string) (o order, err error) {
	if written == "" {
		return nil, nil
	}
	for _, item := range selection.SplitList(written) {
		var key sortKey
		item, key.isReversed = strings.CutPrefix(item, "-")
		if key.Expression, err = selection.NewExpression(item); err != nil {
			return nil, err
		}
		o = append(o, key)
	}
	return o, nil
}

func (o order) expressions() (all []*selection.Expression) {
	for _, key := range o {
		all = append(all, key.Expression)
	}
	return all
}

// appendKey writes bytes that compare as the record does: numbers, then text, then nulls.
func (o order) appendKey(dst []byte, j *judge.Judged) ([]byte, error) {
	const number, text, null = 1, 2, 3
	for _, key := range o {
		value, err := key.Of(j)
		start := len(dst) + 1
		switch x, isNumber := value.Number(); {
		case err != nil:
			return dst, err
		case isNumber:
			dst = appendOrderedNumber(append(dst, number), x)
		case value.String() != "":
			dst = appendOrderedText(append(dst, text), value.String())
		default:
			dst = append(dst, null)
		}
		for i := start; i < len(dst) && key.isReversed; i++ {
			dst[i] = ^dst[i]
		}
	}
	return dst, nil
}

func appendOrderedNumber(dst []byte, number float64) []byte {
	const sign = 1 << 63
	if number < 0 {
		return binary.BigEndian.AppendUint64(dst, ^math.Float64bits(number))
	}
	return binary.BigEndian.AppendUint64(dst, math.Float64bits(number)|sign)
}

// collators order text as a person would: accents and capitals count last, and round 2 comes before round 10.
var collators = sync.Pool{New: func() any { return collate.New(language.Und, collate.Numeric) }}

// appendOrderedText writes the collation key of a text. It escapes each zero and ends with two,
// so that a text sorts before any longer one that starts with it, whatever key follows.
func appendOrderedText(dst []byte, text string) []byte {
	collator := collators.Get().(*collate.Collator)
	defer collators.Put(collator)
	var buffer collate.Buffer
	for _, b := range collator.KeyFromString(&buffer, text) {
		if dst = append(dst, b); b == 0 {
			dst = append(dst, 1)
		}
	}
	return append(dst, 0, 0)
}

// runSize is how many bytes of entries are sorted in memory. Tests lower it.
var runSize = 48 << 20

// A sorter sorts entries in runs that fit in memory, keeps the runs in a temporary file, and merges them. It is stable.
type sorter struct {
	converter *Converter
	next      func(*entry) error
	// held has the entries of the present run, and starts where each of them is.
	held   []byte
	starts []int32
	file   *disk.Scratch
	// ends are those of the runs in the file.
	ends []int64
}

func (s *sorter) add(e *entry) error {
	if s.held == nil {
		s.held = make([]byte, 0, runSize+runSize/16)
	}
	s.starts = append(s.starts, int32(len(s.held)))
	s.held = e.appendBinary(s.held)
	if len(s.held) < runSize {
		return nil
	}
	return s.saveRun()
}

// sorted yields the entries of the present run, in order and still encoded.
func (s *sorter) sorted(yield func([]byte) bool) {
	keyAt := func(start int32) []byte { return new(fields(s.held[start+sizeOfSize:])).next() }
	slices.SortFunc(s.starts, func(a, b int32) int { return cmp.Or(bytes.Compare(keyAt(a), keyAt(b)), int(a-b)) })
	for _, start := range s.starts {
		if encoded := s.held[start:]; !yield(encoded[:binary.LittleEndian.Uint32(encoded)]) {
			return
		}
	}
}

func (s *sorter) saveRun() (err error) {
	if s.file == nil {
		if s.file, err = s.converter.newScratch(); err != nil {
			return err
		}
	}
	for encoded := range s.sorted {
		if _, err := s.file.Write(encoded); err != nil {
			return err
		}
	}
	s.held, s.starts, s.ends = s.held[:0], s.starts[:0], append(s.ends, s.file.Size())
	return nil
}

func (s *sorter) finish(ctx context.Context) error {
	if s.file != nil {
		if err := s.saveRun(); err != nil {
			return err
		}
		s.held, s.starts = nil, nil
		return s.mergeRuns(ctx)
	}
	var e entry
	for encoded := range s.sorted {
		e.decode(encoded)
		if err := cmp.Or(ctx.Err(), s.next(&e)); err != nil {
			return err
		}
	}
	return nil
}

// A run is being merged. Its number breaks ties.
type run struct {
	*entryReader
	number int
}

func (s *sorter) mergeRuns(ctx context.Context) error {
	// waiting has the runs that have an entry left, in the order of those entries.
	var waiting []run
	advance := s.converter.watch(s.file.Size())
	enqueue := func(r run) error {
		if err := r.next(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		advance(len(r.encoded))
		at, _ := slices.BinarySearchFunc(waiting, r, func(a, b run) int {
			return cmp.Or(bytes.Compare(a.entry.sortKey, b.entry.sortKey), a.number-b.number)
		})
		waiting = slices.Insert(waiting, at, r)
		return ctx.Err()
	}
	start := int64(0)
	for number, end := range s.ends {
		reader, err := newEntryReader(s.file, start, end, min(runSize/len(s.ends), 1<<20))
		if err = cmp.Or(err, enqueue(run{reader, number})); err != nil {
			return err
		}
		start = end
	}
	for len(waiting) > 0 {
		first := waiting[0]
		waiting = slices.Delete(waiting, 0, 1)
		if err := s.next(&first.entry); err != nil {
			return err
		}
		if err := enqueue(first); err != nil {
			return err
		}
	}
	return nil
}

func (s *sorter) close() { closeScratch(s.file) }

func closeScratch(file *disk.Scratch) {
	if file != nil {
		_ = file.Close() // all that was wanted of it has been read
	}
}
