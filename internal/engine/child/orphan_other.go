//go:build unix && !linux

package child

import "syscall"

// dieWithParent can do nothing here. A child whose parent is killed still sees its input end.
func dieWithParent(*syscall.SysProcAttr) {}
