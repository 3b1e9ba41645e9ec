// Package pipeline has the records of sources judged in parallel and delivered in order.
package pipeline

import (
	"context"
	"io"
	"runtime"
	"sync"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/read/formats"
)

// Options say how to read and judge.
type Options struct {
	read.Options
	// Jobs is how many records are judged at once; 0 means one for each processor.
	Jobs int
	// Bulky means that results are many times the size of their records, so fewer may wait to be delivered.
	Bulky bool
	// Shard is the part of each source to read.
	Shard files.Shard
	// Progress, if set, is told of each run of bytes read, before decompression.
	Progress func(bytes int)
	// Running, if set, counts the goroutines of a run. One that is stopped returns at once,
	// and they end after the read or record in hand.
	Running *sync.WaitGroup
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
	// Unread tells of the files that were passed over: the first tables and archives each with the cause,
	// and then the names of others.
	Unread []error
}

// A Consumer is a Sink that has work to do on each record itself. T is what that work gives.
type Consumer[T any] struct {
	// Prepare is called on many workers at once, while a result still has its Played and Written. Its Record
	// is set only if there is one job. The T is one that an earlier result has used, so its memory can serve again.
	Prepare func(*read.Result, *T)
	// Take and Failure are as in a Sink.
	Take    func(*read.Result, *T) error
	Failure func(source string, cause error)
}

// Run judges every record of the sources. It stops early only if the context
// ends or the sink fails, and then still counts what was delivered.
func Run(ctx context.Context, sources []files.Source, options Options, sink Sink) (Summary, error) {
	take := func(result *read.Result, _ *struct{}) error { return sink.Result(result) }
	return RunWith(ctx, sources, options, Consumer[struct{}]{Take: take, Failure: sink.Failure})
}

// RunWith is Run for a Consumer.
func RunWith[T any](ctx context.Context, sources []files.Source, options Options, consumer Consumer[T]) (Summary, error) {
	if options.Jobs <= 0 {
		options.Jobs = runtime.GOMAXPROCS(0)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	options.Judging.Stop = ctx.Done()
	if options.Running == nil {
		options.Running = new(sync.WaitGroup)
	}
	line := startPipeline(ctx, &options, consumer)
	options.Running.Go(func() {
		defer line.close()
		walker := files.Walker{Jobs: options.Jobs, Shard: options.Shard, Progress: options.Progress, End: line.endSource}
		walker.Read = func(source files.Source, bytes io.Reader) error {
			records, reading := new(int), options.Options
			// Records from several files could not be read back if each kept its own character set.
			reading.KeepsCharset = reading.KeepsCharset && len(sources) == 1 && !source.InFolder && source.Part == ""
			return formats.Read(source.File, bytes, &reading, func(task read.Task) error {
				return line.submit(source, records, task)
			})
		}
		for i := 0; i < len(sources) && ctx.Err() == nil; i++ {
			walker.Walk(ctx, sources[i])
		}
	})
	collector := collector{failure: consumer.Failure}
	err := line.collect(&collector)
	return collector.finish(), err
}
