package convert

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/convert/selection"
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

// Forms lists them all.
var Forms = []Form{PGN, UCI, JSONLines, EPD, CSV, Parquet}

// FormOf returns the form that a file's name gives, if any.
func FormOf(path string) Form {
	form := Form(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if !slices.Contains(Forms, form) {
		return ""
	}
	return form
}

func (f Form) isTable() bool { return f == CSV || f == Parquet }

// What has a row of its own.
const (
	GameRows  = "games"
	EventRows = "events"
)

// Options are the flags of the command, under their own names.
type Options struct {
	To        Form
	Rows      string
	AsWritten bool
	// FENs and Clocks add what follows each ply to JSON lines.
	FENs, Clocks                   bool
	StripComments, StripVariations bool

	selection.Conditions
	// Mark is a comment to put at each position that was looked for.
	Mark  string
	Limit int

	DropDuplicates Sameness
	Keep           Copy

	// Out, Into, Rejects and Duplicates are paths.
	Out, Into, Rejects, Duplicates string
	SplitBy                        string
	Split                          int
}

// settle fills in what follows from other options, and refuses what makes no sense.
func (o *Options) settle() error {
	o.To = cmp.Or(o.To, FormOf(o.Out))
	if o.DropDuplicates == Similar {
		o.Keep = cmp.Or(o.Keep, Fullest)
	}
	_, isColumn := columns.Named(o.SplitBy)
	splits, looksForPositions := o.SplitBy != "" || o.Split != 0, len(o.Positions)+len(o.Patterns)+len(o.Materials) > 0
	for _, rule := range []struct {
		broken bool
		cause  string
	}{
		{!slices.Contains(Forms, o.To) && (o.To != "" || !o.AsWritten), "--to must be pgn, uci, jsonl, epd, csv or parquet, unless the name of --out ends so"},
		{slices.Contains([]string{".gz", ".bz2", ".xz", ".zst", ".zip"}, strings.ToLower(filepath.Ext(o.Out))), "--out is not compressed: pipe standard output to a compressor"},
		{o.Rows != "" && o.Rows != GameRows && o.Rows != EventRows, "--rows must be games or events"},
		{o.Rows != "" && !o.To.isTable() && o.To != EPD, "--rows needs --to csv, parquet or epd"},
		{o.FENs && o.To != JSONLines, "--fens needs --to jsonl"},
		{o.Clocks && o.To != JSONLines, "--clocks needs --to jsonl"},
		{o.AsWritten && (o.FENs || o.Clocks || o.StripComments || o.StripVariations || o.Mark != "" || o.Rows != "" || o.To == Parquet),
			"--as-written changes nothing, so it cannot go with --fens, --clocks, --strip-comments, --strip-variations, --mark, --rows or Parquet"},
		{o.Mark != "" && (o.To != PGN || o.Invert || !looksForPositions), "--mark needs --to pgn, and a --position, --pattern or --material that is not inverted"},
		{o.Limit < 0 || o.Split < 0, "--limit and --split take a number from 1"},
		{o.DropDuplicates != "" && !slices.Contains([]Sameness{SameGame, SameMoves, SamePosition, Similar}, o.DropDuplicates),
			fmt.Sprintf("--drop-duplicates must be game or moves, or position or similar, not %q", o.DropDuplicates)},
		{o.Keep != "" && o.Keep != First && o.Keep != Fullest, "--keep must be first or fullest"},
		{o.DropDuplicates == "" && (o.Keep != "" || o.Duplicates != ""), "--keep and --duplicates need --drop-duplicates"},
		{o.SplitBy != "" && o.Split != 0, "give --split-by or --split, not both"},
		{splits != (o.Into != ""), "--into names the folder for --split-by or --split, and each needs the other"},
		{splits && o.Out != "", "--out is one file, so it cannot go with --split-by or --split"},
		{o.SplitBy != "" && !isColumn, fmt.Sprintf("--split-by: there is no column %q; the names are %s", o.SplitBy, columns.Names())},
	} {
		if rule.broken {
			return errors.New(rule.cause)
		}
	}
	return nil
}
