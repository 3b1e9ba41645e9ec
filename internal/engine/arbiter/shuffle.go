package arbiter

import "gonum.org/v1/gonum/mathext/prng"

// places returns where in a book of some size each of the wanted openings lies, in the order of play. It returns
// no more than the book has. The order is fastchess's, so that workers of both kinds can share one test:
// the book is shuffled first, and is then read from Start, round to its beginning if need be.
func (b Book) places(size, wanted int) []int {
	first, wanted := (b.Start-1)%size, min(wanted, size)
	places := make([]int, wanted)
	for i := range places {
		places[i] = (first + i) % size
	}
	if !b.Random {
		return places
	}
	order := make([]uint32, size)
	for i := range order {
		order[i] = uint32(i)
	}
	random := prng.NewMT19937_64()
	random.Seed(b.Seed)
	for i := range min(first+wanted, size-1) { // later swaps cannot change the places that are wanted
		j := i + int(random.Uint64()%uint64(size-i))
		order[i], order[j] = order[j], order[i]
	}
	for i, place := range places {
		places[i] = int(order[place])
	}
	return places
}
