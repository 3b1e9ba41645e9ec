package files

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/formats"
	"github.com/referee/referee/internal/read/unpack"
)

// A Shard is one of some parts of a file, counted from 1, which together hold each record once.
// The zero Shard is the whole file. It serves as the value of a flag.
type Shard struct{ Number, Count int }

const maxShards = 1_000_000

func (s *Shard) String() string {
	if s.Count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Number, s.Count)
}

// Type names the value in a command's help.
func (s *Shard) Type() string { return "I/N" }

// Set reads a shard such as 2/8.
func (s *Shard) Set(written string) error {
	number, count, _ := strings.Cut(written, "/")
	s.Number, _ = strconv.Atoi(number)
	s.Count, _ = strconv.Atoi(count)
	if s.Number < 1 || s.Number > s.Count || s.Count > maxShards {
		return errors.New("write the part and the number of parts, as in 2/8; the first is 1")
	}
	return nil
}

var errEmptyShard = errors.New("no record starts in this shard")

// of returns a source that reads only the shard's part of a file.
func (s Shard) of(whole Source, jobs int) Source {
	part := Source{File: whole.File, Part: "#" + s.String()}
	part.Open = func() (io.ReadCloser, error) {
		opened, err := whole.Open()
		if err != nil {
			return nil, err
		}
		d := &dump{size: whole.Size, closers: []io.Closer{opened}}
		if file, isFile := opened.(*os.File); isFile && whole.Size > 0 && !whole.InFolder {
			d.file = file
			err = d.open(whole.File, s, jobs)
		} else {
			err = errors.New("it cannot be sharded: name each file, since a folder or a stream has no parts")
		}
		if err != nil {
			_ = d.Close() // nothing was written
			return nil, err
		}
		return d, nil
	}
	return part
}

// A dump is a file that is cut at even offsets, or between its frames. A shard runs from
// the first record that starts after one cut, to the first that starts after the next.
type dump struct {
	// Reader gives the shard, unpacked.
	io.Reader
	file *os.File
	size int64
	// frames has the offset of each, if the file is compressed.
	frames  []int64
	closers []io.Closer
}

func (d *dump) open(file read.File, s Shard, jobs int) error {
	if err := d.findFrames(); err != nil {
		return err
	}
	head := make([]byte, 4<<10)
	n, _ := io.ReadFull(d.section(0, d.size, 1), head) // an error is met again by whichever shard reads there
	nextRecord := formats.Divider(file, head[:n])
	if nextRecord == nil {
		return errors.New("it cannot be sharded: only PGN, JSON lines and EPD can, " +
			"plain or packed by pzstd, and not in UTF-16")
	}
	from, to := d.cut(s.Number-1, s.Count), d.cut(s.Number, s.Count)
	skipped, err := d.measure(from, nextRecord)
	if err != nil {
		return err
	}
	overrun, err := d.measure(to, nextRecord)
	if err != nil {
		return err
	}
	lastRecord := io.LimitReader(d.section(to, d.size, 1), int64(overrun))
	shard := bufio.NewReader(io.MultiReader(d.section(from, to, jobs), lastRecord))
	_, err = shard.Discard(skipped)
	if err == nil {
		_, err = shard.Peek(1)
	}
	if errors.Is(err, io.EOF) {
		return errEmptyShard
	}
	d.Reader = shard
	return err
}

func (d *dump) findFrames() error {
	for offset, head := int64(0), make([]byte, unpack.AnnouncementSize); offset < d.size; {
		n, err := d.file.ReadAt(head, offset)
		size, isAnnounced := unpack.AnnouncedSize(head[:n])
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return err
		case !isAnnounced, len(d.frames) == maxShards:
			return nil // the rest goes with the last frame
		}
		d.frames = append(d.frames, offset)
		offset += int64(unpack.AnnouncementSize + size)
	}
	return nil
}

// cut returns the offset at which so many parts end.
func (d *dump) cut(parts, count int) int64 {
	switch {
	case parts == count:
		return d.size
	case d.frames != nil:
		return d.frames[len(d.frames)*parts/count]
	default:
		return d.size/int64(count)*int64(parts) + d.size%int64(count)*int64(parts)/int64(count)
	}
}

// section reads what lies between two cuts, unpacked.
func (d *dump) section(from, to int64, jobs int) io.Reader {
	section := io.NewSectionReader(d.file, from, to-from)
	if d.frames == nil {
		return section
	}
	frames := unpack.Zstd(section, jobs)
	d.closers = append(d.closers, frames)
	return unpack.Explained(frames, "zstd")
}

// measure counts the unpacked bytes from a cut to the start of the next record, or to the end.
func (d *dump) measure(cut int64, nextRecord func(text []byte, ended bool) int) (int, error) {
	if cut == 0 {
		return 0, nil
	}
	var text bytes.Buffer
	for section := d.section(cut, d.size, 1); text.Len() < 2*read.MaxRecord; {
		_, err := io.CopyN(&text, section, int64(max(text.Len(), 128<<10)))
		if at := nextRecord(text.Bytes(), err != nil); at >= 0 {
			return at, nil
		}
		if errors.Is(err, io.EOF) {
			return text.Len(), nil
		} else if err != nil {
			return 0, err
		}
	}
	return 0, fmt.Errorf(
		"it cannot be sharded: no record plainly starts in the %d MiB after byte %d", text.Len()>>20, cut)
}

func (d *dump) Close() (err error) {
	for _, closer := range slices.Backward(d.closers) {
		err = cmp.Or(err, closer.Close())
	}
	return err
}
