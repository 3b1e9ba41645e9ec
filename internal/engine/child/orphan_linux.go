package child

import "syscall"

// dieWithParent covers the case in which Referee is killed with no chance to clean up.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
