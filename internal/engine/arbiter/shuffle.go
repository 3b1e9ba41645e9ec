package arbiter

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
	random := newTwister(b.Seed)
	for i := range min(first+wanted, size-1) { // later swaps cannot change the places that are wanted
		j := i + int(random.next()%uint64(size-i))
		order[i], order[j] = order[j], order[i]
	}
	for i, place := range places {
		places[i] = int(order[place])
	}
	return places
}

// A twister is the 64-bit Mersenne Twister, which C++ calls std::mt19937_64.
type twister struct {
	state [312]uint64
	index int
}

func newTwister(seed uint64) *twister {
	t := &twister{}
	t.state[0] = seed
	for i := 1; i < len(t.state); i++ {
		last := t.state[i-1]
		t.state[i] = 6364136223846793005*(last^last>>62) + uint64(i)
	}
	return t
}

func (t *twister) next() uint64 {
	const size, shift, lowerBits = len(t.state), 156, 1<<31 - 1
	i := t.index
	t.index = (i + 1) % size
	joined := t.state[i]&^lowerBits | t.state[t.index]&lowerBits
	x := t.state[(i+shift)%size] ^ joined>>1 ^ (joined&1)*0xB5026F5AA96619E9
	t.state[i] = x

	x ^= x >> 29 & 0x5555555555555555
	x ^= x << 17 & 0x71D67FFFEDA60000
	x ^= x << 37 & 0xFFF7EEE000000000
	return x ^ x>>43
}
