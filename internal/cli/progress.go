package cli

import (
	"io"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/referee/referee/internal/read/files"
)

// progressDelay keeps the bar away from short work.
const progressDelay = time.Second

// A progress shows a bar on a terminal once the work has proved long.
type progress struct {
	terminal io.Writer
	isOver   bool
	started  time.Time
	total    int64

	mutex     sync.Mutex
	read      int64
	container *mpb.Progress
	bar       *mpb.Bar
}

func newProgress(stderr io.Writer, sources []files.Source) *progress {
	p := &progress{started: time.Now()}
	if takesEscapes(stderr) {
		p.terminal = stderr
	}
	for _, source := range sources {
		p.total += source.Size
		if source.Size == 0 && !source.InFolder {
			p.total = 0
			break
		}
	}
	return p
}

func (p *progress) advance(bytes int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.read += int64(bytes)
	if p.terminal != nil && !p.isOver && p.bar == nil && time.Since(p.started) > progressDelay {
		p.show()
	}
	if p.bar != nil && p.total > 0 {
		p.bar.SetCurrent(min(p.read, p.total-1)) // short of complete, since judging goes on after the last read
	} else if p.bar != nil {
		p.bar.SetCurrent(p.read)
	}
}

func (p *progress) show() {
	p.container = mpb.New(mpb.WithOutput(p.terminal), mpb.WithWidth(40))
	speed := decor.NewAverageSpeed(decor.SizeB1000(0), "% .0f", p.started, decor.WCSyncSpace)
	if p.total == 0 {
		p.bar = p.container.AddSpinner(0, mpb.BarWidth(2), mpb.AppendDecorators(decor.CurrentKiloByte("% .0f"), speed))
		return
	}
	p.bar = p.container.AddBar(p.total, mpb.AppendDecorators(
		decor.CountersKiloByte("% .0f of % .0f"), speed,
		decor.NewAverageETA(decor.ET_STYLE_GO, p.started, nil, decor.WCSyncSpace), decor.Name(" left")))
}

func (p *progress) finish() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.bar != nil {
		p.bar.Abort(true)
		p.container.Wait()
	}
	p.isOver, p.bar = true, nil
}

// beside returns a writer to out that, on a terminal, writes above the bar.
func (p *progress) beside(out io.Writer) io.Writer {
	if !isTerminal(out) {
		return out
	}
	return writerFunc(func(lines []byte) (int, error) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		if p.bar != nil {
			return p.container.Write(lines)
		}
		return out.Write(lines)
	})
}

type writerFunc func([]byte) (int, error)

func (write writerFunc) Write(p []byte) (int, error) { return write(p) }

// restart begins a further stage of the work, of so many bytes.
func (p *progress) restart(total int64) (advance func(bytes int)) {
	p.finish()
	if p.terminal == nil {
		return func(int) {}
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.isOver, p.started, p.read, p.total = false, time.Now(), 0, total
	return p.advance
}
