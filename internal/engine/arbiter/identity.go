package arbiter

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"hash"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/referee/referee/internal/engine"
)

// An identity is the same for two matches only if the games of one can count in the other. It covers the
// settings that affect play, the book, and the files that make up each engine, so that a rebuilt engine
// does not inherit the old one's results. It leaves out the rounds, so that a match can be made longer.
//
// Saved matches resume by it: what it covers, and in what order, must stay as it is.
type identity struct {
	hash hash.Hash
	// released is the id that release 6d791ca gave the same match. Games with that id are refused, not resumed.
	released string
	// summed has the files that have been read. Two players often share some.
	summed []summedFile
	// quick uses a file's size and time in place of its checksum. That is enough for a worker, which never resumes.
	quick bool
}

type summedFile struct {
	info os.FileInfo
	sum  uint32
}

func (id *identity) add(values ...any) { fmt.Fprintln(id.hash, values...) }

func (id *identity) String() string { return fmt.Sprintf("%.6x", id.hash.Sum(nil)) }

// The extensions of the files that are part of an engine although they are text.
var (
	scripts  = []string{".py", ".js", ".mjs", ".ts", ".jar", ".dll", ".sh", ".rb", ".pl", ".lua"}
	settings = []string{".json", ".toml", ".yaml", ".yml", ".ini", ".cfg", ".conf"}
)

// newIdentity covers the settings. Each engine is added once it runs.
func (c *Config) newIdentity() *identity {
	id := &identity{hash: sha256.New(), quick: c.Worker}
	s, b, a := c.Schedule, c.Book, c.Adjudication
	id.add(c.Game, c.Rules, c.Event, s.Games, s.Repeat, s.Gauntlet, s.NoSwap,
		id.checksum(b.File), b.Start, b.Plies, b.Random, b.Seeded, b.Seed)
	id.add(a.DrawAfter, a.DrawMoves, a.DrawScore, a.ResignMoves, a.ResignScore, a.TwoSided, a.MaxMoves)
	for _, p := range c.Players {
		id.add(p.Name, id.checksum(p.Command[0]), p.Command[1:], p.Options, p.Time, p.Nodes, p.Depth)
		for _, argument := range p.Command[1:] {
			if slices.Contains(scripts, filepath.Ext(argument)) {
				id.add(id.checksum(argument), id.checksum(filepath.Join(p.Dir, argument)))
			}
		}
	}
	id.released = id.String()

	id.add(s.Seeds, s.Reverse, c.Worker, c.Earlier.Games, c.Earlier.Pairs)
	for _, p := range c.Players {
		id.add(p.Time.Margin, id.checksum(p.Book), p.BookDepth)
	}
	return id
}

// addEngine covers a running engine's name, options and files. Some systems do not list a process's files. If
// the engine is a script there, addEngine makes the identity random, so that nothing resumes, and reports false.
func (id *identity) addEngine(s *seat) bool {
	paths, written, listed := s.process.Files()
	if !listed && isScript(s.Command[0]) {
		id.add(rand.Text())
		return false
	}
	named := slices.Clone(s.Command)
	if uci, ok := s.engine.(*engine.UCI); ok {
		id.add(uci.Name)
		for _, option := range uci.Declared {
			id.add(option.Name, option.Default)
			if option.Type == "string" {
				named = append(named, uci.Value(option.Name)) // which may be a network
			}
		}
	}
	for _, name := range named {
		if filepath.IsAbs(name) {
			paths = append(paths, name)
		} else {
			paths = append(paths, filepath.Join(s.Dir, name), filepath.Join(filepath.Dir(s.Command[0]), name))
		}
	}
	var sums []uint32
	for _, path := range withModules(paths) {
		isThis := func(other string) bool { return isSameFile(path, other) }
		if isPartOfEngine(path) && !slices.ContainsFunc(written, isThis) {
			sums = append(sums, id.checksum(path))
		}
	}
	slices.Sort(sums)
	id.add(slices.Compact(sums))
	return true
}

// withModules adds the files beside a script that have its extension, since it may have imported and closed them.
func withModules(paths []string) []string {
	all := slices.Clone(paths)
	for _, path := range paths {
		extension := filepath.Ext(path)
		if !slices.Contains(scripts, extension) || extension == ".sh" || regularFile(path) == nil {
			continue
		}
		entries, _ := os.ReadDir(filepath.Dir(path)) // what cannot be listed is passed over
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) == extension {
				all = append(all, filepath.Join(filepath.Dir(path), entry.Name()))
			}
		}
	}
	return all
}

// isPartOfEngine is true of programs, scripts, settings and binary data.
// Other text is left out, since a log would make each run a new match.
func isPartOfEngine(path string) bool {
	info, extension := regularFile(path), filepath.Ext(path)
	if info == nil {
		return false
	}
	isCode := info.Mode()&0o100 != 0 || slices.Contains(scripts, extension)
	return isCode || slices.Contains(settings, extension) || bytes.IndexByte(headOf(path), 0) >= 0
}

func isScript(program string) bool {
	extension := filepath.Ext(program)
	return extension == ".bat" || extension == ".cmd" || bytes.HasPrefix(headOf(program), []byte("#!"))
}

// regularFile returns nil for anything else, and for what does not exist.
func regularFile(path string) os.FileInfo {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		return info
	}
	return nil
}

func isSameFile(a, b string) bool { return os.SameFile(regularFile(a), regularFile(b)) }

// headOf returns the first bytes of a file, or none if it cannot be read.
func headOf(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 4<<10))
	return head
}

// checksum is 0 for what is not a file that can be read.
func (id *identity) checksum(path string) uint32 {
	info := regularFile(path)
	if info == nil {
		return 0
	}
	if id.quick {
		return uint32(info.Size() ^ info.ModTime().Unix())
	}
	for _, known := range id.summed {
		if os.SameFile(known.info, info) {
			return known.sum
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	_, _ = io.Copy(sum, file) // whoever uses the file meets the same error
	id.summed = append(id.summed, summedFile{info, sum.Sum32()})
	return sum.Sum32()
}
