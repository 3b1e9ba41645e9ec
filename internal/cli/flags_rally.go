package cli

import (
	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/pipeline"
)

// addRallyFlags adds the flags that describe a table with a rally or a result on each row.
func addRallyFlags(command *cobra.Command, options *pipeline.Options) {
	flags, columns := command.Flags(), &options.Rallies
	flags.StringVar(&columns.Winner, "winner-column", "", "read a table with a rally on each row, whose winner is in this `column`")
	flags.StringSliceVar(&columns.Match, "match-column", nil, "the `columns` of that table that together name a match")
	flags.StringSliceVar(&columns.Score, "score-columns", nil, "its `columns` of A's and B's points, or one of scores such as 5-3")
	flags.StringSliceVar(&columns.Games, "games-columns", nil, "its `columns` of the games in the set, in the same way")
	flags.StringSliceVar(&columns.Sets, "sets-columns", nil, "its `columns` of the sets won, or the games in a sport counted in points")
	flags.BoolVar(&columns.ServerFirst, "server-first", false, "its points have the server's first")
	flags.BoolVar(&columns.ScoreBefore, "score-before", false, "its scores are those before the rally, not after")
	flags.StringVar(&columns.Server, "server-column", "", "its `column` of the side that serves")
	flags.StringVar(&columns.Set, "set-column", "", "its `column` of the set's number, or the game's in a sport counted in points")
	flags.StringVar(&columns.Order, "order-column", "", "its `column` that numbers the rallies, if the rows stand in any order")
	flags.Func("skip-rows", "its rows that are not rallies, such as time-outs, as `column=value`", options.SetSkippedRows)
	flags.StringVar(&columns.Result, "result-column", "", "read a table with a racket match on each row, whose score, the winner's first, is in this `column`")
	command.PreRunE = func(*cobra.Command, []string) error { return options.CheckColumns() }
}
