package convert

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/ruling"
)

// A Mender writes files again in memory, with every record: mended if it can be, and otherwise
// as it was written. It keeps only the files that have changed. The zero Mender is ready.
type Mender struct {
	// files ends with the one in hand, which may not have changed yet.
	files []*mendedFile
	size  int
	// letters are those of the file's language, in which a mended game is written too.
	letters *scan.Letters
	// isRecoded is set if the input's character set was named. The output is UTF-8, and must then say so.
	isRecoded bool
}

type mendedFile struct {
	source     string
	content    bytes.Buffer
	writer     write.Writer
	isTable    bool
	hasChanged bool
	// lostLine is that of a record that was too long to keep.
	lostLine int
}

// Configure asks the readers for what Prepare needs.
func (m *Mender) Configure(reading *read.Options, fix judge.Fix) {
	reading.Judging.Fix, reading.Judging.Keep = fix, judge.KeepAll
	m.letters = reading.Judging.Letters
	m.isRecoded = reading.Encoding != nil
}

// Prepare gives a record the text that it is to have, in UTF-8. It is safe to call from many goroutines.
func (m *Mender) Prepare(result *read.Result, written *[]byte) {
	source := result.Written
	if result.Mended != nil && result.Format == read.PGN {
		source = m.letters.Translate(result.Mended)
	} else if result.Mended != nil {
		source = result.Mended
	}
	*written = append((*written)[:0], source...)
}

// Take writes the next record.
func (m *Mender) Take(result *read.Result, written []byte) error {
	if result.Record == 1 {
		m.dropUnchanged()
		file := &mendedFile{source: result.Source, isTable: result.Header != nil}
		file.writer = write.NewTextWriter(&file.content)
		file.content.Write(result.AboveHeader)
		m.files = append(m.files, file)
	}
	file := m.files[len(m.files)-1]
	if len(written) == 0 || file.isTable && slices.ContainsFunc(result.Faults, isPastLimit) {
		file.lostLine = result.Line
	}
	file.hasChanged = file.hasChanged || result.Mended != nil
	m.size += len(written)
	return file.writer.Write(write.Encoded{Source: result.Source, Header: result.Header, Text: written})
}

func isPastLimit(fault ruling.Fault) bool { return fault.Code == ruling.LimitExceeded }

func (m *Mender) dropUnchanged() {
	if last := len(m.files) - 1; last >= 0 && !m.files[last].hasChanged {
		m.files = slices.Delete(m.files, last, last+1)
	}
}

// Size counts the bytes of the records taken so far.
func (m *Mender) Size() int { return m.size }

// File returns the mended copy of the input with that name, or nothing if nothing was mended.
// For an archive, or a workbook of several sheets, it is a zip of the members that have changed.
func (m *Mender) File(input string) (name string, content []byte, err error) {
	m.dropUnchanged()
	for _, file := range m.files {
		if file.lostLine > 0 {
			const tooLong = "the record on line %d of %s is too long to be written again"
			return "", nil, fmt.Errorf(tooLong, file.lostLine, file.source)
		}
	}
	stem := strings.TrimPrefix(extensions().ReplaceAllString(path.Base(input), "")+"-mended", "--")
	switch {
	case len(m.files) == 0:
		return "", nil, nil
	case m.files[0].source == input:
		return stem + m.files[0].extension(), m.bytes(m.files[0]), nil
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range m.files {
		member := strings.TrimPrefix(file.source, input+"/")
		if path.Ext(member) != file.extension() {
			member += file.extension()
		}
		var out io.Writer
		out, err = archive.Create(member)
		if err == nil {
			_, err = out.Write(m.bytes(file))
		}
		if err != nil {
			break
		}
	}
	err = errors.Join(err, archive.Close())
	return stem + ".zip", packed.Bytes(), err
}

// extensions finds the end of a name that says what the file holds, such as .pgn or .tar.gz.
var extensions = lazy.Regexp(`(?i)(\.[a-z]\w{1,6})?\.(gz|zstd?|bz2|xz)$|\.[a-z]\w{1,6}$`)

// bytes marks a file as UTF-8 where Excel, or a second check with the same options, would otherwise misread it.
func (m *Mender) bytes(f *mendedFile) []byte {
	content := f.content.Bytes()
	if (f.isTable || m.isRecoded) && utf8.RuneCount(content) < len(content) {
		return slices.Concat([]byte(string(text.ByteOrderMark)), content)
	}
	return content
}

// extension suits what the file now holds: a sheet has become CSV, and nothing is compressed.
func (f *mendedFile) extension() string {
	if extension := (read.File{Name: f.source}).Extension(); extension == ".tsv" || extension == ".txt" {
		return extension
	}
	if f.isTable {
		return ".csv"
	}
	return ".pgn"
}
