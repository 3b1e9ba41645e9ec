package child

import (
	"io"
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A pipe is Referee's end of a pipe to or from a program. A read waits on its own thread, and not in
// Go's poller, so a line is noticed at once however busy other goroutines are.
//
// Most system calls here are raw, which hides them from the Go runtime. When its monitor sees a goroutine wait in an
// ordinary call, it starts to poll every 20 µs, and that costs more than all the rest of a match.
type pipe struct {
	*os.File
	raw syscall.RawConn
	// dedicated is as in [Program], and yielded is when the goroutine last let others run.
	dedicated bool
	yielded   time.Time
	// sleeps makes the next read sleep for the delay first. waited is set if a read has had to wait since.
	sleeps, waited bool
	delay          time.Duration
}

// outputPipe is os.Pipe, but keeps the reading end out of Go's poller, which would be woken for every line.
func outputPipe() (reader, writer *os.File, err error) {
	var ends [2]int
	if err := syscall.Pipe2(ends[:], syscall.O_CLOEXEC); err != nil {
		return nil, nil, err
	}
	reader, writer = os.NewFile(uintptr(ends[0]), "|0"), os.NewFile(uintptr(ends[1]), "|1")
	return reader, writer, syscall.SetNonblock(ends[0], true)
}

func newPipe(file *os.File, dedicated bool) *pipe {
	raw, _ := file.SyscallConn() // it fails only for a nil file
	return &pipe{File: file, raw: raw, dedicated: dedicated}
}

func (p *pipe) Write(data []byte) (int, error) {
	written := 0
	err := p.raw.Write(func(fd uintptr) bool {
		written, _ = transfer(syscall.SYS_WRITE, fd, data) // the write below meets any error again
		return true
	})
	if err != nil || written == len(data) {
		return written, err
	}
	more, err := p.File.Write(data[written:])
	return written + more, err
}

func (p *pipe) Read(buffer []byte) (n int, err error) {
	errno := syscall.EAGAIN
	for errno == syscall.EAGAIN && err == nil {
		err = p.raw.Read(func(fd uintptr) bool {
			p.wait(fd)
			n, errno = transfer(syscall.SYS_READ, fd, buffer)
			return true
		})
	}
	switch {
	case err != nil:
		return 0, err
	case errno != 0:
		return 0, errno
	case n == 0:
		return 0, io.EOF
	}
	return n, nil
}

// transfer reads or writes. It never blocks, since Referee's end of each pipe is non-blocking.
func transfer(call, fd uintptr, data []byte) (int, syscall.Errno) {
	n, _, errno := syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
	return max(int(n), 0), errno
}

// The bounds of the delay. A clock counts whole milliseconds, so a delay of less than one costs the engine nothing.
const (
	minDelay      = 10 * time.Microsecond
	maxTimedDelay = 700 * time.Microsecond
	maxDelay      = 3 * time.Millisecond
)

// expectSearch has the next read sleep first. A search prints most of its lines at its start, and to be woken for
// each costs more than to read them together. The delay settles where about half of the searches end within it.
func (p *pipe) expectSearch(timed bool) {
	if p.waited {
		p.delay += p.delay / 8
	} else {
		p.delay -= p.delay / 8
	}
	p.delay = min(max(p.delay, minDelay), maxDelay)
	if timed {
		p.delay = min(p.delay, maxTimedDelay)
	}
	p.sleeps, p.waited = p.dedicated, false
}

// turn is how long a goroutine may go without yielding. After 10 ms the runtime would step in, which costs more.
const turn = 9 * time.Millisecond

// wait returns when there is something to read, and at the latest after a turn. The read that follows meets any error.
func (p *pipe) wait(fd uintptr) {
	left := turn - time.Since(p.yielded)
	if left < time.Millisecond {
		goyield()
		p.yielded, left = time.Now(), turn
	}
	polled, count := unix.PollFd{Fd: int32(fd), Events: unix.POLLIN}, uintptr(1)
	if p.sleeps {
		p.sleeps, left, count = false, min(left, p.delay), 0
	} else {
		p.waited = true
	}
	timeout := unix.NsecToTimespec(int64(left))
	if !p.dedicated {
		_, _ = unix.Ppoll([]unix.PollFd{polled}, &timeout, nil)
		return
	}
	_, _, _ = syscall.RawSyscall6(syscall.SYS_PPOLL,
		uintptr(unsafe.Pointer(&polled)), count, uintptr(unsafe.Pointer(&timeout)), 0, 0, 0)
}

// goyield is runtime.Gosched, but does not wake a second thread to take the goroutine over.
// The runtime keeps this function for other packages to link to.
//
//go:linkname goyield runtime.goyield
func goyield()
