//go:build !purego

package scan

import "golang.org/x/sys/cpu"

var hasWideVectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// beginRun does as much of readRun's work as vectors can, and leaves it NAGs and the last few tokens.
func beginRun(text []byte, at int, numbers *runNumbers, memo *memo, run *run) (end, length int) {
	if !hasWideVectors {
		return at, 0
	}
	return readChunks(text, at, numbers, memo, run)
}

//go:noescape
func readChunks(text []byte, at int, numbers *runNumbers, memo *memo, run *run) (end, length int)

// findTags is its portable twin with SSE2, which every amd64 processor has.
//
//go:noescape
func findTags(text []byte, at int, tags []PlainTag) (count int)
