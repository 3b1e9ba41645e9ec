package probe

import "slices"

// without returns the list with each stretch of each size cut out in turn.
func without[T any](list []T, sizes ...int) (shorter [][]T) {
	for _, size := range sizes {
		for at := len(list) - size; at >= 0 && size > 0; at-- {
			shorter = append(shorter, slices.Delete(slices.Clone(list), at, at+size))
		}
	}
	return shorter
}

// words returns every string of up to so many letters, the shortest first.
func words(letters string, longest int) []string {
	all := []string{""}
	for i := 0; len(all[i]) < longest; i++ {
		for _, letter := range letters {
			all = append(all, all[i]+string(letter))
		}
	}
	return all
}

// withoutOneEach returns the moves of a game with one of each side's taken out, in every way
// that leaves a gap between the two. The rest keep their sides and their order.
func withoutOneEach(moves []string) (shorter [][]string) {
	for i := range moves {
		for j := i + 3; j < len(moves); j += 2 {
			shorter = append(shorter, withoutBoth(moves, i, j))
		}
	}
	return shorter
}

// withoutBoth takes out the moves i and j, which are of different sides.
func withoutBoth(moves []string, i, j int) []string {
	i, j = min(i, j), max(i, j)
	shorter := slices.Clone(moves)
	for k := i; k+2 < j; k += 2 { // the moves of i's side close up
		shorter[k] = shorter[k+2]
	}
	return slices.Delete(shorter, j-1, j+1)
}
