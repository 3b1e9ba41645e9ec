package pipeline

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
)

// A batch is a task's results. One with no task marks the end of a source.
type batch[T any] struct {
	source files.Source
	// records counts those of the source that a lone worker has judged.
	records *int
	task    read.Task
	items   []item[T]
	err     error
	done    chan struct{}
	// early has the items that a task hands over before it is done. It waits until they are due.
	early chan []item[T]
}

// An item is a result, with what a worker has prepared of it.
type item[T any] struct {
	result   read.Result
	prepared T
}

// mostItems keeps a batch of tiny records from taking more memory than others.
const mostItems = 2048

// A pipeline runs tasks on workers, and gives back their batches in the order
// of submission. Its queue is short, which bounds the memory in use.
type pipeline[T any] struct {
	ctx           context.Context
	consumer      Consumer[T]
	work, inOrder chan *batch[T]
	spare         sync.Pool
	// numbers means that there is one worker, which can therefore number the records.
	numbers bool
}

func startPipeline[T any](ctx context.Context, options *Options, consumer Consumer[T]) *pipeline[T] {
	size := options.Jobs*3/2 + 1
	if options.Bulky {
		size = options.Jobs
	}
	p := &pipeline[T]{ctx: ctx, consumer: consumer, numbers: options.Jobs == 1}
	p.work, p.inOrder = make(chan *batch[T], size), make(chan *batch[T], size)
	p.spare.New = func() any { return &batch[T]{done: make(chan struct{}, 1), early: make(chan []item[T])} }
	for range options.Jobs {
		options.Running.Go(func() {
			for b := range p.work {
				b.err = read.Guarded(func() error { return p.run(b) })
				b.done <- struct{}{}
			}
		})
	}
	return p
}

// run does a batch's task on a worker.
func (p *pipeline[T]) run(b *batch[T]) error {
	if err := p.ctx.Err(); err != nil {
		return err
	}
	name := b.source.Name + b.source.Part
	b.task(func(result *read.Result) {
		if len(b.items) == mostItems {
			select {
			case b.early <- b.items:
			case <-p.ctx.Done():
			}
			b.items = make([]item[T], 0, mostItems)
		}
		b.items = slices.Grow(b.items, 1)[:len(b.items)+1]
		next := &b.items[len(b.items)-1]
		next.result = *result
		next.result.Source = name
		if p.numbers {
			*b.records += result.LeftOut.Records + 1
			next.result.Record = *b.records
		}
		if p.consumer.Prepare != nil {
			p.consumer.Prepare(&next.result, &next.prepared)
		}
		next.result.Played, next.result.Written = nil, nil
	})
	return p.ctx.Err()
}

func (p *pipeline[T]) submit(source files.Source, records *int, t read.Task) error {
	b, err := p.enqueue(source, t)
	if err == nil {
		b.records = records
		p.work <- b
	}
	return err
}

func (p *pipeline[T]) endSource(source files.Source, cause error) {
	if b, err := p.enqueue(source, nil); err == nil {
		b.err = cause
		b.done <- struct{}{}
	}
}

func (p *pipeline[T]) enqueue(source files.Source, t read.Task) (*batch[T], error) {
	b := p.spare.Get().(*batch[T])
	b.source, b.task, b.items = source, t, b.items[:0]
	select {
	case p.inOrder <- b:
		return b, nil
	case <-p.ctx.Done():
		return nil, p.ctx.Err()
	}
}

func (p *pipeline[T]) close() {
	close(p.work)
	close(p.inOrder)
}

// collect hands the results to the consumer in order. It returns as soon as the context ends, even if a read is blocked.
func (p *pipeline[T]) collect(c *collector) error {
	for {
		var b *batch[T]
		select {
		case b = <-p.inOrder:
		case <-p.ctx.Done():
		}
		if b == nil {
			return p.ctx.Err()
		}
		if err := p.collectBatch(c, b); err != nil {
			return err
		}
		c.cause = cmp.Or(c.cause, b.err)
		if b.task == nil {
			c.endSource(b.source)
		}
		b.task = nil
		p.spare.Put(b)
	}
}

func (p *pipeline[T]) collectBatch(c *collector, b *batch[T]) error {
	for {
		select {
		case items := <-b.early:
			if err := p.take(c, items); err != nil {
				return err
			}
		case <-b.done:
			return p.take(c, b.items)
		case <-p.ctx.Done():
			return p.ctx.Err()
		}
	}
}

func (p *pipeline[T]) take(c *collector, items []item[T]) error {
	if err := p.ctx.Err(); err != nil {
		return err
	}
	for i := range items {
		result := &items[i].result
		c.countLeftOut(result.LeftOut)
		result.Record = c.records + 1
		if err := p.consumer.Take(result, &items[i].prepared); err != nil {
			return err
		}
		c.count(result)
	}
	return nil
}
