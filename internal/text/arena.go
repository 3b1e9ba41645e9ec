package text

import "strings"

// An Arena makes many short strings with few allocations. The zero Arena is ready.
type Arena struct{ block strings.Builder }

const arenaBlock = 4 << 10

// String returns b as clean text, as the function [String] does.
func (a *Arena) String(b []byte) string {
	if len(b) > arenaBlock/8 || !isClean(b) {
		return String(b)
	}
	if a.block.Cap()-a.block.Len() < len(b) {
		a.block.Reset()
		a.block.Grow(arenaBlock)
	}
	a.block.Write(b)
	return a.block.String()[a.block.Len()-len(b):]
}
