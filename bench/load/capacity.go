package main

import (
	"fmt"
	"runtime"
	"syscall"
	"time"
)

const (
	tolerable = 100 * time.Millisecond
	// step is how finely the capacity is found.
	step = 1000
)

// findCapacity tries the most viewers first, and then halves the range that is left.
func findCapacity(p plan, referee string, most int) error {
	var files syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &files); err != nil {
		return err
	}
	if needed := uint64(most + p.matches + p.boards + 100); needed > files.Cur {
		return fmt.Errorf("%d viewers need %d open files, and the limit is %d", most, needed, files.Cur)
	}
	carried, tooMany := 0, most/step+1
	for steps := most / step; steps > carried; steps = (carried + tooMany) / 2 {
		p.viewers = steps * step
		var tail time.Duration
		err := withServer(p, referee, func(s *server) (err error) {
			tail, err = fillHall(s, p)
			return err
		})
		if err != nil {
			return err
		}
		if tail < tolerable {
			carried = steps
		} else {
			tooMany = steps
		}
		fmt.Println()
		runtime.GC()
	}
	fmt.Printf("capacity:           %d viewers, of at most %d tried, with the 99th percentile under %s\n", carried*step,
		most/step*step, tolerable)
	return nil
}
