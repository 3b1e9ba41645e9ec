package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/engine/arbiter/args"
	"github.com/referee/referee/internal/engine/arbiter/output"
	"github.com/referee/referee/internal/tester/cases/present"
)

const matchHelp = `Play a match between UCI or Gomocup engines, with the command line of fastchess
and cutechess-cli. To resume a match, run the same command again. Under a name
that starts with "fastchess", this program is this command.

Engines:
  -engine, -each    cmd= args= arg= dir= name= proto= option.NAME= restart=on|off
                    tc=[MOVES/][MIN:]SEC[+INC] st=SEC timemargin=MS
                    nodes= depth= plies= timeout=SEC stderr=FILE
                    book=POLYGLOT bookdepth=MOVES
  -startup-ms N  -ucinewgame-ms N  -ping-ms N
                    the waits for uciok, for a new game and for isready: 60000
  -quick            cmd= cmd= book= plays two engines at 10+0.1
  --compliance PROGRAM [ARGUMENT]...
                    is referee test --uci --quick

Games:
%s  -boardsize N      for gomoku and renju: 15
  -rounds N  -games N  -repeat [N]  -noswap  -reverse
  -tournament roundrobin|gauntlet  -seeds N
  -concurrency N    0 is one game for each processor, and -N is N fewer
  -use-affinity [3,5,7-11]  -wait MS
  -openings         file= format= order=sequential|random plies= start=
  -srand N
  -draw             movenumber= movecount= score=
  -resign           movecount= score= twosided=
  -maxmoves N
  -sprt             elo0= elo1= alpha= beta= model=normalized|logistic|bayesian

Faults:
  -recover          starts an engine again that has broken down
  -strict           stops at the first warning
  -check-mate-pvs   warns of a mating line that is too short, too long or no mate
  -testEnv          runs as a worker of OpenBench or Fishtest

Output:
  -output           format=fastchess|cutechess|jsonl
  -report           penta=true|false
  -ratinginterval N  -scoreinterval N  -event NAME  -site NAME
  -pgnout           file= append= notation=san|lan|uci min= nodes= seldepth= nps=
                    hashfull= tbhits= pv= timeleft= latency= match_line=REGEX
  -crc32            pgn=true prints the file's checksum after each game
  -epdout           file= append=
  -log              file= append= level=trace|info|warn|err|fatal engine=
                    compress= realtime=
  -debug            prints what the engines are told, and what they say
  -show-latency     compares each move's time with the engine's own figure
  -config           outname= saves the command line; file= loads it, or
                    fastchess's config.json; stats= discard=
  -scoreboard       [addr=HOST:PORT] shows the games in a browser
  -version          names the fastchess that is followed, and this program

Every game is saved at once, and any number may be played at a time, so there is
no need for -autosaveinterval N or -force-concurrency.`

// fastchessVersion is the version whose command line and output are followed. OpenBench checks it.
const fastchessVersion = "fastchess alpha 1.8.2"

// commandArguments turns a process's arguments into those of a command. Installed
// under fastchess's name, or OpenBench's name for it, the program is the command match.
func commandArguments(process []string) []string {
	if strings.HasPrefix(strings.ToLower(filepath.Base(process[0])), "fastchess") {
		return append([]string{"fastchess"}, process[1:]...)
	}
	return process[1:]
}

func matchCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "match -engine SETTINGS... -engine SETTINGS... [FLAG]...",
		Aliases: []string{"fastchess"},
		Short:   "Play a match between chess or gomoku engines",
		Long:    fmt.Sprintf(matchHelp, present.Field("  -variant NAME", 20, args.Variants())),
		Example: `  referee match -engine cmd=./new -engine cmd=./old -each tc=10+0.1 -rounds 500 \
    -openings file=book.epd order=random -sprt elo0=0 elo1=5 -pgnout file=games.pgn`,
		DisableFlagParsing:    true,
		DisableFlagsInUseLine: true,
		RunE:                  runMatch,
	}
}

func runMatch(command *cobra.Command, words []string) error {
	has := func(names ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) })
	}
	rounds := 1
	if command.CalledAs() == "fastchess" {
		rounds = 2
	}
	switch {
	case len(words) > 0 && words[0] == "--compliance":
		command.Root().SetArgs(append([]string{"test", "--uci", "--quick", "--"}, words[1:]...))
		return command.Root().ExecuteContext(command.Context())
	case len(words) == 0 && command.CalledAs() == "fastchess", has("-h", "-help", "--help"):
		return command.Help()
	case has("-version", "--version", "-v", "--v"):
		_, err := fmt.Fprintf(command.OutOrStdout(), "%s as played by Referee %s\n", fastchessVersion, buildVersion())
		return cannotWrite(err)
	}
	line, err := args.Parse(words, rounds)
	if err != nil {
		err = fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	} else if err = openAndPlay(command, line); err == nil || errors.Is(err, errAtFault) {
		return err
	}
	if has("-testEnv") && command.Context().Err() == nil {
		_, _ = io.WriteString(command.OutOrStdout(), output.LastLine) // the error below matters more
		return errors.New(output.WithoutKeywords(err.Error()))
	}
	return err
}

func openAndPlay(command *cobra.Command, line *args.Line) (err error) {
	log, err := output.OpenLog(line.Log)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil && !errors.Is(err, errAtFault) {
			log.Add(output.Fatal, err.Error())
		}
		err = cmp.Or(log.Close(), err)
	}()
	out, errOut := command.OutOrStdout(), command.ErrOrStderr()
	printer := &output.Printer{Options: line.Options, Out: out, Err: errOut, Style: lookOf(out).Style, Log: log}
	line.Transcript = printer.Transcript()
	if err := line.SaveConfig(); err != nil {
		return err
	}
	match, err := arbiter.Open(command.Context(), line.Config)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(match.Close(), err) }()
	for _, note := range append(match.Notes, progressNotes(match)...) {
		complain(command, note)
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
	if takesEscapes(errOut) && !line.Debug {
		printer.Terminal = errOut
	}
	printer.Begin(match)
	err = match.Run(command.Context(), printer, display)
	printer.End()
	return matchStatus(command, match, printer, err)
}

// progressNotes says what earlier runs have played.
func progressNotes(match *arbiter.Match) (notes []string) {
	earlier := match.Earlier.Played()
	if earlier > 0 {
		notes = append(notes, fmt.Sprintf("counting the %d games that fastchess has played", earlier))
	}
	switch saved := match.Played - earlier; {
	case saved > 0 && match.Finished():
		const note = "this match is finished, and its games are in %s; to play another, change -pgnout or -event"
		notes = append(notes, fmt.Sprintf(note, match.File))
	case saved > 0:
		const note = "resuming after the %d of %d games that are in %s"
		notes = append(notes, fmt.Sprintf(note, saved, match.Total, match.File))
	}
	return notes
}

// matchStatus says why a match has stopped early, and returns the command's error.
func matchStatus(command *cobra.Command, match *arbiter.Match, printer *output.Printer, stopped error) error {
	if stopped != nil && match.Played > 0 && !match.Finished() && !match.Worker {
		again := "the same command"
		if !match.Resumes() {
			again += ", without append=false or stats=false,"
		}
		const note = "%d of %d games are in %s; %s plays the rest"
		complain(command, fmt.Sprintf(note, match.Played, match.Total, match.File, again))
	}
	reason := ""
	switch {
	case errors.Is(stopped, arbiter.ErrBreakdown):
		reason = "stopped, since an engine has broken down; with -recover it is started again"
	case errors.Is(stopped, arbiter.ErrStrict):
		reason = "stopped at the first warning, as -strict asks"
	case stopped != nil || printer.Failure != nil:
		return cmp.Or(stopped, cannotWrite(printer.Failure))
	case printer.AtFault && !match.Recover:
		return errAtFault
	default:
		return nil
	}
	printer.Log.Add(output.Error, reason)
	complain(command, reason)
	return errAtFault
}
