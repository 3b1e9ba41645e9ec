//go:build !linux

package child

import (
	"errors"
	"io"
	"os"
)

func outputPipe() (io.ReadCloser, *os.File, error) { return os.Pipe() }

func filesOf(int) (used, written []string, ok bool) { return nil, nil, false }

// Processors lists the processors that a program can be bound to, which here are none.
func Processors() ([]int, error) { return nil, errors.New("it is supported only on Linux") }

func onProcessors(_ []int, start func() error) error { return start() }
