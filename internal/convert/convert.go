// Package convert selects records and writes them out again. Workers decide on each
// record and encode it, and one goroutine then takes them in order.
package convert

import (
	"errors"
	"slices"
	"sync"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/convert/selection"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/ruling"
)

// A Converter serves one run. Each record is written, left out, dropped or rejected.
type Converter struct {
	Options
	Counts
	selection *selection.Selection
	splitBy   columns.Column
	copies    copies
	outputs
}

// Counts say where the records went.
type Counts struct {
	Written, LeftOut, Dropped int
	// Rejected counts the invalid records, and Unkept those of them that are not in the file of rejects.
	Rejected, Unkept int
	// Mended and Unjudged count some of those written.
	Mended, Unjudged int
}

// ErrLimit ends a run that has written all that was asked for.
var ErrLimit = errors.New("the limit is reached")

// New refuses options that make no sense.
func New(options Options) (*Converter, error) {
	if err := options.settle(); err != nil {
		return nil, err
	}
	chosen, err := selection.New(options.Conditions)
	c := &Converter{Options: options, selection: chosen}
	c.splitBy, _ = columns.Named(options.SplitBy)
	return c, err
}

// Configure asks of the readers no more than the conversion needs.
func (c *Converter) Configure(reading *read.Options) {
	needsColumns := c.To == EPD || c.To.isTable() && c.Rows != EventRows || c.SplitBy != "" || c.DropDuplicates != "" || len(c.Where) > 0
	reading.Rewrite = c.prepare
	reading.Judging.Keep, reading.Judging.Brief = true, !needsColumns
	reading.Judging.Lend = needsColumns || !c.needsTree() || !c.selection.IsEmpty()
	if len(c.Where) > 0 {
		reading.Judging.Wanted = c.selection.MayWant
	}
}

// A prepared record is what a worker leaves for Take.
type prepared struct {
	// text is the record encoded, and written is the record as it came, if that may be needed.
	text, written []byte
	// Until it is taken, they are known by their bounds in the result's buffer, which may yet move.
	start, middle, end int
	// match is there if the selection waits for the record's place.
	match    *selection.Match
	identity identity
	part     string
}

var spare = sync.Pool{New: func() any { return new(prepared) }}

// prepare gives no Output to a record that is left out. It is safe to call from many goroutines.
func (c *Converter) prepare(result *read.Result, written []byte) {
	j := &result.Judged
	if j.Unwanted {
		return
	}
	isCopied := !j.Valid && c.copiesUnjudged(j)
	var match selection.Match
	if j.Valid || isCopied {
		match = c.selection.Try(j)
		if c.selection.Need() < columns.Place && !c.wants(j, match) {
			j.Unwanted = isCopied
			return
		}
	}
	p := spare.Get().(*prepared)
	buffer := *result.Buffer
	*p, result.Output = prepared{start: len(buffer)}, p
	if j.Valid {
		buffer = c.encode(buffer, j, written, match)
	} else if isCopied && c.copiesUnjudged(j) {
		buffer = append(buffer, written...)
	}
	p.middle = len(buffer)
	if j.Valid {
		p.identity = c.DropDuplicates.identify(j, len(written))
	}
	if c.SplitBy != "" && (j.Valid || isCopied) {
		p.part = c.splitBy.Value(j)
	}
	if c.selection.Need() == columns.Place {
		p.match = new(match)
		j.Release()
	}
	if !j.Valid || p.match != nil || c.Duplicates != "" {
		buffer = append(buffer, written...)
	}
	p.end, *result.Buffer = len(buffer), buffer
}

// wants refuses a record for which the expression cannot be worked out, and so keeps it for the rejects.
func (c *Converter) wants(j *judge.Judged, match selection.Match) bool {
	wanted, err := c.selection.Wants(j, match)
	if err != nil {
		j.Refuse(ruling.BadRecord, "--where cannot be worked out for this record: %v", err)
	}
	return wanted || err != nil
}

// copiesUnjudged reports whether a record is copied though its game is not supported: its tags must be all that is asked of it.
func (c *Converter) copiesUnjudged(j *judge.Judged) bool {
	return c.AsWritten && j.IsKept() && c.selection.Need() == columns.Tags && (c.splitBy.Need != columns.Play || c.SplitBy == "game") &&
		!slices.ContainsFunc(j.Faults, func(f ruling.Fault) bool { return f.Severity == ruling.Error && f.Code != ruling.Unsupported })
}

// Take sends the next record where it belongs. It returns ErrLimit for one that is past the limit.
func (c *Converter) Take(result *read.Result) error {
	if c.Limit > 0 && c.Written == c.Limit {
		return ErrLimit
	}
	p, isWanted := c.decide(result)
	if p != nil {
		defer spare.Put(p)
	}
	if !isWanted {
		c.LeftOut++
		return nil
	}
	record := read.Encoded{Source: result.Source, Record: result.Record, Header: result.Header}
	switch {
	case !result.Valid && len(p.text) == 0:
		c.Rejected++
		if c.Rejects == "" || len(p.written) == 0 {
			c.Unkept++
		}
		record.Text = p.written
		return c.rejects.write(record)
	case c.copies.isDropped(p.identity):
		c.Dropped++
		record.Text = p.written
		return c.dropped.write(record)
	case !result.Valid:
		c.Unjudged++
	case isMended(&result.Judged):
		c.Mended++
	}
	c.Written++
	record.Text = p.text
	if !c.AsWritten {
		record.Header = nil
	}
	if c.splitBy.Need == columns.Place {
		p.part = c.splitBy.Value(&result.Judged)
	}
	return c.write(record, p.part)
}

// decide completes the selection, now that a record has its place.
func (c *Converter) decide(result *read.Result) (p *prepared, isWanted bool) {
	p, isWanted = result.Output.(*prepared)
	if !isWanted {
		return nil, false
	}
	p.text, p.written = (*result.Buffer)[p.start:p.middle], (*result.Buffer)[p.middle:p.end]
	if p.match != nil && result.Valid {
		isWanted = c.wants(&result.Judged, *p.match)
		if !result.Valid {
			p.text = p.text[:0]
		}
	}
	return p, isWanted
}

// Compare takes the records of a first run, which only finds the fullest copy of each game.
func (c *Converter) Compare(result *read.Result) error {
	p, isWanted := c.decide(result)
	if isWanted && (result.Valid || len(p.text) > 0) {
		c.copies.compare(p.identity)
	}
	if p != nil {
		spare.Put(p)
	}
	return nil
}

func isMended(j *judge.Judged) bool {
	return slices.ContainsFunc(j.Faults, func(f ruling.Fault) bool { return f.Code == judge.Mended })
}
