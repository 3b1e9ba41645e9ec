//go:build !linux

package child

import (
	"io"
	"os"
)

func outputPipe() (io.ReadCloser, *os.File, error) { return os.Pipe() }
