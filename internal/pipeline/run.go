// Package pipeline opens sources, and has their records judged in parallel and delivered in order.
package pipeline

import (
	"context"
	"io"
	"runtime"
	"sync"

	"github.com/referee/referee/internal/read"
)

// Options say how to read and judge.
type Options struct {
	read.Options
	// Jobs is how many records are judged at once; 0 means one for each processor.
	Jobs int
	// Bulky means that results are many times the size of their records, so fewer may wait to be delivered.
	Bulky bool
	// Shard is the part of each source to read.
	Shard Shard
	// Progress, if set, is told of each run of bytes read, before decompression.
	Progress func(bytes int)
	// Running, if set, counts the goroutines of a run. One that is stopped returns at once, and they end after the read or record in hand.
	Running *sync.WaitGroup
}

// A Source is one input.
type Source struct {
	read.File
	Open func() (io.ReadCloser, error)
	// Size is the length in bytes, or 0 if it is not known.
	Size int64
	// shard follows the name in a verdict, if the source is a part of a file.
	shard string
	// isArchive is set once the source proves to be one. Its members are then sources of their own.
	isArchive bool
}

// Stream returns a source that reads r.
func Stream(name string, r io.Reader) Source {
	return Source{File: read.File{Name: name}, Open: func() (io.ReadCloser, error) { return io.NopCloser(r), nil }}
}

// A Sink receives what a run finds, in input order and on one goroutine.
type Sink interface {
	// Result must not keep its argument. An error ends the run.
	Result(*read.Result) error
	// Failure says why a source could not be read to its end.
	Failure(source string, cause error)
}

// A Summary counts what a run met.
type Summary struct {
	// Files counts those that held records or were ready to, PassedOver those in folders that
	// did not, and Failed those that could not be read to their end.
	Files, PassedOver, Failed int
	// Warned counts the valid records that have a warning, and Unsupported the
	// invalid ones that could not be judged.
	Records, Invalid, Warned, Unsupported int
	Events                                int
	// Unchecked counts the records that their tags ruled out, which are neither valid nor invalid.
	Unchecked int
	// Unread has the first tables and archives that were passed over, each with the cause.
	Unread []error
}

const maxUnread = 10

// Run judges every record of the sources. It stops early only if the context
// ends or the sink fails, and then still counts what was delivered.
func Run(ctx context.Context, sources []Source, options Options, sink Sink) (Summary, error) {
	if options.Jobs <= 0 {
		options.Jobs = runtime.GOMAXPROCS(0)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	options.Judging.Stop = ctx.Done()
	if options.Running == nil {
		options.Running = new(sync.WaitGroup)
	}
	line := startPipeline(ctx, &options)
	options.Running.Go(func() {
		defer line.close()
		for i := 0; i < len(sources) && ctx.Err() == nil; i++ {
			source, size := sources[i], sources[i].Size
			if options.Shard != (Shard{}) {
				source = options.Shard.of(source, options.Jobs)
			}
			reading := reading{options: &options, line: line, expansion: expansion{packed: size, sized: size > 0}}
			_ = reading.take(source, 0) // the pipeline has been told
		}
	})
	collector := collector{sink: sink}
	err := line.collect(collector.take)
	return collector.summary, err
}
