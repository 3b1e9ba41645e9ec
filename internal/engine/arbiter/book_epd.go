package arbiter

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/record"
)

var startsWithFEN = regexp.MustCompile(`^\x{feff}?\s*([\w~]+/){7}\S+ [wb] [^\r\n]*\r?\n`)

// isPositionList reports whether a book is a plain file with a position on each line.
// Such books run to millions of lines, so their openings are counted without being read.
func isPositionList(path string) bool {
	return regularFile(path) != nil && startsWithFEN.Match(headOf(path))
}

// eachPosition passes on the lines that are neither blank nor comments, with their numbers, and counts them.
func eachPosition(path string, take func(place, number int, line []byte)) (count int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	lines, number := bufio.NewScanner(file), 1
	lines.Buffer(make([]byte, 256<<10), 0)
	for ; lines.Scan(); number++ {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 && line[0] != '#' {
			take(count, number, line)
			count++
		}
	}
	if err := lines.Err(); err != nil {
		return 0, fmt.Errorf("%s:%d: %w", path, number, err)
	}
	return count, nil
}

// readPositions returns the wanted openings of a list of positions. It checks those, and the first leastChecked.
func (c *Config) readPositions(ctx context.Context, wanted int) ([]opening, error) {
	size, err := eachPosition(c.Book.File, func(int, int, []byte) {})
	if err != nil {
		return nil, err
	}
	places, err := c.placesIn(size, wanted)
	if err != nil {
		return nil, err
	}
	isWanted := make([]bool, size)
	for _, place := range places {
		isWanted[place] = true
	}

	// The lines to be read are copied out, and each is traced back to its place and its number in the book.
	type origin struct{ place, number int }
	var origins []origin
	var copied strings.Builder
	_, err = eachPosition(c.Book.File, func(place, number int, line []byte) {
		if place < size && (place < leastChecked || isWanted[place]) {
			origins = append(origins, origin{place, number})
			copied.Write(line)
			copied.WriteByte('\n')
		}
	})
	if err != nil {
		return nil, err
	}
	found := map[int]opening{}
	sources := []files.Source{files.Stream("book.epd", strings.NewReader(copied.String()))}
	err = readRecords(ctx, sources, c.defaults(), keepMoves, func(result *read.Result, game *record.Record) (err error) {
		from := origins[result.Line-1]
		found[from.place], err = c.openingOf(result, game, c.Book.File, from.number)
		return err
	})
	if err != nil {
		return nil, err
	}
	openings := make([]opening, len(places))
	for i, place := range places {
		if openings[i] = found[place]; openings[i].line == 0 {
			return nil, fmt.Errorf("%s: its opening number %d is not a position", c.Book.File, place+1)
		}
	}
	return openings, nil
}
