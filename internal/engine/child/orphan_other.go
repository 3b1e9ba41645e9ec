//go:build unix && !linux

package child

import "syscall"

// dieWithParent has no setting to use here. The family's guard does the work.
func dieWithParent(*syscall.SysProcAttr) {}

// withDescendants cannot list a process's descendants here.
func withDescendants(pid int) (all []int, ok bool) { return []int{pid}, false }
