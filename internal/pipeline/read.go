package pipeline

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/formats"
)

// A reading is that of one source, with all that lies in it if it is an archive.
type reading struct {
	options   *Options
	ctx       context.Context
	line      queue
	expansion expansion
}

// take reads a source that lies within so many archives, and tells the pipeline how it ended.
func (r *reading) take(source Source, depth int) error {
	source.records = new(int)
	cause := guarded(func() error { return r.read(&source, depth) })
	r.line.endSource(source, cause)
	return cause
}

// read has the source's format submit its tasks. A failure to read is the cause of whatever follows from it.
func (r *reading) read(source *Source, depth int) error {
	progress := r.advance
	if depth > 0 {
		progress = func(int) {}
	}
	file, err := open(r.ctx, *source, depth, r.options.Jobs, &r.expansion, progress)
	if errors.Is(err, errEmptyShard) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.close()
	if !source.IsSheet && (isZip(file.head) || isTar(file.head)) {
		source.isArchive, r.expansion.limited = true, true
		return r.readArchive(*source, file, depth)
	}
	err = formats.Read(source.File, file, &r.options.Options, func(task read.Task) error { return r.line.submit(*source, task) })
	if err != nil && file.err != nil {
		return file.err
	}
	return err
}

func (r *reading) advance(bytes int) {
	if !r.expansion.sized {
		r.expansion.packed += int64(bytes)
	}
	if r.options.Progress != nil {
		r.options.Progress(bytes)
	}
}

// readArchive takes each member in turn. It does not repeat an error that its last member has met.
func (r *reading) readArchive(archive Source, file *openFile, depth int) (err error) {
	if depth == maxNesting {
		return fmt.Errorf("archives lie within one another past the limit of %d", maxNesting)
	}
	list := listTar(archive, file)
	if isZip(file.head) {
		list, err = listZip(archive, file)
		if err != nil {
			return err
		}
	}
	var last error
	holdsRecords := false
	err = list(func(member Source) bool {
		last = r.take(member, depth+1)
		_, foreign := errors.AsType[read.NotRecords](last)
		holdsRecords = holdsRecords || !foreign || member.IsSheet && member.Name == archive.Name
		return r.ctx.Err() == nil && r.expansion.allows(slices.Max(r.expansion.unpacked[:]))
	})
	switch {
	case err != nil && errors.Is(err, last):
		return nil
	case err == nil && !holdsRecords:
		return read.NotRecords("there is no file of records in it")
	default:
		return err
	}
}
