package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/report"
)

func judgeCommand() *cobra.Command {
	var record record.Record
	var options judge.Options
	var form report.Format
	command := &cobra.Command{
		Use:   "judge GAME [PLAY...]",
		Short: "Judge one record, and draw the board or score",
		Long:  "Judge one record typed on the command line, and draw the board or score.\n\nGames: " + strings.Join(gameNames(), ", ") + ".",
		Example: `  referee judge chess e4 e5 Nf3 Nc6 Bb5 d6 d4 Nxd4
  referee judge tennis --rules wimbledon AABBAB
  referee judge tictactoe --from XXX/OOX/OXO`,
		ValidArgsFunction: completeFirst(gameNames),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the game: " + strings.Join(gameNames(), ", "))
			}
			record.Game, record.Play = args[0], strings.Join(args[1:], " ")
			return runJudge(command, record, options, form)
		},
	}
	addOutputFlag(command, &form)
	addJudgingFlags(command, &record, &options)
	return command
}

func runJudge(command *cobra.Command, record record.Record, options judge.Options, form report.Format) (err error) {
	if _, err := games.Named(record.Game); err != nil {
		return err
	}
	result, out := fields.Typed(record, "", &read.Options{Judging: options}), command.OutOrStdout()
	if note := options.UnsearchedNote(result.Game); note != "" {
		complain(command, note)
	}
	if form == report.Text {
		_, err = fmt.Fprint(out, lookOf(out).Judgement(&result))
	} else {
		err = report.NewWriter(out, form, report.Look{})(&result)
	}
	if err == nil && (!result.Valid || options.Strict && len(result.Faults) > 0) {
		return errAtFault
	}
	return cannotWrite(err)
}
