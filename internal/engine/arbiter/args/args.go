// Package args reads the command line that cutechess-cli and fastchess share.
// Whatever it does not carry out, it refuses by name.
package args

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/engine/arbiter/output"
	"github.com/referee/referee/internal/engine/arbiter/stats"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/games"
)

// A Line is what a command line asks for.
type Line struct {
	arbiter.Config
	output.Options
	Log output.LogOptions
	// Scoreboard is the address at which to show the games, if any.
	Scoreboard string

	engines   [][]string
	each      []string
	timeouts  engine.Timeouts
	boardSize int
	config    configFile
}

// gameNames has each value of -variant, as those tools spell it and as Referee does.
func gameNames() map[string]string {
	names := map[string]string{"standard": "chess", "fischerandom": "chess960"}
	for _, rules := range anychess.All() {
		names[rules.String()] = rules.String()
		if !rules.IsOrthodox() {
			names[rules.Variant.UCIName()] = rules.String()
		}
	}
	for _, game := range games.All() {
		if engine.PlaysGomocup(game.Name) {
			names[game.Name] = game.Name
		}
	}
	return names
}

// Variants lists the values that -variant takes.
func Variants() string { return names(gameNames()) }

// Parse reads the arguments of a match. It has the given number of rounds unless they say otherwise.
func Parse(words []string, rounds int) (*Line, error) {
	l := &Line{Options: output.Options{Format: output.Fastchess, RatingInterval: 10, ScoreInterval: 1}}
	l.Game, l.Concurrency, l.Log.Level = "chess", 1, output.Warn
	l.Schedule = arbiter.Schedule{Rounds: rounds, Games: 2, Seeds: 1}
	l.Book = arbiter.Book{Start: 1, Plies: maxCount}
	words, err := l.withConfig(words)
	if err != nil {
		return nil, fmt.Errorf("-config: %w", err)
	}
	if err := l.read(words); err != nil {
		return nil, err
	}
	return l, l.settle()
}

// flagName does not match a negative number.
var flagName = lazy.Regexp(`^--?[a-zA-Z]`)

// cutFlag returns the first word, the words that follow it up to the next flag, and the rest.
func cutFlag(words []string) (name string, values, rest []string) {
	end := slices.IndexFunc(words[1:], flagName().MatchString) + 1
	if end == 0 {
		end = len(words)
	}
	return words[0], words[1:end], words[end:]
}

func (l *Line) read(words []string) error {
	flags := l.flags()
	for len(words) > 0 {
		name, values, rest := cutFlag(words)
		read := flags[strings.TrimLeft(name, "-")]
		if read == nil || !flagName().MatchString(name) {
			return fmt.Errorf("%s is not supported", name)
		}
		if err := read(values); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		words = rest
	}
	return nil
}

func (l *Line) flags() map[string]flag {
	gauntlets := map[string]bool{"roundrobin": false, "round-robin": false, "gauntlet": true}
	return map[string]flag{
		"engine": func(words []string) error {
			l.engines = append(l.engines, words)
			return nil
		},
		"each": func(words []string) error {
			l.each = append(l.each, words...)
			return nil
		},
		"quick":         l.quick,
		"startup-ms":    single(positive(&l.timeouts.Startup, time.Millisecond)),
		"ucinewgame-ms": single(positive(&l.timeouts.NewGame, time.Millisecond)),
		"ping-ms":       single(positive(&l.timeouts.Ping, time.Millisecond)),

		"variant":      single(choice(&l.Game, gameNames())),
		"boardsize":    single(count(&l.boardSize, 5, grid.MaxSize)),
		"tournament":   single(choice(&l.Schedule.Gauntlet, gauntlets)),
		"seeds":        single(count(&l.Schedule.Seeds, 1, maxCount)),
		"rounds":       single(count(&l.Schedule.Rounds, 1, maxCount)),
		"games":        single(count(&l.Schedule.Games, 1, 1_000_000)),
		"repeat":       optional(single(count(&l.Schedule.Repeat, 1, maxCount)), "2"),
		"noswap":       bare(&l.Schedule.NoSwap),
		"reverse":      bare(&l.Schedule.Reverse),
		"concurrency":  single(l.concurrency),
		"use-affinity": l.useAffinity,
		"wait":         single(duration(&l.Pause, time.Millisecond)),
		"openings":     l.openings,
		"srand":        single(l.seed),

		"draw":     l.draw,
		"resign":   l.resign,
		"maxmoves": single(count(&l.Adjudication.MaxMoves, 0, maxCount)),
		"sprt": func(words []string) (err error) {
			l.Method.SPRT, err = SPRT(words)
			return err
		},
		"recover":        bare(&l.Recover),
		"strict":         bare(&l.Strict),
		"check-mate-pvs": bare(&l.CheckMates),
		"testEnv":        bare(&l.Worker),

		"event":          single(text(&l.Event)),
		"site":           single(text(&l.Site)),
		"pgnout":         l.pgnOut,
		"epdout":         file(&l.Output.Positions, map[string]value{}),
		"crc32":          settings(map[string]value{"pgn": boolean(&l.Output.Checksum)}),
		"report":         settings(map[string]value{"penta": opposite(&l.Method.Unpaired)}),
		"output":         l.output,
		"ratinginterval": single(count(&l.RatingInterval, 0, maxCount)),
		"scoreinterval":  single(count(&l.ScoreInterval, 0, maxCount)),
		"show-latency":   bare(&l.Output.Latencies),
		"log":            l.log,
		"debug":          optional(single(l.debug), "all"),
		"scoreboard":     optional(settings(map[string]value{"addr": text(&l.Scoreboard)}), "addr=127.0.0.1:8080"),

		// These ask for what is done anyway: every game is saved, and concurrency is never capped at the cores.
		"autosaveinterval":  single(count(new(int), 0, maxCount)),
		"force-concurrency": bare(new(bool)),
	}
}

// settle reads what depends on other flags, and refuses what makes no sense.
func (l *Line) settle() error {
	protocol := "uci"
	if engine.PlaysGomocup(l.Game) {
		protocol = "gomocup"
		l.Rules = fmt.Sprintf("%[1]dx%[1]d", cmp.Or(l.boardSize, 15))
	}
	for i, words := range l.engines {
		player, err := parsePlayer(slices.Concat(words, l.each), protocol, l.timeouts)
		if err != nil {
			return fmt.Errorf("engine %d: %w", i+1, err)
		}
		l.Players = append(l.Players, player)
	}
	l.Schedule.Repeat = cmp.Or(l.Schedule.Repeat, min(l.Schedule.Games, 2))
	m := &l.Method
	usesPairs := !m.Unpaired && (m.SPRT == nil || m.SPRT.Model != stats.Bayesian)
	m.WholePairs = usesPairs && l.Format == output.Fastchess && l.Schedule.IsAllPairs()
	if err := l.check(); err != nil {
		return err
	}
	l.nameOutputs()
	return cmp.Or(nameAll(l.Players), l.settleConfig(), l.checkFiles(), l.settleCPUs())
}

// check refuses flags that do not go together.
func (l *Line) check() error {
	isGrid := engine.PlaysGomocup(l.Game)
	hasOwnBook := slices.ContainsFunc(l.Players, func(p arbiter.Player) bool { return p.Book != "" })
	out := &l.Output
	hasFields := out.Comment != arbiter.CommentFields{} || out.Lines != nil || out.Notation != arbiter.SAN
	switch {
	case len(l.Players) < 2:
		return errors.New("a match needs two engines or more, each as -engine cmd=PROGRAM")
	case l.Method.SPRT != nil && len(l.Players) > 2:
		return errors.New("-sprt needs exactly two engines")
	case l.Schedule.Seeds > 1 && !l.Schedule.Gauntlet:
		return errors.New("-seeds is for -tournament gauntlet")
	case hasOwnBook && l.Game != "chess":
		return errors.New("book= is for standard chess")
	case !isGrid && l.boardSize > 0:
		return errors.New("-boardsize is for gomoku and renju")
	case isGrid && l.Output.Positions.Path != "":
		return errors.New("-epdout is for chess and its variants")
	case isGrid && hasFields:
		return errors.New("-pgnout saves gomoku and renju as JSON lines, which have no notation and no comments")
	case isGrid && (l.CheckMates || l.Adjudication.DrawMoves+l.Adjudication.ResignMoves > 0):
		return errors.New("-draw, -resign and -check-mate-pvs need scores, which Gomocup engines do not give")
	}
	return nil
}

// SPRT reads the settings of -sprt.
func SPRT(words []string) (*stats.SPRT, error) {
	test := &stats.SPRT{Alpha: 0.05, Beta: 0.05, Model: stats.Normalized}
	err := settings(map[string]value{
		"elo0":  number(&test.Elo0),
		"elo1":  number(&test.Elo1),
		"alpha": number(&test.Alpha),
		"beta":  number(&test.Beta),
		"model": text((*string)(&test.Model)),
	})(words)
	return test, cmp.Or(err, test.Validate())
}
