// Package formats lists the formats that Referee reads, and tells which one a file is in.
package formats

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/celltable"
	"github.com/referee/referee/internal/read/jsonfile"
	"github.com/referee/referee/internal/read/lines"
	"github.com/referee/referee/internal/read/pgn"
	"github.com/referee/referee/internal/read/psq"
	"github.com/referee/referee/internal/read/rallytable"
	"github.com/referee/referee/internal/read/recordtable"
	"github.com/referee/referee/internal/read/rif"
	"github.com/referee/referee/internal/read/sgf"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/text/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// formats are tried in order until one does not return [read.ErrOtherFormat], so the more particular come first.
var formats = []struct {
	name string
	read func(*read.Input) error
}{
	{"psq", psq.Read},
	{"sgf", sgf.Read},
	{"rif", rif.Read},
	{"json", jsonfile.ReadList},
	{"json", jsonfile.ReadLines},
	{"table", recordtable.ReadWithPGN},
	{read.PGN, pgn.Read},
	{"table", rallytable.Read},
	{"table", recordtable.Read},
	{"table", celltable.Read},
	{"", refuseForeignText},
	{read.PGN, pgn.ReadUntagged},
	{"lines", lines.Read}, // last: it takes almost any text
}

// Read tells the format of a file's bytes, and submits tasks that judge all its records, in order.
// It stops at an error from submit. A file that holds no records gives a [read.NotRecords].
func Read(file read.File, source io.Reader, options *read.Options, submit func(read.Task) error) error {
	in := &read.Input{File: file, Options: options}
	if kind, err := games.Named(options.Defaults.Game); err == nil {
		in.DefaultTo(kind.Name)
	} else if options.Defaults.Game != "" {
		return err
	}
	magic, source := text.Peek(source, 16)
	in.Charset = func() encoding.Encoding { return unicode.UTF8 }
	if !file.IsSheet {
		decoder := charset.NewReader(source, options.Encoding)
		source, in.Charset = decoder, decoder.Set
	}
	head, source := text.Peek(source, read.HeadSize)
	in.Head, in.Bytes = text.AppendClean(nil, head), source
	hasMark := bytes.HasPrefix(head, []byte(string(text.ByteOrderMark)))
	cause := whyNotText(file, magic, in.Head, len(head) < read.HeadSize)
	if cause == "" {
		for _, format := range formats {
			in.Submit = func(task read.Task) error {
				return submit(origin{in.Options, format.name, in.Charset(), hasMark, file.IsSheet}.complete(task))
			}
			if err := format.read(in); !errors.Is(err, read.ErrOtherFormat) {
				return cmp.Or(in.Flush(), err)
			}
		}
		cause = whyUnknown(in)
	}
	if file.ClaimsRecords() {
		return errors.New(string(cause)) // it is reported even in a folder
	}
	return cause
}
