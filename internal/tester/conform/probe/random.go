package probe

import "math/rand/v2"

type random struct{ *rand.Rand }

func seeded(seed uint64) random { return random{rand.New(rand.NewPCG(seed, 0))} }

func (rng random) percent(chance int) bool { return rng.IntN(100) < chance }

// between includes both ends.
func (rng random) between(low, high int) int { return low + rng.IntN(high-low+1) }

func (rng random) letter(of string) byte { return of[rng.IntN(len(of))] }

func pick[T any](rng random, of ...T) T { return of[rng.IntN(len(of))] }

// weighted picks an item in proportion to its weight, or the zero value if none has any.
func weighted[T any](rng random, items []T, weight func(T) int) (picked T) {
	total := 0
	for _, item := range items {
		w := weight(item)
		total += w
		if w > 0 && rng.IntN(total) < w {
			picked = item
		}
	}
	return picked
}
