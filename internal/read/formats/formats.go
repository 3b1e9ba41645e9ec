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
	"github.com/referee/referee/internal/read/xlsx"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
	if options.Encoding != nil && !file.IsSheet {
		source = transform.NewReader(source, unicode.BOMOverride(options.Encoding.NewDecoder()))
	}
	head, whole := text.Peek(text.Narrow(source), read.HeadSize)
	in.Head, in.Bytes = text.AppendClean(nil, head), whole
	cause := whyNotText(file, head, in.Head)
	if cause == "" {
		for _, format := range formats {
			in.Submit = func(task read.Task) error { return submit(completed(task, file, format.name)) }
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

// completed gives each of a task's results its format, and the faults that any format may have.
func completed(task read.Task, file read.File, format string) read.Task {
	return func(deliver read.Deliver) {
		task(func(result *read.Result) {
			result.Format = format
			if file.IsSheet {
				refuseUncalculated(result)
			}
			deliver(result)
		})
	}
}

// refuseUncalculated faults a record with a formula whose value the workbook lacks. Its other faults may follow from that.
func refuseUncalculated(result *read.Result) {
	if at := bytes.Index(result.Written, []byte(xlsx.Uncalculated)); at >= 0 {
		result.Faults, result.Excerpts = nil, nil
		result.Reject(text.Passage{Text: result.Written, Line: result.Line, Column: 1}, at, ruling.Errorf(ruling.BadRecord,
			"the cell has a formula and no value: open the workbook in a spreadsheet, and save it again"))
	}
}
