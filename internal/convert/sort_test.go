package convert

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/referee/referee/internal/write"
)

func TestEntriesAreSortedStablyHoweverManyRunsTheyTake(t *testing.T) {
	defer func(size int) { runSize = size }(runSize)
	for _, runSize = range []int{1 << 20, 4 << 10, 100} {
		random := rand.New(rand.NewPCG(1, 2))
		var got, want []entry
		s := &sorter{converter: &Converter{Options: Options{Into: t.TempDir()}}, next: func(e *entry) error {
			got = append(got, entry{Encoded: write.Encoded{Record: e.Record}, sortKey: bytes.Clone(e.sortKey)})
			return nil
		}}
		for i := range 1000 {
			key := appendOrderedNumber(nil, float64(random.IntN(20)-10))
			want = append(want, entry{Encoded: write.Encoded{Record: i}, sortKey: key})
			if err := s.add(&want[i]); err != nil {
				t.Fatal(err)
			}
		}
		err := s.finish(t.Context())
		s.close()
		slices.SortStableFunc(want, func(a, b entry) int { return bytes.Compare(a.sortKey, b.sortKey) })
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("runs of %d bytes give another order (%v)", runSize, err)
		}
	}
}

func TestKeysCompareAsTheirValues(t *testing.T) {
	var keys [][]byte
	for _, number := range []float64{-1e9, -2.5, -1, 0, 0.5, 2, 1e9} {
		keys = append(keys, appendOrderedNumber([]byte{1}, number))
	}
	for _, text := range []string{
		"2", "10", "2019", "2019-05", "2019-05-03", "2019-11", "Anand", "anand, V", "Ånd", "Bok",
	} {
		keys = append(keys, appendOrderedText([]byte{2}, text))
	}
	for i := 1; i < len(keys); i++ {
		if bytes.Compare(keys[i-1], keys[i]) >= 0 || bytes.HasPrefix(keys[i], keys[i-1]) {
			t.Errorf("key %d does not follow the one before", i)
		}
	}
}
