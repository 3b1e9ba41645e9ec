//go:build !amd64 || purego

package text

func countLines(b []byte) int { return countLinesPortably(b) }
