package files

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/referee/referee/internal/read"
)

// A Walker opens sources, and the members of those that are archives.
type Walker struct {
	// Jobs is how many processors the run may use.
	Jobs int
	// Shard is the part of each source to read.
	Shard Shard
	// Progress, if set, is told of each run of bytes read, before decompression.
	Progress func(bytes int)
	// Read is given each file that is no archive, decompressed.
	Read func(Source, io.Reader) error
	// End is called once for each source and member, with the reason why it was not read to its end, if any.
	End func(source Source, cause error)
}

// Walk reads one source.
func (w Walker) Walk(ctx context.Context, source Source) {
	r := reading{Walker: w, ctx: ctx, expansion: expansion{packed: source.Size, sized: source.Size > 0}}
	if w.Shard != (Shard{}) {
		source = w.Shard.of(source, w.Jobs)
	}
	_ = r.take(source, 0) // End has been told
}

// A reading holds the state of one call of Walk, which the members of an archive share.
type reading struct {
	Walker
	ctx       context.Context
	expansion expansion
}

// take reads a source that lies within so many archives, and tells End how it ended.
func (r *reading) take(source Source, depth int) error {
	cause := read.Guarded(func() error { return r.read(&source, depth) })
	r.End(source, cause)
	return cause
}

// read opens a source and hands it, or its members, to Read. If the file itself fails, that error is
// returned in place of the one that it caused in the format's reader.
func (r *reading) read(source *Source, depth int) error {
	file, err := r.open(*source, depth)
	if errors.Is(err, errEmptyShard) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.close()
	if !source.IsSheet && (isZip(file.head) || isTar(file.head)) {
		source.IsArchive, r.expansion.limited = true, true
		return r.readArchive(*source, file, depth)
	}
	err = r.Read(*source, file)
	if err != nil && file.err != nil {
		return file.err
	}
	return err
}

func (r *reading) advance(bytes int) {
	if !r.expansion.sized {
		r.expansion.packed += int64(bytes)
	}
	if r.Progress != nil {
		r.Progress(bytes)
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
	case last != nil && errors.Is(err, last):
		return nil
	case err == nil && !holdsRecords:
		return read.NotRecords("there is no file of records in it")
	default:
		return err
	}
}
