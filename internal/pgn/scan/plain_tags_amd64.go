//go:build !purego

package scan

// findTags is findTagsPortably with SSE2, which every amd64 processor has.
//
//go:noescape
func findTags(text []byte, at int, tags []PlainTag) (count int)
