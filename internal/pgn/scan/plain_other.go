//go:build !amd64 || purego

package scan

func beginRun(_ []byte, at int, _ *runNumbers, _ *memo, _ *run) (end, length int) { return at, 0 }

func findTags(text []byte, at int, tags []PlainTag) (count int) {
	return findTagsPortably(text, at, tags)
}
