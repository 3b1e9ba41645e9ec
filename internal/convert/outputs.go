package convert

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/internal/write/disk"
)

// outputs are where records go. Either main or parts takes those that are written.
type outputs struct {
	main, rejects, dropped *output
	parts                  *parts
	// copies is set if duplicates are held back, and firsts if they are dropped as they come.
	copies *copies
	firsts *firsts
}

// An output is a writer, with its compressor and its file if it has them. A nil output keeps nothing.
type output struct {
	writer     write.Writer
	compressor io.Closer
	file       *disk.File
	records    int
}

func newOutput(path string, kind disk.Kind, newWriter func(io.Writer) write.Writer) (*output, error) {
	compression, _ := write.Compression(path)
	file, err := disk.Replace(path, cmp.Or(compression, kind))
	if err != nil {
		return nil, err
	}
	if compression == disk.Unknown {
		return &output{writer: newWriter(file), file: file}, nil
	}
	compressor := write.NewCompressor(file, compression)
	return &output{writer: newWriter(compressor), compressor: compressor, file: file}, nil
}

func (o *output) write(next write.Encoded) error {
	if o == nil {
		return nil
	}
	o.records++
	return o.writer.Write(next)
}

// end writes whatever ends the format.
func (o *output) end() error {
	err := o.writer.Close()
	if o.compressor != nil {
		err = cmp.Or(err, o.compressor.Close())
	}
	return err
}

// Open makes the outputs ready. No path is written to that allow refuses. Close must follow, also after an error.
func (c *Converter) Open(stdout io.Writer, allow func(path string) error) error {
	kind := c.form.kind
	if c.AsWritten {
		kind = disk.Unknown
	}
	taken := map[string]string{}
	for _, each := range []struct {
		flag, path string
		kind       disk.Kind
		output     **output
		newWriter  func(io.Writer) write.Writer
	}{
		{"--out", c.Out, kind, &c.main, c.newWriter},
		{"--rejects", c.Rejects, disk.Unknown, &c.rejects, write.NewTextWriter},
		{"--duplicates", c.Duplicates, disk.Unknown, &c.dropped, write.NewTextWriter},
	} {
		if each.path == "" {
			continue
		}
		place := placeOf(each.path)
		if other := taken[place]; other != "" && each.path != os.DevNull {
			return fmt.Errorf("%s and %s name the same file", other, each.flag)
		}
		taken[place] = each.flag
		err := allow(each.path)
		if err == nil {
			*each.output, err = newOutput(each.path, each.kind, each.newWriter)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", each.flag, err)
		}
	}
	if c.Into != "" {
		if err := c.openParts(allow, taken); err != nil {
			return fmt.Errorf("--into: %w", err)
		}
	} else if c.main == nil {
		c.main = &output{writer: c.newWriter(stdout)}
	}
	return c.openStages()
}

// placeOf gives the same text for any two paths to one file.
func placeOf(path string) string {
	path, _ = filepath.Abs(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}

// openStages chains the stages, starting with the last.
func (c *Converter) openStages() (err error) {
	c.first = c.deliver
	if c.order != nil {
		sorter := &sorter{converter: c, next: c.first}
		c.first, c.stages = sorter.add, []stage{sorter}
	}
	switch {
	case c.gathersCopies():
		c.copies, err = newCopies(c, c.first)
		c.first, c.stages = c.copies.add, slices.Insert(c.stages, 0, stage(c.copies))
	case c.DropDuplicates != "":
		c.firsts = &firsts{converter: c, next: c.first, seen: map[digest]struct{}{}}
		c.first = c.firsts.add
	}
	return err
}

// HoldsBack reports whether records wait for the end of the input, to be merged or sorted.
func (c *Converter) HoldsBack() bool { return c.gathersCopies() || c.order != nil }

func (c *Converter) gathersCopies() bool { return c.DropDuplicates.comparesTags() || c.Keep != First }

// Finish passes on the records that were held back, once no more will be read.
func (c *Converter) Finish(ctx context.Context) error {
	for _, stage := range c.stages {
		if err := stage.finish(ctx); err != nil {
			return err
		}
	}
	if c.parts != nil {
		return c.parts.finish(ctx)
	}
	return nil
}

// Close puts the files in place if the run is to be kept, and otherwise discards them. If a failed run
// has written to standard output, the files of rejects and duplicates stay, so that no record is lost.
func (c *Converter) Close(isKept bool) (err error) {
	for _, stage := range c.stages {
		stage.close()
	}
	var files []*disk.File
	for _, o := range []*output{c.rejects, c.dropped, c.main} {
		if o == nil {
			continue
		}
		err = cmp.Or(err, o.end())
		isAside := o != c.main && o.records > 0 && c.Out == "" && c.Into == ""
		if o.file != nil && (isKept || isAside) {
			files = append(files, o.file)
		}
		if o.file != nil {
			defer o.file.Discard()
		}
	}
	if err == nil {
		err = disk.Commit(files...)
	}
	if c.parts != nil {
		err = cmp.Or(err, c.parts.close(isKept && err == nil))
	}
	return err
}
