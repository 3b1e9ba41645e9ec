package child

import (
	"io"
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A pipe is Referee's end of a pipe to or from a program.
//
// A read waits on its own thread, and not in Go's poller, so a line is noticed at once however busy other
// goroutines are. Calls that cannot block are raw, which spares the runtime's bookkeeping.
type pipe struct {
	*os.File
	raw     syscall.RawConn
	yielded time.Time
	// sleeps makes the next read sleep first, for the delay. waited is set if a read has had to wait since.
	sleeps, waited bool
	delay          time.Duration
}

// The bounds of the delay. A clock counts whole milliseconds, so a delay of less than one costs the engine nothing.
const (
	minDelay      = 10 * time.Microsecond
	maxTimedDelay = 700 * time.Microsecond
	maxDelay      = 3 * time.Millisecond
)

// expectSearch has the next read sleep first. A search prints most of its lines at its start, and to be woken
// for each costs more than to read them together. The delay settles where about half of the searches end within it.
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
	p.sleeps, p.waited = true, false
}

func (p *pipe) sleep() {
	delay := syscall.NsecToTimespec(int64(min(p.delay, p.timeInTurn())))
	_, _, _ = syscall.RawSyscall(syscall.SYS_NANOSLEEP, uintptr(unsafe.Pointer(&delay)), 0, 0) // it may end early
}

func newPipe(file *os.File) *pipe {
	raw, _ := file.SyscallConn() // it fails only for a nil file, which is never used
	return &pipe{File: file, raw: raw}
}

func (p *pipe) Write(data []byte) (written int, err error) {
	var errno syscall.Errno
	err = p.raw.Write(func(fd uintptr) (done bool) {
		for written < len(data) && errno == 0 {
			var n int
			n, errno = transfer(syscall.SYS_WRITE, fd, data[written:])
			written += n
			if errno == syscall.EAGAIN {
				errno = 0
				return false
			}
		}
		return true
	})
	if errno != 0 {
		err = errno
	}
	return written, err
}

func (p *pipe) Read(buffer []byte) (n int, err error) {
	if p.sleeps {
		p.sleep()
	}
	errno := syscall.EAGAIN
	for errno == syscall.EAGAIN && err == nil {
		err = p.raw.Read(func(fd uintptr) (done bool) {
			if !p.sleeps {
				p.wait(fd)
			}
			p.sleeps = false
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

func transfer(call, fd uintptr, data []byte) (int, syscall.Errno) {
	n, _, errno := syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
	return max(int(n), 0), errno
}

// turn is how long a goroutine may go without yielding. After 10 ms, the runtime's monitor would take
// its processor away, and then wake every 20 µs for a while.
const turn = 9 * time.Millisecond

// timeInTurn yields if little of the turn is left, and returns how much then is.
func (p *pipe) timeInTurn() time.Duration {
	if left := turn - time.Since(p.yielded); left >= time.Millisecond {
		return left
	}
	goyield()
	p.yielded = time.Now()
	return turn
}

// wait returns when there is something to read, or at the end of the goroutine's turn.
func (p *pipe) wait(fd uintptr) {
	p.waited = true
	timeout := unix.NsecToTimespec(int64(p.timeInTurn()))
	_, _ = unix.Ppoll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, &timeout, nil) // the read meets any error
}

// goyield is runtime.Gosched, but does not wake a second thread to take the goroutine over.
// The runtime keeps this function for other packages to link to.
//
//go:linkname goyield runtime.goyield
func goyield()
