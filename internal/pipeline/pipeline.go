package pipeline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/ruling"
)

// A batch is a task's results. One with no task marks the end of a source.
type batch struct {
	source Source
	task   read.Task
	read.Batch
	err  error
	done chan struct{}
	// early has the results that a task hands over before it is done. It waits until they are due.
	early chan []read.Result
}

var batches = sync.Pool{New: func() any { return &batch{done: make(chan struct{}, 1), early: make(chan []read.Result)} }}

// A pipeline runs tasks on workers, and gives back their batches in the order
// of submission. Its queue is short, which bounds the memory in use.
type pipeline struct {
	ctx           context.Context
	work, inOrder chan *batch
}

func startPipeline(ctx context.Context, options *Options) *pipeline {
	queue := options.Jobs*3/2 + 1
	if options.Bulky {
		queue = options.Jobs
	}
	line := &pipeline{ctx: ctx, work: make(chan *batch, queue), inOrder: make(chan *batch, queue)}
	for range options.Jobs {
		options.Running.Go(func() {
			for b := range line.work {
				b.Rewrite = options.Rewrite
				b.Full = func(results []read.Result) {
					select {
					case b.early <- results:
					case <-ctx.Done():
					}
				}
				b.err = guarded(func() error {
					if ctx.Err() == nil {
						b.task(&b.Batch)
					}
					return ctx.Err()
				})
				b.done <- struct{}{}
			}
		})
	}
	return line
}

// guarded keeps a bug that one file brings out from costing the other files, or a server.
func guarded(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a bug in Referee stopped the check: %v", cause)
		}
	}()
	return run()
}

func (p *pipeline) submit(source Source, t read.Task) error {
	b, err := p.enqueue(source, t)
	if err == nil {
		p.work <- b
	}
	return err
}

func (p *pipeline) endSource(source Source, cause error) {
	if b, err := p.enqueue(source, nil); err == nil {
		b.err = cause
		b.done <- struct{}{}
	}
}

func (p *pipeline) enqueue(source Source, t read.Task) (*batch, error) {
	b := batches.Get().(*batch)
	b.source, b.task = source, t
	b.Empty()
	select {
	case p.inOrder <- b:
		return b, nil
	case <-p.ctx.Done():
		return nil, p.ctx.Err()
	}
}

func (p *pipeline) close() {
	close(p.work)
	close(p.inOrder)
}

// collect returns as soon as the context ends, even if a read is blocked.
func (p *pipeline) collect(take func(*batch) error) error {
	for {
		b, open := receive(p.ctx, p.inOrder)
		for waiting := open; waiting; {
			select {
			case results := <-b.early:
				if err := take(&batch{source: b.source, task: b.task, Batch: read.Batch{Results: results}}); err != nil {
					return err
				}
			case <-b.done:
				waiting = false
			case <-p.ctx.Done():
				waiting = false
			}
		}
		if err := p.ctx.Err(); err != nil || !open {
			return err
		}
		if err := take(b); err != nil {
			return err
		}
		b.task = nil
		batches.Put(b)
	}
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok
}

// A collector numbers the results, counts them and hands them to the sink.
type collector struct {
	sink    Sink
	summary Summary
	// records and cause are those of the source in hand.
	records int
	cause   error
}

func (c *collector) take(b *batch) error {
	name := b.source.Name + b.source.shard
	for i := range b.Results {
		result := &b.Results[i]
		c.records++
		result.Source, result.Record = name, c.records
		if err := c.sink.Result(result); err != nil {
			return err
		}
		c.summary.Records++
		if c.records == 1 {
			c.summary.Files++
		}
		c.summary.Events += result.Events
		switch {
		case result.Unwanted:
			c.summary.Unchecked++
		case !result.Valid:
			c.summary.Invalid++
			if slices.ContainsFunc(result.Faults, func(f ruling.Fault) bool { return f.Code == ruling.Unsupported }) {
				c.summary.Unsupported++
			}
		case len(result.Faults) > 0:
			c.summary.Warned++
		}
	}
	if c.cause == nil {
		c.cause = b.err
	}
	if b.task == nil {
		c.endSource(b.source)
	}
	return nil
}

func (c *collector) endSource(source Source) {
	if c.records == 0 && c.cause == nil && !source.isArchive {
		c.summary.Files++ // a table with no rows, or the like
	}
	if _, foreign := errors.AsType[read.NotRecords](c.cause); foreign && source.InFolder {
		c.summary.PassedOver++
		if source.MayHideRecords() && len(c.summary.Unread) < maxUnread {
			c.summary.Unread = append(c.summary.Unread, fmt.Errorf("%s was passed over: %w", source.Name, c.cause))
		}
	} else if c.cause != nil {
		c.summary.Failed++
		c.sink.Failure(source.Name, c.cause)
	}
	c.records, c.cause = 0, nil
}
