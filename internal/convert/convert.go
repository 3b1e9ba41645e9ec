// Package convert selects, edits and writes records. Workers decide on each record and encode it.
// One goroutine then takes them in order, through the stages that drop duplicates and sort, to the outputs.
package convert

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/convert/selection"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/write"
)

// A Converter serves one run.
type Converter struct {
	Options
	Counts
	// Watch, if set, is told when a long stage starts that reads so many bytes of a temporary file.
	// It returns the function to tell of each run of them.
	Watch func(bytes int64) (advance func(bytes int))

	form      form
	selection *selection.Selection
	editor    *editor
	splitBy   *selection.Expression
	order     order
	// table is set if one is written. partition is the column that its folders stand for, if it has any.
	table     *selection.Table
	partition string
	// isKnown is set while the files of NotIn are read.
	isKnown bool
	// assumed has the sources whose character set was assumed.
	assumed map[string]bool

	// first is the stage that takes each entry. stages are those that hold entries back, in order.
	first  func(*entry) error
	stages []stage
	outputs
}

// A stage holds entries back until all the input has been read.
type stage interface {
	add(*entry) error
	// finish passes the entries on. close must follow, and frees the stage's temporary file.
	finish(context.Context) error
	close()
}

// Counts say where the records went. Those read, and the lines that were added to them, equal those
// written, not selected, dropped, rejected and past the limit.
type Counts struct {
	Written, NotSelected, Dropped, Rejected, PastLimit int
	// Lines counts the games that were made of variations.
	Lines int
	// Unkept counts the rejected records that are not in the file of rejects.
	Unkept int
	// Mended, Enriched, Unjudged and Invalid count some of those written.
	Mended, Enriched, Unjudged, Invalid int
}

// ErrLimit ends a run that has read all that it needs.
var ErrLimit = errors.New("the limit is reached")

// New refuses options that make no sense.
func New(options Options) (_ *Converter, err error) {
	if err := options.settle(); err != nil {
		return nil, err
	}
	c := &Converter{Options: options, form: formNamed(options.To), assumed: map[string]bool{}}
	if c.selection, err = selection.New(c.Conditions); err != nil {
		return nil, err
	}
	if c.editor, err = newEditor(c.Edits); err != nil {
		return nil, err
	}
	if c.order, err = newOrder(c.SortBy); err != nil {
		return nil, fmt.Errorf("--sort-by: %w", err)
	}
	if c.SplitBy != "" {
		if c.splitBy, err = selection.NewExpression(c.SplitBy); err != nil {
			return nil, fmt.Errorf("--split-by: %w", err)
		}
	}
	if err := c.chooseColumns(); err != nil {
		return nil, fmt.Errorf("--columns: %w", err)
	}
	return c, nil
}

// Configure tells the readers how much of each record to keep. The less that is, the faster they are.
func (c *Converter) Configure(reading *pipeline.Options) {
	need, namesRecord := max(c.selection.Need(), c.table.Need()), c.selection.Names("record") || c.table.Names("record")
	for _, e := range slices.Concat(c.order.expressions(), c.editor.expressions(), []*selection.Expression{c.splitBy}) {
		need, namesRecord = max(need, e.Need()), namesRecord || e.Names("record")
	}
	writesNotes := !c.AsWritten && (c.To == PGN || c.Clocks)
	reading.Judging.Keep, reading.Judging.Brief = judge.KeepPlay, true
	if need >= columns.Notes || writesNotes || c.SplitVariations || c.Keep != First {
		reading.Judging.Keep = judge.KeepAll
	}
	reading.Judging.KeepLines = need == columns.Source
	if len(c.Where) > 0 {
		reading.Judging.Wanted = c.selection.MayWant
	}
	if namesRecord {
		reading.Jobs = 1 // only a lone worker knows the number of its record
	}
	reading.KeepsCharset = c.AsWritten && (c.DropDuplicates == "" || c.Keep != Merged) // merged copies are UTF-8
	reading.Bulky = c.Rows == EventRows
	c.editor.nullMoves = reading.Judging.NullMoves
}

// ReadKnown remembers the games of the files of NotIn, whatever the conditions say of them.
func (c *Converter) ReadKnown(ctx context.Context, sources []files.Source, reading pipeline.Options) error {
	c.isKnown = true
	defer func() { c.isKnown = false }()
	reading.Judging.Wanted, reading.Shard = nil, files.Shard{}
	var failure error
	_, err := pipeline.RunWith(ctx, sources, reading, pipeline.Consumer[Prepared]{
		Prepare: c.Prepare,
		Take: func(_ *read.Result, p *Prepared) (err error) {
			for i := 0; i < len(p.entries) && err == nil; i++ {
				err = c.first(&p.entries[i])
			}
			return err
		},
		Failure: func(source string, cause error) {
			failure = cmp.Or(failure, fmt.Errorf("--not-in: %s: %w", source, cause))
		},
	})
	return cmp.Or(err, failure)
}

// Take counts the next record and passes it to the first stage. It returns ErrLimit once no more are needed.
func (c *Converter) Take(result *read.Result, p *Prepared) error {
	if c.hasEnough() {
		return ErrLimit
	}
	if result.IsCharsetAssumed && !c.AsWritten {
		c.assumed[result.Source] = true
	}
	switch {
	case p.isRejected:
		c.Rejected++
		if c.Rejects == "" || len(p.written) == 0 {
			c.Unkept++
		}
		return c.rejects.write(write.Encoded{Source: result.Source, Header: result.Header, Text: p.written})
	case len(p.entries) == 0:
		c.NotSelected++
		return nil
	}
	c.Lines += len(p.entries) - 1
	for i := range p.entries {
		p.entries[i].Record = result.Record
		if err := c.first(&p.entries[i]); err != nil {
			return err
		}
	}
	return nil
}

// hasEnough reports whether the limit is sure to be reached with the records so far.
func (c *Converter) hasEnough() bool {
	if c.Limit == 0 || c.order != nil || c.Written == c.Limit {
		return c.Limit > 0 && c.Written == c.Limit
	}
	return c.copies != nil && c.copies.fewestGames() >= c.Limit
}

// deliver is the last stage. It writes an entry, unless the limit has been reached.
func (c *Converter) deliver(e *entry) error {
	if c.Limit > 0 && c.Written == c.Limit {
		c.PastLimit++
		return nil
	}
	c.Written++
	counts := [...]*int{isMended: &c.Mended, isEnriched: &c.Enriched, isUnjudged: &c.Unjudged, isInvalid: &c.Invalid}
	for flag, count := range counts {
		if e.flags.has(entryFlag(flag)) {
			*count++
		}
	}
	if !c.AsWritten {
		e.Header = nil
	}
	if c.parts != nil {
		return c.parts.write(e)
	}
	return c.main.write(e.Encoded)
}
