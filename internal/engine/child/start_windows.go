package child

import (
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startKillable starts a command in a job object, and returns the way to kill that job.
// The job also dies with Referee, which holds its only handle.
func startKillable(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	kill = func() {
		_ = windows.CloseHandle(job)
		if cmd.Process != nil {
			_ = cmd.Process.Kill() // it may be gone already
		}
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		kill()
		return nil, err
	}
	// This fails for a process that has already ended, which needs no job.
	_ = cmd.Process.WithHandle(func(process uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	return kill, nil
}
