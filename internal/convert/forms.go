package convert

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/convert/selection"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/internal/write/disk"
	"github.com/referee/referee/internal/write/rows"
	"github.com/referee/referee/ruling"
)

// A Form is a way to write records, and the extension of its files.
type Form string

// The forms.
const (
	PGN       Form = "pgn"
	UCI       Form = "uci"
	JSONLines Form = "jsonl"
	EPD       Form = "epd"
	CSV       Form = "csv"
	Parquet   Form = "parquet"
)

// A form says how records are written. Workers encode them, and one goroutine then gives them to a writer.
type form struct {
	name Form
	kind disk.Kind
	// isChessOnly means that it cannot hold a record of another family.
	isChessOnly bool
	encode      func(c *Converter, dst []byte, j *judge.Judged) ([]byte, error)
	// newWriter is nil for a form whose records only need to be put end to end.
	newWriter func(io.Writer, []rows.Column) write.Writer
}

var forms = []form{
	{PGN, disk.PGN, true, encodePGN, nil},
	{UCI, disk.Text, true, encodeUCI, nil},
	{JSONLines, disk.JSON, false, encodeJSONLine, nil},
	{EPD, disk.Text, true, encodeEPD, nil},
	{CSV, disk.Table, false, encodeRows, rows.NewCSV},
	{Parquet, disk.Parquet, false, encodeRows, rows.NewParquet},
}

// Forms lists their names.
func Forms() (names []string) {
	for _, form := range forms {
		names = append(names, string(form.name))
	}
	return names
}

func formNamed(name Form) (found form) {
	for _, form := range forms {
		if form.name == name {
			return form
		}
	}
	return found
}

// FormOf returns the form that a file's name gives, if any.
func FormOf(path string) Form {
	_, plain := write.Compression(path)
	return formNamed(Form(strings.ToLower(strings.TrimPrefix(filepath.Ext(plain), ".")))).name
}

func (f Form) isTable() bool { return f == CSV || f == Parquet }

func encodePGN(_ *Converter, dst []byte, j *judge.Judged) ([]byte, error) {
	if j.Valid {
		return j.Played.Chess().AppendPGN(dst, j.Played.Tags), nil
	}
	for _, tag := range j.Played.Tags.With("FEN", j.Played.From).With("Variant", anychess.Named(j.Game).Title()) {
		dst = scan.AppendTag(dst, tag.Name, tag.Value)
	}
	return fmt.Appendf(dst, "\n%s\n\n", j.Played.Play), nil
}

func encodeUCI(_ *Converter, dst []byte, j *judge.Judged) ([]byte, error) {
	return write.AppendUCILine(dst, j.Played.Chess()), nil
}

func encodeEPD(c *Converter, dst []byte, j *judge.Judged) ([]byte, error) {
	return write.AppendEPD(dst, j.Played, c.Rows == EventRows), nil
}

func encodeJSONLine(c *Converter, dst []byte, j *judge.Judged) ([]byte, error) {
	switch {
	case !j.Valid:
		return write.AppendJSONLine(dst, &j.Played.Record), nil
	case j.Played.Chess() != nil:
		return write.AppendChessJSONLine(dst, j.Played, c.Extras), nil
	default:
		return write.AppendJSONLine(dst, new(j.Played.Standard())), nil
	}
}

func encodeRows(c *Converter, dst []byte, j *judge.Judged) ([]byte, error) {
	dst, err := c.table.AppendRows(dst, j)
	if err != nil {
		return dst, ruling.Errorf(ruling.BadRecord, "%v", err)
	}
	return dst, nil
}

// chooseColumns sets up the table, if one is to be written.
func (c *Converter) chooseColumns() (err error) {
	if !c.To.isTable() || c.AsWritten {
		return nil
	}
	scope := columns.OfGames
	if c.Rows == EventRows {
		scope = columns.OfEvents
	}
	if c.Columns == "" && c.KeepInvalid {
		c.Columns = scope.Default + ",valid,fault" // or a game that stops at its fault would pass for a whole one
	}
	if c.table, err = selection.NewTable(c.Columns, scope); err != nil || !c.isPartitioned() {
		return err
	}
	c.partition, err = c.table.Partition(c.SplitBy)
	return err
}

func (c *Converter) newWriter(out io.Writer) write.Writer {
	if c.table == nil {
		return &unmixed{Writer: write.NewTextWriter(out)}
	}
	return c.form.newWriter(out, c.table.Columns())
}

// An unmixed writer refuses a record of another kind than the first, since the file could not be read back.
type unmixed struct {
	write.Writer
	source, kind string
}

// uciKind starts the kind of a line of UCI, which the name of its game completes.
const uciKind = "uci "

func (w *unmixed) Write(next write.Encoded) error {
	if w.source == "" {
		w.source, w.kind = next.Source, next.Kind
	}
	switch game, isUCI := strings.CutPrefix(next.Kind, uciKind); {
	case next.Kind == w.kind:
		return w.Writer.Write(next)
	case isUCI:
		return fmt.Errorf("a line of UCI cannot name its game, and record %d of %s would put %s among games of %s: "+
			"give --split-by game, or select one with --where",
			next.Record, next.Source, game, strings.TrimPrefix(w.kind, uciKind))
	default:
		return fmt.Errorf("%s and %s differ in format or columns, so they cannot be copied to one file: "+
			"give --to alone, or --split-by source", w.source, next.Source)
	}
}
