//go:build unix

package child

import (
	"fmt"
	"io"
	"os/exec"
	"slices"
	"sync"
	"syscall"
)

// A family is a process with its descendants, which are killed together by their process groups.
type family struct {
	pid int
	// guard is a shell that kills the groups if Referee dies with no chance to. It is nil if there is no shell.
	guard   *exec.Cmd
	toGuard io.Writer

	mutex  sync.Mutex
	groups []int
	killed bool
}

// guardScript collects process groups from its input, and kills them when that input ends.
const guardScript = `while read -r group; do set -- "$@" "-$group"; done; kill -s KILL -- "$@"`

// startFamily starts a command in a process group of its own.
func startFamily(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	f := &family{pid: cmd.Process.Pid, toGuard: io.Discard}
	guard := exec.Command("/bin/sh", "-c", guardScript, "guard")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that a signal to Referee's group misses it
	if input, err := guard.StdinPipe(); err == nil && guard.Start() == nil {
		f.guard, f.toGuard = guard, input
	}
	f.addGroup(f.pid)
	return f, nil
}

func (f *family) addGroup(group int) {
	if group > 1 && group != syscall.Getpgrp() && !slices.Contains(f.groups, group) {
		f.groups = append(f.groups, group)
		fmt.Fprintln(f.toGuard, group)
	}
}

// findMembers adds the groups of descendants that have left the first one, as those of setsid and timeout do.
func (f *family) findMembers() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.killed {
		return
	}
	members, _ := withDescendants(f.pid)
	for _, pid := range members {
		if group, err := syscall.Getpgid(pid); err == nil {
			f.addGroup(group)
		}
	}
}

func (f *family) kill() {
	f.findMembers()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.killed {
		return
	}
	f.killed = true
	for _, group := range f.groups {
		_ = syscall.Kill(-group, syscall.SIGKILL) // it may be gone already
	}
	if f.guard != nil {
		_ = f.guard.Process.Kill()
		_ = f.guard.Wait() // which says only that it was killed
	}
}
