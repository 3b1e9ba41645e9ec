package convert

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/write/disk"
)

// The limits of a split: how many files, and how many bytes may wait in memory for all of them.
const (
	maxParts   = 100_000
	maxPending = 32 << 20
)

// parts are the files of a split, or of a shard.
type parts struct {
	converter *Converter
	folder    *disk.Folder
	allow     func(path string) error
	// reserved has the places of the other outputs, and names those of the parts in lower case.
	reserved map[string]string
	names    map[string]bool
	byValue  map[string]*output
	// pending counts the bytes since all files were last flushed.
	pending int
	// grouper is set for Parquet, whose writers hold too much for many to be open. It sorts the entries by their part.
	grouper *sorter
	// last is the part that was written to last.
	last *output
}

func (c *Converter) openParts(allow func(path string) error, reserved map[string]string) error {
	folder, err := disk.OpenFolder(c.Into, c.Run)
	if err != nil {
		return err
	}
	p := &parts{converter: c, folder: folder, allow: allow, reserved: reserved}
	p.names, p.byValue = map[string]bool{}, map[string]*output{}
	if c.To == Parquet && c.SplitBy != "" {
		p.grouper = &sorter{converter: c, next: p.writeToPart}
	}
	c.parts = p
	for _, path := range folder.Earlier() {
		if err := allow(path); err != nil {
			return err
		}
	}
	return nil
}

func (p *parts) write(e *entry) error {
	if size := p.converter.Split; size > 0 {
		e.part = fmt.Sprintf("%04d", (p.converter.Written-1)/size+1)
	}
	if p.grouper == nil {
		return p.writeToPart(e)
	}
	e.sortKey = []byte(e.part)
	return p.grouper.add(e)
}

func (p *parts) writeToPart(e *entry) (err error) {
	part := p.byValue[e.part]
	if part == nil {
		if part, err = p.open(e); err != nil {
			return err
		}
	}
	p.last = part
	err = part.write(e.Encoded)
	if p.pending += len(e.Text); p.pending > maxPending {
		for _, part := range p.byValue {
			err = cmp.Or(err, part.file.Release())
		}
		p.pending = 0
	}
	return err
}

func (p *parts) open(e *entry) (*output, error) {
	c := p.converter
	if len(p.byValue) == maxParts {
		return nil, fmt.Errorf("a split makes at most %d files", maxParts)
	}
	if c.To == Parquet && p.last != nil { // its parts come one after another
		if err := p.last.end(); err != nil {
			return nil, err
		}
		p.last.writer = nil
	}
	name := p.nameFor(e, "")
	for n := 2; p.names[strings.ToLower(name)]; n++ {
		name = p.nameFor(e, fmt.Sprint("~", n))
	}
	path := filepath.Join(c.Into, name)
	if flag := p.reserved[placeOf(path)]; flag != "" {
		return nil, fmt.Errorf("%s is both a part of the split and the file of %s", path, flag)
	}
	if err := p.allow(path); err != nil {
		return nil, err
	}
	file, err := p.folder.Create(name)
	if err != nil {
		return nil, err
	}
	part := &output{writer: c.newWriter(file), file: file}
	p.names[strings.ToLower(name)], p.byValue[strings.Clone(e.part)] = true, part
	return part, nil
}

// nameFor names an entry's part. The suffix sets it apart from another part whose name would be the same.
// A shard's parts carry its own name, and its tables lie in a folder for each value, as Hive has them.
func (p *parts) nameFor(e *entry, suffix string) string {
	c := p.converter
	extension := suffix + "." + string(c.To)
	if c.To == "" {
		extension = suffix + cmp.Or(read.File{Name: strings.Split(e.Source, "#")[0]}.Extension(), ".txt")
	}
	switch run := c.Run.String(); {
	case c.Run.Shards == 0:
		return fileName(e.part) + extension
	case c.SplitBy == "" && c.Split == 0:
		return "part-" + run + extension
	case c.isPartitioned():
		return filepath.Join(c.partition+"="+hiveValue(e.part), "part-"+run+extension)
	default:
		return fileName(e.part) + "." + run + extension
	}
}

// isPartitioned reports whether the output is a dataset with a folder for each value.
func (c *Converter) isPartitioned() bool {
	return c.Run.Shards > 0 && c.SplitBy != "" && c.To.isTable() && !c.AsWritten
}

// hiveValue escapes a value for the name of a folder, which readers turn back into the value.
func hiveValue(value string) string {
	if value == "" {
		return "__HIVE_DEFAULT_PARTITION__"
	}
	return strings.ReplaceAll(url.QueryEscape(value), "+", "%20")
}

var windowsDevice = lazy.Regexp(`(?i)^(con|prn|aux|nul|com\d|lpt\d)($|[. ])`)

// fileName makes a name of a value that is safe on any system and in any shell's quotes, and is never a path.
func fileName(value string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || strings.ContainsRune(" -+.,", r) {
			return r
		}
		return '_'
	}, value)
	name = strings.TrimRight(strings.ToValidUTF8(name[:min(len(name), 120)], ""), ". ")
	if strings.IndexAny(name, "-+. ") == 0 || windowsDevice().MatchString(name) {
		name = "_" + name
	}
	return cmp.Or(name, "unknown")
}

func (p *parts) finish(ctx context.Context) error {
	if p.grouper == nil {
		return nil
	}
	return p.grouper.finish(ctx)
}

func (p *parts) close(isKept bool) error {
	defer p.folder.Discard()
	if p.grouper != nil {
		p.grouper.close()
	}
	if !isKept {
		return nil
	}
	for _, part := range p.byValue {
		if part.writer == nil {
			continue
		}
		if err := part.end(); err != nil {
			return err
		}
	}
	return p.folder.Commit()
}
