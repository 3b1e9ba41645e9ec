package child

import (
	"os/exec"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A family is a process with its descendants, which share a job object.
// The job also dies with Referee, which holds its only handle.
type family struct {
	pid  int
	kill func()
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	kill := sync.OnceFunc(func() {
		_ = windows.CloseHandle(job)
		if cmd.Process != nil {
			_ = cmd.Process.Kill() // it may be gone already
		}
	})
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	address, size := uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, address, size)
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		kill()
		return nil, err
	}
	// This fails for a process that has already ended, which needs no job.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return &family{pid: cmd.Process.Pid, kill: kill}, nil
}

// findMembers has nothing to do, since descendants join the job by themselves.
func (*family) findMembers() {}
