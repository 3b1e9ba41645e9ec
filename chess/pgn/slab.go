package pgn

import "slices"

// A slab hands out small slices of one allocation, since a game has hundreds.
// Emptying it lets the memory be used again.
type slab[T any] []T

// keep returns a copy of the items, with no room to grow into its neighbours.
func (s *slab[T]) keep(items ...T) []T {
	if len(items) == 0 {
		return nil
	}
	if cap(*s)-len(*s) < len(items) {
		*s = make([]T, 0, max(len(items), 2*cap(*s)))
	}
	if len(items) == 1 {
		*s = append(*s, items[0]) // which spares a call to copy
	} else {
		*s = append(*s, items...)
	}
	return slices.Clip((*s)[len(*s)-len(items):])
}
