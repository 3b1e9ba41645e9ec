package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/referee/referee/chess/winnable"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/report"
)

// maxJobs bounds the blocks of input that are in memory at once.
const maxJobs = 256

// maxBudget bounds the memory of one search.
const maxBudget = 20_000_000

func addOutputFlag(command *cobra.Command, format *report.Format) {
	*format = report.Text
	command.Flags().VarP(format, "output", "o", "how to write the results")
	complete(command, "output", string(report.Text), string(report.JSONLines), string(report.CSV))
}

// addJudgingFlags adds the flags that check and judge share.
func addJudgingFlags(command *cobra.Command, defaults *record.Record, options *judge.Options) {
	addRecordFlags(command, defaults, options)
	flags := command.Flags()
	flags.BoolVar(&options.Suggest, "suggest", false, "look for the small edit that mends an illegal chess move")
	flags.BoolVar(&options.Deep, "deep", false, "ask who can still mate: find dead positions, and wins that should be draws")
	usage := fmt.Sprintf("the most `nodes` to search for one side's mate; implies --deep (default: %d)", winnable.DefaultBudget)
	flags.Func("budget", usage, func(value string) error {
		nodes, err := strconv.Atoi(value)
		if err != nil || nodes < 1 || nodes > maxBudget {
			return fmt.Errorf("it must be a number from 1 to %d", maxBudget)
		}
		options.Deep, options.Budget = true, nodes
		return nil
	})
}

// addRecordFlags adds those of them that convert has too.
func addRecordFlags(command *cobra.Command, defaults *record.Record, options *judge.Options) {
	flags := command.Flags()
	flags.StringVar(&defaults.Rules, "rules", "", "the match format or board size, where a record gives none")
	flags.StringVar(&defaults.From, "from", "", "the position or score to start from, where a record gives none")
	flags.BoolVar(&options.Strict, "strict", false, "also report irregular spellings, and fail on warnings")
	flags.BoolVar(&options.NullMoves, "null-moves", false, "let a side pass in the main line of a chess game")
	flags.Func("letters", "the `language` of the chess piece letters, such as de or fr (default: en)", func(language string) (err error) {
		options.Letters, err = scan.LettersOf(language)
		return err
	})
}

// addReadingFlags adds the flags of the commands that read files.
func addReadingFlags(command *cobra.Command, options *pipeline.Options) {
	command.Flags().StringVar(&options.Defaults.Game, "game", "", "the game, where a record names none")
	command.Flags().StringVar(&options.PlayColumn, "play-column", "", "the `column` of a table that holds the moves")
	command.Flags().IntVarP(&options.Jobs, "jobs", "j", 0, "how many processors to judge with (default: all)")
	command.Flags().Var(&options.Shard, "shard", "read only one part of each file, such as 2/8")
	command.Flags().Func("encoding",
		"the `name` of the character set of files that are not Unicode, such as windows-1251 (default: windows-1252)",
		options.SetEncoding)
	complete(command, "game", gameNames()...)
}

// checkReadingFlags refuses at once what would fail on every record, and settles the game's spelling.
func checkReadingFlags(options *pipeline.Options) error {
	if options.Jobs < 0 || options.Jobs > maxJobs {
		return fmt.Errorf("--jobs must be from 1 to %d, not %d", maxJobs, options.Jobs)
	}
	if options.Defaults.Game == "" {
		return nil
	}
	game, err := games.Named(options.Defaults.Game)
	if err != nil {
		return fmt.Errorf("--game: %w", err)
	}
	options.Defaults.Game = game.Name
	return nil
}

func gameNames() (names []string) {
	for _, game := range games.All() {
		names = append(names, game.Name)
	}
	return names
}

// complete offers a flag's values to the shell.
func complete(command *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// completeFirst offers the shell the values of a command's first argument.
func completeFirst(values func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return values(), cobra.ShellCompDirectiveNoFileComp
	}
}
