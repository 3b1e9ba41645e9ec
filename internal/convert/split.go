package convert

import (
	"bufio"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/referee/referee/internal/read"
)

// The limits of a split: how many files, and how many bytes may wait in memory for all of them.
const (
	maxParts   = 100_000
	maxPending = 32 << 20
)

// parts are the files of a split.
type parts struct {
	converter *Converter
	allow     func(path string) error
	// reserved has the paths of the other outputs, and names those of the parts in lower case.
	reserved map[string]string
	names    map[string]bool
	byValue  map[string]*output
	// pending counts the bytes since all files were last flushed.
	pending int
}

func (p *parts) write(record read.Encoded, value string) (err error) {
	if size := p.converter.Split; size > 0 {
		value = fmt.Sprintf("%04d", (p.converter.Written-1)/size+1)
	}
	part := p.byValue[value]
	if part == nil {
		part, err = p.open(value, record.Source)
		if err != nil {
			return err
		}
	}
	err = part.write(record)
	p.pending += len(record.Text)
	if p.pending > maxPending {
		for _, part := range p.byValue {
			err = cmp.Or(err, part.file.flush())
			part.file.pending = nil
		}
		p.pending = 0
	}
	return err
}

func (p *parts) open(value, source string) (*output, error) {
	c := p.converter
	if len(p.byValue) == maxParts {
		return nil, fmt.Errorf("a split makes at most %d files", maxParts)
	}
	extension := "." + string(c.To)
	if c.To == "" {
		extension = cmp.Or(read.File{Name: source}.Extension(), ".txt")
	}
	name := fileName(value) + extension
	for n := 2; p.names[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s~%d%s", fileName(value), n, extension)
	}
	path := filepath.Join(c.Into, name)
	if place, _ := filepath.Abs(path); p.reserved[place] != "" {
		return nil, fmt.Errorf("%s is both a part of the split and the file of %s", path, p.reserved[place])
	}
	if err := p.allow(path); err != nil {
		return nil, err
	}
	f, err := newFile(path)
	if err != nil {
		return nil, err
	}
	part := &output{file: f}
	if c.To == Parquet {
		part.writer = spool{gob.NewEncoder(f)}
	} else {
		part.writer = c.newWriter(f)
	}
	p.names[strings.ToLower(name)], p.byValue[strings.Clone(value)] = true, part
	return part, nil
}

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)($|[. ])`)

// fileName makes a name of a value that is safe on any system and in any shell's quotes, and is never a path.
func fileName(value string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || strings.ContainsRune(" -+.,", r) {
			return r
		}
		return '_'
	}, value)
	name = strings.TrimRight(strings.ToValidUTF8(name[:min(len(name), 120)], ""), ". ")
	if strings.IndexAny(name, "-+. ") == 0 || windowsDevice.MatchString(name) {
		name = "_" + name
	}
	return cmp.Or(name, "unknown")
}

func (p *parts) close(isWhole bool) (err error) {
	if p == nil {
		return nil
	}
	for _, part := range p.byValue {
		if isWhole && err == nil && p.converter.To == Parquet {
			part, err = p.unspool(part)
		}
		err = cmp.Or(err, part.close(isWhole && err == nil))
	}
	return err
}

// A spool keeps the records of a part as they are. Parquet's writers hold too much for many to be open at once.
type spool struct{ *gob.Encoder }

func (s spool) Write(record read.Encoded) error { return s.Encode(record) }

func (spool) Close() error { return nil }

// unspool returns the output that takes the place of a spooled one.
func (p *parts) unspool(spooled *output) (*output, error) {
	f, err := newFile(spooled.file.path)
	if err != nil {
		return spooled, err
	}
	part := &output{writer: p.converter.newWriter(f), file: f}
	defer func() { _ = spooled.close(false) }() // that only removes it
	if err := spooled.file.flush(); err != nil {
		return part, err
	}
	draft, err := os.Open(spooled.file.draft)
	if err != nil {
		return part, err
	}
	defer draft.Close()
	for records := gob.NewDecoder(bufio.NewReader(draft)); err == nil; {
		var record read.Encoded
		err = records.Decode(&record)
		if err == nil {
			err = part.write(record)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return part, err
}
