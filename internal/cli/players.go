package cli

import (
	"cmp"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/convert"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
	"github.com/spf13/cobra"
)

func playersCommand() *cobra.Command {
	var reading pipeline.Options
	command := &cobra.Command{
		Use:   "players [FILE|DIR|-]...",
		Short: "List the spellings that seem to be one player",
		Long: `List, as CSV, each spelling of a name that seems to be the same player as a fuller
or more common one, with the games under both. Where it could be several players,
"to" is empty and "candidates" names them.

The list only suggests. Check it, and give it to convert --rename-players.`,
		Example: "  referee players games/ > names.csv",
		RunE:    func(command *cobra.Command, paths []string) error { return runPlayers(command, paths, reading) },
	}
	addReadingFlags(command, &reading)
	addRallyFlags(command, &reading)
	return command
}

func runPlayers(command *cobra.Command, paths []string, reading pipeline.Options) error {
	run, err := startBulkRun(command, paths, &reading)
	if err != nil {
		return err
	}
	reading.Judging.Keep, reading.Judging.Brief = judge.KeepPlay, true
	spellings := convert.Spellings{}
	name := func(result *read.Result, players *[2]string) {
		if *players = [2]string{}; result.Played != nil {
			*players = [2]string{result.Played.Player(0), result.Played.Player(1)}
		}
	}
	summary, err := audit(run, reading, name, func(_ *read.Result, players *[2]string) error {
		for _, player := range players {
			spellings[strings.Clone(player)]++
		}
		return nil
	})
	if err != nil {
		return err
	}
	delete(spellings, "")
	rows := [][]string{{"from", "to", "games", "games_of_to", "candidates"}}
	for _, r := range spellings.Renamings() {
		games, candidates := strconv.Itoa(r.Games), strings.Join(r.Candidates, " | ")
		rows = append(rows, []string{text.Cell(r.From), text.Cell(r.To), games, strconv.Itoa(r.GamesOfTo), text.Cell(candidates)})
	}
	err = cannotWrite(csv.NewWriter(command.OutOrStdout()).WriteAll(rows))
	command.PrintErrf("%s in %s; %s may be another's\n",
		text.Count(len(spellings), "spelling"), text.Count(summary.Records, "record"), text.Grouped(len(rows)-1))
	summary.Invalid = 0 // an invalid game has players too
	return cmp.Or(err, statusOf(summary, false))
}
