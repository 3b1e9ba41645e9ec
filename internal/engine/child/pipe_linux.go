package child

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"
)

// outputPipe returns a pipe whose reader waits in the kernel, and not in Go's poller. For a
// program that answers within a millisecond, the poller's wake-ups cost more than all else.
func outputPipe() (io.ReadCloser, *os.File, error) {
	var ends [2]int
	if err := syscall.Pipe2(ends[:], syscall.O_CLOEXEC); err != nil {
		return nil, nil, err
	}
	reader := &blockingReader{file: os.NewFile(uintptr(ends[0]), "|0"), fd: ends[0]}
	return reader, os.NewFile(uintptr(ends[1]), "|1"), nil
}

type blockingReader struct {
	file    *os.File
	fd      int
	closed  atomic.Bool
	yielded time.Time
}

func (r *blockingReader) Read(buffer []byte) (int, error) {
	// A goroutine that goes 10 ms without yielding has its processor taken by the runtime's monitor,
	// which then wakes every 20 µs for a while.
	if time.Since(r.yielded) > 8*time.Millisecond {
		runtime.Gosched()
		r.yielded = time.Now()
	}
	n, err := r.file.Read(buffer)
	if r.closed.Load() {
		return 0, os.ErrClosed
	}
	return n, err
}

// Close ends a read that is waiting, by giving it a byte. Killing the process is not enough,
// since a descendant that has left its group may hold the pipe.
func (r *blockingReader) Close() error {
	if r.closed.Swap(true) {
		return nil
	}
	const flags = syscall.O_WRONLY | syscall.O_NONBLOCK | syscall.O_CLOEXEC
	if writer, err := syscall.Open(fmt.Sprint("/proc/self/fd/", r.fd), flags, 0); err == nil {
		_, _ = syscall.Write(writer, []byte{0}) // if the pipe is full, no read is waiting
		_ = syscall.Close(writer)
	}
	return r.file.Close()
}
