//go:build !purego

package text

import "golang.org/x/sys/cpu"

func countLines(b []byte) int {
	const step = 32
	if len(b) <= step || !cpu.X86.HasAVX2 {
		return countLinesPortably(b)
	}
	size := (len(b) - 1) / step * step
	return countLinesWithAVX2(b, size) + countLinesPortably(b[size:])
}

// countLinesWithAVX2 counts in so many bytes, a multiple of 32. It also looks at the byte after them.
//
//go:noescape
func countLinesWithAVX2(b []byte, size int) (lines int)
