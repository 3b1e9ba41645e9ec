package child

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// dieWithParent has the kernel kill the process when Referee dies, even where no guard could be started.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// procFile returns a file of /proc. It is empty if the process has ended.
func procFile(path ...string) string {
	content, _ := os.ReadFile(filepath.Join(path...))
	return string(content)
}

// withDescendants lists a process and all below it. It reports false if the kernel does not tell.
func withDescendants(pid int) (all []int, ok bool) {
	all = []int{pid}
	for i := 0; i < len(all); i++ {
		lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", all[i])) // the pattern is valid
		ok = ok || lists != nil
		for _, list := range lists {
			for word := range strings.FieldsSeq(procFile(list)) {
				child, _ := strconv.Atoi(word) // the kernel writes numbers here
				all = append(all, child)
			}
		}
	}
	return all, ok
}

func filesOf(pid int) (used, written []string, ok bool) {
	members, ok := withDescendants(pid)
	for _, member := range members {
		folder := fmt.Sprint("/proc/", member)
		used = append(used, filepath.Join(folder, "exe"))
		used = append(used, argumentsAsPaths(folder)...)
		used = append(used, ownLibraries(folder)...)
		descriptors, _ := filepath.Glob(folder + "/fd/*")
		for _, descriptor := range descriptors {
			path, _ := os.Readlink(descriptor)
			// The link's own permissions say how the file was opened.
			if link, err := os.Lstat(descriptor); err == nil && link.Mode()&0o200 != 0 {
				written = append(written, path)
			} else {
				used = append(used, path)
			}
		}
	}
	return used, written, ok
}

// argumentsAsPaths returns the files that a process's arguments would name, such as an interpreter's script.
func argumentsAsPaths(folder string) (paths []string) {
	dir, _ := os.Readlink(filepath.Join(folder, "cwd"))
	for _, argument := range strings.Split(procFile(folder, "cmdline"), "\x00")[1:] {
		if !filepath.IsAbs(argument) {
			argument = filepath.Join(dir, argument)
		}
		paths = append(paths, argument)
	}
	return paths
}

// ownLibraries returns the code that a process has loaded, apart from the system's libraries.
func ownLibraries(folder string) (paths []string) {
	for line := range strings.Lines(procFile(folder, "maps")) {
		at := strings.IndexByte(line, '/')
		if at < 0 || !strings.Contains(line[:at], " r-xp ") {
			continue
		}
		if path := strings.TrimSpace(line[at:]); !strings.HasPrefix(strings.TrimPrefix(path, "/usr"), "/lib") {
			paths = append(paths, path)
		}
	}
	return paths
}
