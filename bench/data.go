package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// A gameSet writes a file of at least so many megabytes of its games, and returns the file and its size.
type gameSet struct {
	name  string
	write func(atLeastMB float64) (path string, megabytes float64, err error)
}

// gameSets has the real games first.
func (b *bench) gameSets() []gameSet {
	return []gameSet{
		{"otb", func(size float64) (string, float64, error) { return b.games("otb", size) }},
		{"lichess", func(size float64) (string, float64, error) { return b.games("lichess", size) }},
		{"random", func(size float64) (string, float64, error) { return b.randomGames(false, size) }},
		{"random clocked", func(size float64) (string, float64, error) { return b.randomGames(true, size) }},
	}
}

// games joins the PGN files of a corpus folder, over and over, into a scratch
// file of at least the given size. It returns the file and its size.
func (b *bench) games(folder string, atLeastMB float64) (path string, megabytes float64, err error) {
	sources, _ := filepath.Glob(filepath.Join(b.corpus, "chess", folder, "*.pgn"))
	if len(sources) == 0 {
		return "", 0, fmt.Errorf("the corpus has no chess/%s", folder)
	}
	path = filepath.Join(b.scratch, fmt.Sprintf("%s-%g.pgn", folder, atLeastMB))
	file, err := os.Create(path)
	if err != nil {
		return "", 0, err
	}
	for megabytes < atLeastMB && err == nil {
		for i := 0; i < len(sources) && err == nil; i++ {
			var written int64
			written, err = appendFile(file, sources[i])
			megabytes += float64(written) / 1e6
		}
	}
	return path, megabytes, errors.Join(err, file.Sync(), file.Close())
}

// appendFile streams, since a child's peak memory is counted from this process's.
func appendFile(to io.Writer, path string) (int64, error) {
	from, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	written, err := io.Copy(to, from)
	if err == nil {
		_, err = io.WriteString(to, "\n\n")
	}
	return written, errors.Join(err, from.Close())
}
