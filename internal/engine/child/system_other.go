//go:build !linux

package child

import (
	"errors"
	"os"
)

// A pipe is Referee's end of a pipe to or from a program.
type pipe struct{ *os.File }

func (*pipe) expectSearch(bool) {}

func outputPipe() (reader, writer *os.File, err error) { return os.Pipe() }

func newPipe(file *os.File, _ bool) *pipe { return &pipe{File: file} }

func filesOf(int) (used, written []string, ok bool) { return nil, nil, false }

// Processors lists the processors that a program can be bound to, which here are none.
func Processors() ([]int, error) { return nil, errors.New("it is supported only on Linux") }

func onProcessors(_ []int, start func() error) error { return start() }
