package convert

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/referee/referee/internal/convert/selection"
	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/internal/write/disk"
)

// What has a row of its own.
const (
	GameRows  = "games"
	EventRows = "events"
)

// Options are the flags of the command, under their own names.
type Options struct {
	To        Form
	Rows      string
	Columns   string
	AsWritten bool
	write.Extras
	KeepInvalid, KeepPartial bool

	selection.Conditions
	Limit int
	Edits

	DropDuplicates Sameness
	Keep           Copy
	// NotIn are the paths of files whose games are not written, nor any copies of them.
	NotIn  []string
	SortBy string

	// Out, Into, Rejects and Duplicates are paths.
	Out, Into, Rejects, Duplicates string
	SplitBy                        string
	Split                          int
	// Run says whose the files in Into are.
	Run disk.Run
}

// A rule refuses one combination of options, with its cause, if isBroken is set.
type rule struct {
	isBroken bool
	cause    string
}

// settle fills in what follows from other options, and refuses what makes no sense.
func (o *Options) settle() error {
	o.To = cmp.Or(o.To, FormOf(o.Out))
	if o.NotIn != nil {
		o.DropDuplicates = cmp.Or(o.DropDuplicates, SameGame)
	}
	for _, rule := range slices.Concat(o.formRules(), o.editRules(), o.duplicateRules(), o.outputRules()) {
		if rule.isBroken {
			return errors.New(rule.cause)
		}
	}
	if o.DropDuplicates.comparesTags() {
		o.Keep = cmp.Or(o.Keep, Merged)
	}
	o.Keep = cmp.Or(o.Keep, First)
	return nil
}

func (o *Options) formRules() []rule {
	hasForm := formNamed(o.To).name != ""
	return []rule{
		{!hasForm && (o.To != "" || !o.AsWritten),
			"--to must be pgn, uci, jsonl, epd, csv or parquet, unless the name of --out ends so"},
		{o.Rows != "" && o.Rows != GameRows && o.Rows != EventRows, "--rows must be games or events"},
		{o.Rows != "" && !o.To.isTable() && o.To != EPD, "--rows needs --to csv, parquet or epd"},
		{o.Columns != "" && (!o.To.isTable() || o.AsWritten),
			"--columns needs --to csv or parquet, and cannot go with --as-written"},
		{o.FENs && o.To != JSONLines, "--fens needs --to jsonl"},
		{o.Clocks && o.To != JSONLines, "--clocks needs --to jsonl"},
		{o.AsWritten && (o.FENs || o.Clocks || o.Rows != "" || o.To == Parquet || o.changesGames()),
			"--as-written changes nothing, " +
				"so it cannot go with --fens, --clocks, --rows, Parquet or a flag that edits games"},
		{o.KeepInvalid && !o.AsWritten && (o.To == UCI || o.To == EPD),
			"a line of UCI or EPD cannot show that its game is invalid, so --keep-invalid needs another form"},
	}
}

func (o *Options) editRules() []rule {
	findsPositions := len(o.Positions)+len(o.Patterns)+len(o.Materials) > 0 && !o.Invert
	return []rule{
		{o.Mark != "" && (o.To != PGN || !findsPositions),
			"--mark needs --to pgn, and a --position, --pattern or --material that is not inverted"},
		{o.UntilMatch && !findsPositions,
			"--until-match needs a --position, --pattern or --material that is not inverted"},
		{o.Limit < 0 || o.Split < 0 || o.Plies < 0, "--limit, --split and --plies take a number from 1"},
		{o.SplitVariations && o.StripVariations, "give --split-variations or --strip-variations, not both"},
		{o.DropTags != nil && o.KeepTags != nil, "give --drop-tags or --keep-tags, not both"},
	}
}

func (o *Options) duplicateRules() []rule {
	return []rule{
		{!slices.Contains([]Sameness{"", SameGame, SameMoves, SamePosition, Similar}, o.DropDuplicates),
			fmt.Sprintf("--drop-duplicates must be game or moves, or position or similar, not %q", o.DropDuplicates)},
		{!slices.Contains([]Copy{"", Merged, First, Fullest}, o.Keep), "--keep must be merged, first or fullest"},
		{o.DropDuplicates == "" && (o.Keep != "" || o.Duplicates != ""),
			"--keep and --duplicates need --drop-duplicates"},
		{o.DropDuplicates == SamePosition && o.Keep == Merged,
			"games that only end in the same position cannot be merged: give --keep first or fullest"},
	}
}

func (o *Options) outputRules() []rule {
	splits := o.SplitBy != "" || o.Split != 0
	compression, _ := write.Compression(o.Out)
	isUnwritable := func(path string) bool {
		return slices.Contains([]string{".bz2", ".xz", ".zip", ".7z"}, strings.ToLower(filepath.Ext(path)))
	}
	return []rule{
		{slices.ContainsFunc([]string{o.Out, o.Rejects, o.Duplicates}, isUnwritable),
			"output can be compressed only as .zst or .gz"},
		{compression != "" && o.To == Parquet, "Parquet is compressed already, so its name cannot end in .zst or .gz"},
		{o.SplitBy != "" && o.Split != 0, "give --split-by or --split, not both"},
		{splits && o.Into == "" || !splits && o.Into != "" && o.Run.Shards == 0,
			"--into names the folder for --split-by or --split, or for a --shard's part, and each split needs it"},
		{o.Into != "" && o.Out != "", "--out is one file, so it cannot go with --into"},
		{o.KeepPartial && o.Out == "" && o.Into == "", "--keep-partial needs --out or --into"},
	}
}
