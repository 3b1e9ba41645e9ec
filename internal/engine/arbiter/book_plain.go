package arbiter

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"os"
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/record"
)

// A plainBook is an uncompressed file of EPD or PGN. Such a book may have millions of openings, and a match
// plays only a few. So the openings are counted by their first lines, and only those in use are parsed.
type plainBook struct {
	path  string
	isPGN bool
}

// errNotPlain means that a book must be read record by record.
var errNotPlain = errors.New("the book's openings cannot be counted by their lines")

var (
	startsWithFEN = lazy.Regexp(`^\x{feff}?\s*([\w~]+/){7}\S+ [wb] [^\r\n]*\r?\n`)
	startsWithTag = lazy.Regexp(`^\[\w+ "[^\r\n]*\r?\n`)
)

// eachLine passes on each line with its number, and with the place in the book of the opening
// that it belongs to. It returns the number of openings.
func (b plainBook) eachLine(take func(place, number int, line []byte)) (count int, err error) {
	file, err := os.Open(b.path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(make([]byte, 256<<10), 0)
	inTags := false
	for number := 1; lines.Scan(); number++ {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 {
			isTag := line[0] == '[' && bytes.HasSuffix(line, []byte(`"]`))
			if b.isPGN && isTag && !inTags || !b.isPGN && line[0] != '#' {
				count++
			}
			inTags = isTag
		}
		take(max(count-1, 0), number, lines.Bytes())
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return 0, errNotPlain
	}
	return count, lines.Err()
}

// An origin is the place of a line's opening in a book, and that line's number.
type origin struct{ place, number int }

// excerpt copies the lines of the wanted openings and of the first leastChecked, and says where each line came from.
func (b plainBook) excerpt(size int, places []int) (lines string, origins []origin, err error) {
	isWanted := make([]bool, size)
	for _, place := range places {
		isWanted[place] = true
	}
	var copied strings.Builder
	_, err = b.eachLine(func(place, number int, line []byte) {
		if place < size && (place < leastChecked || isWanted[place]) {
			origins = append(origins, origin{place, number})
			copied.Write(line)
			copied.WriteByte('\n')
		}
	})
	return copied.String(), origins, err
}

// readPlainBook returns the wanted openings, or errNotPlain.
func (c *Config) readPlainBook(ctx context.Context, wanted int) ([]opening, error) {
	if regularFile(c.Book.File) == nil { // a pipe can be read only once
		return nil, errNotPlain
	}
	head := headOf(c.Book.File)
	book := plainBook{path: c.Book.File, isPGN: startsWithTag().Match(head)}
	if !book.isPGN && !startsWithFEN().Match(head) {
		return nil, errNotPlain
	}
	size, err := book.eachLine(func(int, int, []byte) {})
	if err != nil {
		return nil, err
	}
	places, err := c.placesIn(size, wanted)
	if err != nil {
		return nil, errNotPlain // the count may be wrong, and the other way of reading will tell
	}
	lines, origins, err := book.excerpt(size, places)
	if err != nil {
		return nil, err
	}

	found := map[int]opening{}
	sources := []files.Source{files.Stream(book.path, strings.NewReader(lines))}
	take := func(result *read.Result, game *record.Record) (err error) {
		if result.Line > len(origins) || found[origins[result.Line-1].place].line != 0 {
			return errNotPlain
		}
		from := origins[result.Line-1]
		found[from.place], err = c.openingOf(result, game, c.Book.File, from.number)
		return err
	}
	err = readRecords(ctx, sources, c.defaults(), keepMoves, take)
	openings := make([]opening, len(places))
	for i, place := range places {
		if openings[i] = found[place]; openings[i].line == 0 && err == nil {
			err = errNotPlain
		}
	}
	return openings, err
}
