package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/referee/referee/internal/convert"
)

func addConvertFlags(command *cobra.Command, o *convert.Options) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar((*string)(&o.To), "to", "", "the `form` to write: pgn, uci, jsonl, epd, csv or parquet (default: as --out is named)")
	flags.BoolVar(&o.AsWritten, "as-written", false, "copy the records as they are, in place of --to")
	flags.StringVar(&o.Rows, "rows", "", "what has a row of csv or parquet, or a line of epd: `games` (the default) or events")
	flags.StringVar(&o.Columns, "columns", "", "the `columns` of csv or parquet, as in id,event,margin=rating1-rating2; see referee help columns")
	flags.BoolVar(&o.FENs, "fens", false, "give the FEN after each ply, in JSON lines")
	flags.BoolVar(&o.Clocks, "clocks", false, "give the clock and evaluation after each ply, in JSON lines")
	flags.BoolVar(&o.KeepInvalid, "keep-invalid", false, "write invalid records too: as they came, or in a table as far as they were played")

	flags.StringArrayVar(&o.Where, "where", nil, "keep the records for which this `expression` is true")
	flags.StringArrayVar(&o.Positions, "position", nil, "keep the games that reach this `FEN`'s placement and side to move")
	flags.StringArrayVar(&o.Patterns, "pattern", nil, "keep the games that reach at least this `placement`")
	flags.StringArrayVar(&o.Materials, "material", nil, "keep the games that reach this `material`, such as KRPvKR or KRP*vKRP*")
	flags.BoolVar(&o.EitherColor, "either-color", false, "also look for those with the colours changed round")
	flags.BoolVar(&o.Invert, "invert", false, "keep the records that do not match")
	flags.IntVar(&o.Limit, "limit", 0, "stop when this `many` records are written")

	addEditFlags(flags, &o.Edits)

	flags.StringVar((*string)(&o.DropDuplicates), "drop-duplicates", "",
		"make one record of those with the same `game`, moves or position, or that are similar")
	flags.Lookup("drop-duplicates").NoOptDefVal = string(convert.SameGame)
	flags.StringVar((*string)(&o.Keep), "keep", "", "the `copy` to keep: merged (the default for game and similar), first or fullest")
	flags.StringArrayVar(&o.NotIn, "not-in", nil, "also drop the duplicates of the games in this `file`")
	flags.StringVar(&o.Duplicates, "duplicates", "", "the `file` to write dropped duplicates to")

	flags.StringVar(&o.SortBy, "sort-by", "", "sort by these `expressions`, such as date,tags.Round; a leading - reverses one")
	flags.StringVar(&o.Out, "out", "", "the `file` to write, in place of standard output; .zst or .gz compresses it")
	flags.BoolVar(&o.KeepPartial, "keep-partial", false, "keep --out or --into even if an input breaks off")
	flags.StringVar(&o.SplitBy, "split-by", "", "write a file for each value of this `expression`")
	flags.IntVar(&o.Split, "split", 0, "write a file for each so `many` records")
	flags.StringVar(&o.Into, "into", "", "the `folder` for those files, or for a shard's part")
	flags.StringVar(&o.Rejects, "rejects", "", "the `file` to write invalid records to")

	complete(command, "to", convert.Forms()...)
	complete(command, "rows", convert.GameRows, convert.EventRows)
}

func addEditFlags(flags *pflag.FlagSet, e *convert.Edits) {
	flags.StringVar(&e.Mark, "mark", "", "put this `comment` where a game first reaches the position, pattern or material")
	flags.Lookup("mark").NoOptDefVal = "match"
	flags.BoolVar(&e.UntilMatch, "until-match", false, "end each game there")
	flags.IntVar(&e.Plies, "plies", 0, "end each game after this `many` plies")
	flags.BoolVar(&e.SplitVariations, "split-variations", false, "write a game for each line of play")
	flags.BoolVar(&e.StripComments, "strip-comments", false, "leave out comments")
	flags.BoolVar(&e.StripVariations, "strip-variations", false, "leave out variations")
	flags.BoolVar(&e.StripNAGs, "strip-nags", false, "leave out NAGs, such as $1 and !?")
	flags.BoolVar(&e.Classify, "classify", false, "name the opening in the tags ECO and Opening")
	flags.StringVar(&e.RenamePlayers, "rename-players", "", "rename players by a CSV `table` of from and to; see referee players")
	flags.StringArrayVar(&e.SetTags, "set-tag", nil, "set a tag, as `NAME=EXPR`; null removes it")
	flags.StringSliceVar(&e.DropTags, "drop-tags", nil, "leave out these `tags`")
	flags.StringSliceVar(&e.KeepTags, "keep-tags", nil, "keep only these `tags`; roster stands for the seven standard ones")
}
