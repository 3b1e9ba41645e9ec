package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/engine/arbiter/args"
	"github.com/referee/referee/internal/engine/arbiter/output"
)

func matchCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "match -engine SETTINGS... -engine SETTINGS... [FLAG]...",
		Short: "Play a match between chess or gomoku engines",
		Long: `Play a match between UCI or Gomocup engines, with the command line of
cutechess-cli and fastchess. To resume a match, run the same command again.

  -engine, -each    cmd= args= arg= dir= name= proto= option.NAME= restart=on|off
                    tc=[MOVES/][MIN:]SEC[+INC] st=SEC timemargin=MS
                    nodes= depth= plies= timeout=SEC
  -variant NAME     standard, fischerandom, crazyhouse, atomic, antichess, horde,
                    racingkings, 3check, kingofthehill; gomoku, gomoku-standard
                    or renju, with -boardsize N
  -rounds N  -games N  -repeat [N]  -noswap  -tournament roundrobin|gauntlet
  -concurrency N  -wait MS  -recover
  -openings         file= format= order=sequential|random plies= start=
  -srand N
  -draw             movenumber= movecount= score=
  -resign           movecount= score= twosided=
  -maxmoves N
  -sprt             elo0= elo1= alpha= beta= model=normalized|logistic|bayesian
  -report           penta=true|false
  -pgnout           file= min= nodes= timeleft=
  -epdout           file=
  -event NAME  -site NAME  -ratinginterval N  -scoreinterval N
  -output           format=fastchess|cutechess|jsonl
  -scoreboard       [addr=HOST:PORT] shows the games in a browser`,
		Example: `  referee match -engine cmd=./new -engine cmd=./old -each tc=10+0.1 -rounds 500 \
    -openings file=book.epd order=random -sprt elo0=0 elo1=5 -pgnout file=games.pgn`,
		DisableFlagParsing:    true,
		DisableFlagsInUseLine: true,
		RunE: func(command *cobra.Command, words []string) error {
			if slices.ContainsFunc(words, func(word string) bool { return word == "-h" || word == "-help" || word == "--help" }) {
				return command.Help()
			}
			line, err := args.Parse(words)
			if err != nil {
				return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
			}
			return runMatch(command, line)
		},
	}
}

func runMatch(command *cobra.Command, line *args.Line) (err error) {
	match, err := arbiter.Open(command.Context(), line.Config)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(match.Close(), err) }()
	for _, warning := range match.Warnings {
		complain(command, warning)
	}
	if match.Finished() {
		complain(command, fmt.Sprintf("this match is finished, and its games are in %s; to play another, change -pgnout or -event", match.File))
	} else if match.Played > 0 {
		complain(command, fmt.Sprintf("resuming after the %d of %d games that are in %s", match.Played, match.Total, match.File))
	}
	var display arbiter.Display
	if line.Scoreboard != "" {
		scoreboard, err := openScoreboard(command, line.Scoreboard)
		if err != nil {
			return fmt.Errorf("-scoreboard: %w", err)
		}
		defer scoreboard.close()
		display = scoreboard.show
	}

	out, errOut := command.OutOrStdout(), command.ErrOrStderr()
	printer := &output.Printer{Options: line.Options, Match: match, Out: out, Style: lookOf(out).Style}
	if takesEscapes(errOut) {
		printer.Terminal = errOut
	}
	err = match.Run(command.Context(), printer, display)
	printer.End()
	if err != nil && match.Played > 0 {
		complain(command, fmt.Sprintf("%d of %d games are in %s; the same command plays the rest", match.Played, match.Total, match.File))
	}
	if errors.Is(err, arbiter.ErrBreakdown) {
		complain(command, "stopped, since an engine has broken down; with -recover it is started again")
		err = nil
	}
	err = cmp.Or(err, cannotWrite(printer.Err))
	if err == nil && printer.AtFault {
		return errAtFault
	}
	return err
}
