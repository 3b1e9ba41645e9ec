package convert

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/write/rows"
)

// outputs are where records go. Either main or parts takes those that are written.
type outputs struct {
	main, rejects, dropped *output
	parts                  *parts
}

// An output is a writer, with its file if it has one. A nil output keeps nothing.
type output struct {
	writer  read.Writer
	file    *file
	records int
	failed  bool
}

func (o *output) write(record read.Encoded) error {
	if o == nil {
		return nil
	}
	o.records++
	err := o.writer.Write(record)
	o.failed = o.failed || err != nil
	return err
}

func (o *output) close(isWhole bool) error {
	if o == nil {
		return nil
	}
	err := o.writer.Close()
	if o.file != nil {
		err = cmp.Or(err, o.file.finish(isWhole && err == nil && !o.failed))
	}
	return err
}

// Open makes the outputs ready. No path is written to that allow refuses. Close must follow, also after an error.
func (c *Converter) Open(stdout io.Writer, allow func(path string) error) error {
	taken := map[string]string{}
	for _, each := range []struct {
		flag, path string
		output     **output
		writer     func(io.Writer) read.Writer
	}{
		{"--out", c.Out, &c.main, c.newWriter},
		{"--rejects", c.Rejects, &c.rejects, read.NewTextWriter},
		{"--duplicates", c.Duplicates, &c.dropped, read.NewTextWriter},
	} {
		if each.path == "" {
			continue
		}
		place, _ := filepath.Abs(each.path)
		if other := taken[place]; other != "" && each.path != os.DevNull {
			return fmt.Errorf("%s and %s name the same file", other, each.flag)
		}
		taken[place] = each.flag
		if err := allow(each.path); err != nil {
			return fmt.Errorf("%s: %w", each.flag, err)
		}
		f, err := newFile(each.path)
		if err != nil {
			return fmt.Errorf("%s: %w", each.flag, err)
		}
		*each.output = &output{writer: each.writer(f), file: f}
	}
	if c.Into != "" {
		c.parts = &parts{converter: c, allow: allow, reserved: taken, byValue: map[string]*output{}, names: map[string]bool{}}
		return os.MkdirAll(c.Into, 0o777)
	}
	if c.main == nil {
		c.main = &output{writer: c.newWriter(stdout)}
	}
	return nil
}

func (c *Converter) newWriter(out io.Writer) read.Writer {
	table := columns.Events
	if c.Rows != EventRows {
		table = nil
		for _, column := range columns.Games {
			table = append(table, column.Column)
		}
	}
	switch {
	case c.AsWritten:
		return &copier{Writer: read.NewTextWriter(out)}
	case !c.To.isTable():
		return read.NewTextWriter(out)
	case c.To == CSV:
		return rows.NewCSV(out, table)
	default:
		return rows.NewParquet(out, table)
	}
}

// A copier refuses to mix formats, or tables with different headers, since the file could not be read again.
type copier struct {
	read.Writer
	// source is that of the latest record, and kind what can be told of its format.
	source, kind string
}

func (c *copier) Write(record read.Encoded) error {
	if record.Source != c.source {
		kind := string(bytes.TrimSpace(record.Header))
		if kind == "" && bytes.Contains(record.Text, []byte("{")) && json.Valid(record.Text) {
			kind = string(JSONLines)
		}
		if c.source != "" && kind != c.kind {
			return fmt.Errorf("%s and %s differ in format or columns, so they cannot be copied to one file: give --to alone, or --split-by source", c.source, record.Source)
		}
		c.source, c.kind = record.Source, kind
	}
	return c.Writer.Write(record)
}

func (c *Converter) write(record read.Encoded, part string) error {
	if c.parts != nil {
		return c.parts.write(record, part)
	}
	return c.main.write(record)
}

// Close puts the files in place if all the input was read. Otherwise it keeps only the
// records that were rejected or dropped, since standard output may have the others.
func (c *Converter) Close(allRead bool) error {
	err := cmp.Or(c.main.close(allRead), c.parts.close(allRead))
	for _, aside := range []*output{c.rejects, c.dropped} {
		err = cmp.Or(err, aside.close(allRead || aside != nil && aside.records > 0))
	}
	return err
}
