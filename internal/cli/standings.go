package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/engine/arbiter/args"
	"github.com/referee/referee/internal/engine/arbiter/standings"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/text"
)

type standingsFlags struct {
	sprt, player, match, output string
	unpaired                    bool
}

func standingsCommand() *cobra.Command {
	var f standingsFlags
	command := &cobra.Command{
		Use:   "standings FILE|DIR|-...",
		Short: "Give the score table and statistics of a file of engine games",
		Long: `Give the score table and the statistics of games, as the match that played them did.

A game that is invalid or unfinished is named, and left out.`,
		Example: `  referee standings games.pgn
  referee standings --sprt 'elo0=0 elo1=5' games.pgn`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error { return runStandings(command, paths, f) },
	}
	flags := command.Flags()
	flags.StringVar(&f.sprt, "sprt", "", "test by these `SETTINGS`, which are those of a match's -sprt")
	flags.StringVar(&f.player, "player", "", "tell a match of two from the side of this `NAME`")
	flags.StringVar(&f.match, "match", "", "count only the match with this `NAME`, if there are several")
	flags.BoolVar(&f.unpaired, "unpaired", false, "take each game alone, and not in pairs")
	flags.StringVarP(&f.output, "output", "o", "text", "how to write the results: `text|jsonl`")
	complete(command, "output", "text", "jsonl")
	return command
}

func runStandings(command *cobra.Command, paths []string, f standingsFlags) (err error) {
	if f.output != "text" && f.output != "jsonl" {
		return errors.New("--output must be text or jsonl")
	}
	table := standings.New(standings.Method{Unpaired: f.unpaired})
	table.Lead = f.player
	if f.sprt != "" {
		table.SPRT, err = args.SPRT(strings.Fields(f.sprt))
		if err != nil {
			return fmt.Errorf("--sprt: %w", err)
		}
	}
	var status error
	tally := arbiter.Tally{Table: table, Only: f.match, LeftOut: func(cause error) {
		complain(command, cause.Error()+"; the game is left out")
		status = errAtFault
	}}
	err = tally.Count(command.Context(), files.Find(paths, command.InOrStdin()))
	switch rows := table.Rows(); {
	case err != nil:
		return err
	case len(rows) == 0:
		return errors.New("there is no game to count")
	case f.player != "" && !slices.ContainsFunc(rows, func(r standings.Row) bool { return r.Name == f.player }):
		return fmt.Errorf("--player: no game was played by %q", f.player)
	case table.SPRT != nil && len(rows) > 2:
		return fmt.Errorf("--sprt needs the games of two players, and there are %d", len(rows))
	}
	if matches := tally.PooledMatches(); matches != nil {
		complain(command, poolingNote(tally.Pooled, matches))
	}
	report := table.Fastchess("")
	if f.output == "jsonl" {
		line, _ := text.AppendJSON(nil, table) // a table always encodes
		report = string(line) + "\n"
	}
	if _, err := io.WriteString(command.OutOrStdout(), report); err != nil {
		return cannotWrite(err)
	}
	return status
}

// poolingNote says that two players' games come from several matches, and names the first few.
func poolingNote(players [2]string, matches []arbiter.MatchGames) string {
	const most = 5
	var named []string
	for _, match := range matches[:min(len(matches), most)] {
		named = append(named, fmt.Sprintf("%q (%s)", match.Name, text.Count(match.Games, "game")))
	}
	if len(matches) > most {
		named = append(named, "and more")
	}
	return fmt.Sprintf("%s and %s met in different matches, which are counted together: %s; --match NAME counts one",
		players[0], players[1], strings.Join(named, ", "))
}
