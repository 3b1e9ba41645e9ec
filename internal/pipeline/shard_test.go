package pipeline

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/referee/referee/internal/read/files"
)

var announcementStart = []byte("\x50\x2a\x4d\x18\x04\x00\x00\x00")

// pzstd packs data as that program does, in frames of so many bytes.
func pzstd(data []byte, size int) (packed []byte) {
	for chunk := range slices.Chunk(data, size) {
		frame := zstd.EncodeTo(nil, chunk)
		packed = append(binary.LittleEndian.AppendUint32(append(packed, announcementStart...), uint32(len(frame))), frame...)
	}
	return packed
}

func numberedGames(count int) (pgn, lines []byte, ids []string) {
	for i := range count {
		ids = append(ids, fmt.Sprint(i))
		comment := []string{"", "{ quoting 1-0\n\n[Event \"other\"] }", "{" + strings.Repeat("long ", 300) + "}"}[i%3]
		pgn = fmt.Appendf(pgn, "[Event \"?\"]\r\n[GameId \"%d\"]\r\n\r\n1. e4 %s e5 *\r\n\r\n", i, comment)
		lines = fmt.Appendf(lines, "{\"id\":\"%d\",\"game\":\"tennis\",\"play\":\"AB\"}\n", i)
	}
	return pgn, lines, ids
}

func readIDs(t *testing.T, name string, data []byte, shards ...files.Shard) (ids, failures []string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	var l ledger
	for _, shard := range shards {
		if _, err := Run(t.Context(), files.Find([]string{path}, nil), Options{Jobs: 3, Shard: shard}, &l); err != nil {
			t.Fatal(err)
		}
	}
	for _, verdict := range l.verdicts {
		if !verdict.Valid {
			t.Errorf("%s: %+v", name, verdict)
		}
		ids = append(ids, verdict.ID)
	}
	return ids, l.failures
}

func TestShardsHoldEachRecordOnce(t *testing.T) {
	pgn, lines, want := numberedGames(40)
	for name, data := range map[string][]byte{"a.pgn": pgn, "a.jsonl": lines, "a.pgn.zst": pzstd(pgn, 997), "a.jsonl.zst": pzstd(lines, 64)} {
		for _, count := range []int{1, 2, 7, 90} {
			var shards []files.Shard
			for number := 1; number <= count; number++ {
				shards = append(shards, files.Shard{Number: number, Count: count})
			}
			if got, failures := readIDs(t, name, data, shards...); !slices.Equal(got, want) || failures != nil {
				t.Errorf("%s in %d shards: got %v, %q", name, count, got, failures)
			}
		}
	}
}

func TestWhatCannotBeShardedIsRefused(t *testing.T) {
	pgn, _, _ := numberedGames(400)
	for name, data := range map[string][]byte{"one-frame.pgn.zst": zstd.EncodeTo(nil, pgn), "table.csv": []byte("game,play\nchess,e4\n")} {
		if ids, failures := readIDs(t, name, data, files.Shard{Number: 1, Count: 2}); ids != nil || len(failures) != 1 || !strings.Contains(failures[0], "cannot be sharded") {
			t.Errorf("%s: got %v, %q", name, ids, failures)
		}
	}
}

func TestFramesAreReadInOrderUpToAnyDamage(t *testing.T) {
	_, lines, want := numberedGames(3000)
	packed := pzstd(lines[:60_000], 5000)
	whole := append(bytes.Clone(packed), zstd.EncodeTo(nil, lines[60_000:])...)
	if got, failures := readIDs(t, "a.jsonl.zst", whole, files.Shard{}); !slices.Equal(got, want) || failures != nil {
		t.Errorf("got %d records, %q", len(got), failures)
	}
	damaged := bytes.Clone(packed)
	damaged[len(damaged)-20]++
	for cause, data := range map[string][]byte{"truncated": packed[:len(packed)-9], "damaged": damaged} {
		got, failures := readIDs(t, "a.jsonl.zst", data, files.Shard{})
		if len(got) < 1000 || !slices.Equal(got, want[:len(got)]) || len(failures) != 1 || !strings.Contains(failures[0], cause) {
			t.Errorf("%s: got %d records, %q", cause, len(got), failures)
		}
	}
}

func TestASkippableFrameNeedNotAnnounceTheNext(t *testing.T) {
	_, lines, want := numberedGames(300)
	for _, size := range []uint32{0, 7, 5000, 1<<32 - 1} {
		data := binary.LittleEndian.AppendUint32(append(pzstd(lines[:2000], 500), announcementStart...), size)
		data = append(zstd.EncodeTo(data, lines[2000:3000]), pzstd(lines[3000:], 500)...)
		if got, failures := readIDs(t, "a.jsonl.zst", data, files.Shard{}); !slices.Equal(got, want) || failures != nil {
			t.Errorf("after a size of %d: got %d records, %q", size, len(got), failures)
		}
	}
}

var plainShard = regexp.MustCompile(`^\+?0*([1-9]\d*)/\+?0*([1-9]\d*)$`)

// FuzzShard holds that a shard is one of its parts, and the one that was written.
func FuzzShard(f *testing.F) {
	for _, written := range []string{"2/8", "01/1000000", "0/8", "9/8", "1/2/3", "1/99999999999999999999"} {
		f.Add(written)
	}
	f.Fuzz(func(t *testing.T, written string) {
		var shard files.Shard
		if shard.Set(written) != nil {
			return
		}
		if shard.Number > shard.Count || shard.String() != plainShard.ReplaceAllString(written, "$1/$2") || !plainShard.MatchString(written) {
			t.Fatalf("%q is read as %s", written, &shard)
		}
	})
}
