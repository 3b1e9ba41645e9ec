package bulk

import (
	"regexp"
	"testing"
)

var plainShard = regexp.MustCompile(`^\+?0*([1-9]\d*)/\+?0*([1-9]\d*)$`)

// FuzzShard holds that a shard is one of its parts, and the one that was written.
func FuzzShard(f *testing.F) {
	for _, written := range []string{"2/8", "01/1000000", "0/8", "9/8", "1/2/3", "1/99999999999999999999"} {
		f.Add(written)
	}
	f.Fuzz(func(t *testing.T, written string) {
		var shard Shard
		if shard.Set(written) != nil {
			return
		}
		if shard.number > shard.count || shard.String() != plainShard.ReplaceAllString(written, "$1/$2") || !plainShard.MatchString(written) {
			t.Fatalf("%q is read as %s", written, &shard)
		}
	})
}
