package arbiter

import (
	"context"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/record"
)

// scripts are the extensions of an argument that is the engine itself, run by an interpreter.
var scripts = []string{".py", ".js", ".mjs", ".ts", ".jar", ".dll", ".sh", ".rb", ".pl", ".lua"}

// identity is the same for two matches if the games of one can count in the other. It has the
// contents of the engines and the book, so that a rebuilt engine does not inherit the old one's
// results. It leaves out the rounds, so that a match can be made longer.
//
// Saved matches resume by it: what it reads, and how, must stay as it is.
func (c *Config) identity() string {
	hash := sha256.New()
	add := func(values ...any) { fmt.Fprintln(hash, values...) }
	s, b, a := c.Schedule, c.Book, c.Adjudication
	add(c.Game, c.Rules, c.Event, s.Games, s.Repeat, s.Gauntlet, s.NoSwap, checksum(b.File), b.Start, b.Plies, b.Random, b.Seeded, b.Seed)
	add(a.DrawAfter, a.DrawMoves, a.DrawScore, a.ResignMoves, a.ResignScore, a.TwoSided, a.MaxMoves)
	for _, p := range c.Players {
		add(p.Name, checksum(p.Command[0]), p.Command[1:], p.Options, p.Time, p.Nodes, p.Depth)
		for _, argument := range p.Command[1:] {
			if slices.Contains(scripts, filepath.Ext(argument)) {
				add(checksum(argument), checksum(filepath.Join(p.Dir, argument)))
			}
		}
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

// checksum is 0 for what is not a file that can be read.
func checksum(path string) uint32 {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return 0
	}
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	hash := crc32.NewIEEE()
	_, _ = io.Copy(hash, file) // whoever uses the file meets the same error
	return hash.Sum32()
}

// resume counts the games of this match that its file has, and takes up their seed.
func (m *Match) resume(ctx context.Context) error {
	if m.journal.size == 0 {
		return nil
	}
	return readRecords(ctx, pipeline.Find([]string{m.File}, nil), record.Record{}, 0, func(result *read.Result) error {
		record, invalid := recordOf(result)
		if invalid != nil || record.Tags.Get(tagMatch) != m.id {
			return nil //nolint:nilerr // the file may hold other games, which are not this match's to judge
		}
		if seed, err := strconv.ParseUint(record.Tags.Get(tagSeed), 10, 64); err == nil {
			m.Book.Seed = seed
		}
		number, _ := strconv.Atoi(record.Tags.Get(tagNumber))
		if number >= 1 && number <= m.Total && !m.saved[number] && count(m.Table, record) == nil {
			m.saved[number] = true
			m.Played++
		}
		return nil
	})
}
