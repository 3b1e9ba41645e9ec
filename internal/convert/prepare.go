package convert

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/text/charset"
	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/ruling"
)

// Prepared is what a worker leaves of a record for Take. With no entries, the record is rejected or not selected.
type Prepared struct {
	entries    []entry
	isRejected bool
	// written is the record as it came, if it is rejected.
	written []byte
	// buffer holds the bytes of all these.
	buffer []byte
}

// IsReported says whether to show the record's faults. They are not shown if it was passed over, or only copied.
func (p *Prepared) IsReported(result *read.Result) bool {
	return !result.Unwanted && (len(p.entries) == 0 || !p.entries[0].flags.has(isUnjudged))
}

// The most bytes that one record's lines of play may come to, and the most that stay with a Prepared for reuse.
const (
	maxPrepared = 128 << 20
	maxReused   = 256 << 10
)

// Prepare decides on a record, edits it and encodes it. It is safe to call from many goroutines.
func (c *Converter) Prepare(result *read.Result, p *Prepared) {
	if cap(p.buffer) > maxReused {
		p.buffer = nil
	}
	*p = Prepared{entries: p.entries[:0], buffer: p.buffer[:0]}
	if result.Unwanted {
		return
	}
	if fault := c.prepare(result, p); fault != nil {
		if result.Valid {
			result.Refuse(fault.Code, "%s", fault.Message)
		}
		*p = Prepared{entries: p.entries[:0], isRejected: true, buffer: p.buffer[:0]}
		p.written = p.keep(result.Written)
	}
}

// keep copies bytes into the buffer. Earlier slices stay good when it grows.
func (p *Prepared) keep(b []byte) []byte { return p.extend(append(p.buffer, b...)) }

// extend takes the buffer back after something has been appended to it, and returns the new part.
func (p *Prepared) extend(buffer []byte) []byte {
	start := len(p.buffer)
	p.buffer = buffer
	return buffer[start:len(buffer):len(buffer)]
}

// prepare returns the reason to reject a record, if there is one.
func (c *Converter) prepare(result *read.Result, p *Prepared) *ruling.Fault {
	j := &result.Judged
	isCopied := !j.Valid && c.copiesUnjudged(j)
	if !j.Valid && (c.isKnown || !isCopied && !c.KeepInvalid) {
		return j.FirstError()
	}
	if result.IsCharsetAssumed && !c.AsWritten && charset.IsGarbled(result.Written) {
		return ruling.Errorf(ruling.BadRecord,
			"the text is neither Unicode nor Western European, and would be garbled: name its set with --encoding")
	}
	if j.Played == nil {
		j.Played = &judge.Played{Record: record.Record{ID: j.ID, Game: j.Game}}
	}
	wanted, matches, err := c.selection.Wants(j)
	switch {
	case c.isKnown:
	case err != nil:
		return cannotWorkOut("--where", err)
	case !wanted:
		j.Unwanted = isCopied
		return nil
	}
	if !j.Valid {
		return c.addEntry(result, j, p, isCopied)
	}
	for line, fault := range c.editor.edit(j, matches) {
		if fault == nil {
			fault = c.addEntry(result, line, p, false)
		}
		if fault != nil {
			return fault
		}
		if len(p.buffer) > maxPrepared && len(p.entries) > 1 {
			const tooMuch = "the game's lines of play come to more than the limit of %d MiB"
			return ruling.Errorf(ruling.LimitExceeded, tooMuch, maxPrepared>>20)
		}
	}
	return nil
}

// cannotWorkOut rejects a record for which the expression of a flag fails.
func cannotWorkOut(flag string, cause error) *ruling.Fault {
	return ruling.Errorf(ruling.BadRecord, "%s cannot be worked out for this record: %v", flag, cause)
}

// copiesUnjudged reports whether a record of an unsupported game is copied all the same.
// It is under --as-written, if the conditions look only at tags.
func (c *Converter) copiesUnjudged(j *judge.Judged) bool {
	isOtherError := func(f ruling.Fault) bool { return f.Severity == ruling.Error && f.Code != ruling.Unsupported }
	needsOnlyTags := c.AsWritten && c.selection.Need() == columns.Tags
	return needsOnlyTags && j.Played != nil && !slices.ContainsFunc(j.Faults, isOtherError)
}

// addEntry adds a record, or one of its lines of play.
func (c *Converter) addEntry(result *read.Result, j *judge.Judged, p *Prepared, isCopied bool) *ruling.Fault {
	e := entry{Encoded: write.Encoded{Source: result.Source, Header: result.Header}}
	e.flags.set(isMended, slices.ContainsFunc(j.Faults, func(f ruling.Fault) bool { return f.Code == judge.Mended }))
	e.flags.set(isUnjudged, isCopied)
	e.flags.set(isInvalid, !j.Valid && !isCopied)
	e.flags.set(isKnown, c.isKnown)
	if j.Valid && c.DropDuplicates != "" {
		c.identify(j, p, &e)
	}
	if !c.isKnown && !c.isPlainRepeat(&e) {
		if fault := cmp.Or(c.encode(result, j, p, &e), c.arrange(j, p, &e)); fault != nil {
			return fault
		}
	}
	if c.Duplicates != "" && len(p.entries) == 0 {
		e.written = p.keep(result.Written)
	}
	p.entries = append(p.entries, e)
	return nil
}

// isPlainRepeat reports whether an entry is sure to be dropped, and so needs no text. Whether a worker knows that
// in time is a matter of chance. So it is asked only in a run where writing the text could not reject the record.
func (c *Converter) isPlainRepeat(e *entry) bool {
	mayReject := c.table != nil || c.AsWritten || c.order != nil || c.splitBy != nil || c.SplitVariations
	return c.firsts != nil && !mayReject && c.firsts.hasSeen(e.digest)
}

// encode gives an entry its text, unless the form cannot hold the record.
func (c *Converter) encode(result *read.Result, j *judge.Judged, p *Prepared, e *entry) *ruling.Fault {
	isInvalidPGN := !j.Valid && result.Format == read.PGN
	switch {
	case c.AsWritten || isInvalidPGN && c.To == PGN:
		written := result.Written
		if e.flags.has(isMended) {
			written = j.Mended
		}
		if len(written) == 0 {
			return ruling.Errorf(ruling.Unsupported,
				"this record cannot be written back in its own format: give --to in place of --as-written")
		}
		if e.Text = p.keep(written); c.AsWritten {
			e.Kind = result.Format + string(bytes.TrimSpace(result.Header))
		}
		return nil
	case isInvalidPGN:
		j.Played.Play = text.String(result.Written)
	}
	if !j.Valid && !c.To.isTable() && j.Played.Play+j.Played.From == "" {
		return j.FirstError() // nothing of it was read
	}
	return c.encodeInForm(j, p, e)
}

func (c *Converter) encodeInForm(j *judge.Judged, p *Prepared, e *entry) *ruling.Fault {
	if c.form.isChessOnly && j.Played.Chess() == nil {
		return ruling.Errorf(ruling.Unsupported,
			"only chess can be converted to %s, and this record is of %s: give --to jsonl, csv or parquet",
			c.To, j.Game)
	}
	buffer, err := c.form.encode(c, p.buffer, j)
	if err != nil {
		return new(ruling.FaultOf(err))
	}
	if e.Text = p.extend(buffer); c.To == UCI {
		// Chess960 can share a file with standard chess, since its FEN tells it apart.
		e.Kind = uciKind + anychess.Rules{Variant: j.Played.Chess().Start.Rules().Variant}.String()
	}
	return nil
}

// arrange gives an entry its place in the order, and its part of the split.
func (c *Converter) arrange(j *judge.Judged, p *Prepared, e *entry) *ruling.Fault {
	buffer, err := c.order.appendKey(p.buffer, j)
	if err != nil {
		return cannotWorkOut("--sort-by", err)
	}
	e.sortKey = p.extend(buffer)
	if c.splitBy == nil {
		return nil
	}
	value, err := c.splitBy.Of(j)
	if err != nil {
		return cannotWorkOut("--split-by", err)
	}
	e.part = value.String()
	return nil
}
