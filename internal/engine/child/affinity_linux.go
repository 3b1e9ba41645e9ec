package child

import (
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/sys/unix"
)

// Processors lists the processors that a program can be bound to. One thread of each core comes before any second.
func Processors() ([]int, error) {
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return nil, err
	}
	var first, later []int
	cores := map[string]bool{}
	for cpu := 0; len(first)+len(later) < allowed.Count(); cpu++ {
		if !allowed.IsSet(cpu) {
			continue
		}
		core := strings.TrimSpace(procFile(fmt.Sprintf("/sys/devices/system/cpu/cpu%d/topology/thread_siblings", cpu)))
		if core != "" && cores[core] {
			later = append(later, cpu)
		} else {
			first = append(first, cpu)
		}
		cores[core] = true
	}
	return append(first, later...), nil
}

// onProcessors calls start on a thread that is bound to some processors, if any are given.
// A process that it starts inherits the binding, and so do all of that one's threads and children.
func onProcessors(cpus []int, start func() error) error {
	if len(cpus) == 0 {
		return start()
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var before, bound unix.CPUSet
	for _, cpu := range cpus {
		bound.Set(cpu)
	}
	if err := unix.SchedGetaffinity(0, &before); err != nil {
		return err
	}
	if err := unix.SchedSetaffinity(0, &bound); err != nil {
		return err
	}
	defer func() { _ = unix.SchedSetaffinity(0, &before) }() // the thread had these a moment ago
	return start()
}
