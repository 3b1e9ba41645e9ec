// Package args reads the command line that cutechess-cli and fastchess share.
// Whatever it does not carry out, it refuses by name.
package args

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/engine/arbiter/output"
	"github.com/referee/referee/internal/engine/arbiter/stats"
)

// A Line is what a command line asks for.
type Line struct {
	arbiter.Config
	output.Options
	// Scoreboard is the address at which to show the games, if any.
	Scoreboard string

	engines   [][]string
	each      []string
	boardSize int
}

// games has each value of -variant, as those tools spell it and as Referee does.
var games = map[string]string{
	"standard": "chess", "chess": "chess", "fischerandom": "chess960", "chess960": "chess960",
	"crazyhouse": "crazyhouse", "atomic": "atomic", "antichess": "antichess", "horde": "horde",
	"racingkings": "racing-kings", "racing-kings": "racing-kings", "3check": "three-check", "three-check": "three-check",
	"kingofthehill": "king-of-the-hill", "king-of-the-hill": "king-of-the-hill",
	"gomoku": "gomoku", "gomoku-standard": "gomoku-standard", "renju": "renju",
}

// flagName does not match a negative number.
var flagName = regexp.MustCompile(`^--?[a-zA-Z]`)

// Parse reads the arguments of a match.
func Parse(words []string) (*Line, error) {
	l := &Line{Options: output.Options{Format: output.Fastchess, RatingInterval: 10, ScoreInterval: 1}}
	l.Game, l.Concurrency = "chess", 1
	l.Schedule = arbiter.Schedule{Rounds: 1, Games: 2}
	l.Book = arbiter.Book{Start: 1, Plies: maxCount}
	flags := l.flags()
	for len(words) > 0 {
		name, rest := words[0], words[1:]
		end := slices.IndexFunc(rest, flagName.MatchString)
		if end < 0 {
			end = len(rest)
		}
		read := flags[strings.TrimLeft(name, "-")]
		if read == nil || !flagName.MatchString(name) {
			return nil, fmt.Errorf("%s is not supported", name)
		}
		if err := read(rest[:end]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		words = rest[end:]
	}
	return l, l.settle()
}

func (l *Line) flags() map[string]flag {
	return map[string]flag{
		"engine": func(words []string) error {
			l.engines = append(l.engines, words)
			return nil
		},
		"each": func(words []string) error {
			l.each = append(l.each, words...)
			return nil
		},
		"variant":     single(choice(&l.Game, games)),
		"boardsize":   single(count(&l.boardSize, 5, grid.MaxSize)),
		"tournament":  single(choice(&l.Schedule.Gauntlet, map[string]bool{"roundrobin": false, "round-robin": false, "gauntlet": true})),
		"rounds":      single(count(&l.Schedule.Rounds, 1, maxCount)),
		"games":       single(count(&l.Schedule.Games, 1, 1_000_000)),
		"repeat":      l.repeat,
		"noswap":      bare(&l.Schedule.NoSwap),
		"concurrency": single(count(&l.Concurrency, 1, 1024)),
		"wait":        single(duration(&l.Pause, time.Millisecond)),
		"recover":     bare(&l.Recover),
		"openings":    l.openings,
		"srand":       single(l.seed),
		"draw":        l.draw,
		"resign":      l.resign,
		"maxmoves":    single(count(&l.Adjudication.MaxMoves, 0, maxCount)),
		"sprt": func(words []string) (err error) {
			l.Method.SPRT, err = SPRT(words)
			return err
		},
		"report":         settings(map[string]value{"penta": choice(&l.Method.Unpaired, map[string]bool{"true": false, "false": true})}),
		"event":          single(text(&l.Event)),
		"site":           single(text(&l.Site)),
		"pgnout":         l.pgnOut,
		"epdout":         fileFirst(settings(map[string]value{"file": text(&l.Output.Positions), "append": only("true")})),
		"output":         l.output,
		"ratinginterval": single(count(&l.RatingInterval, 0, maxCount)),
		"scoreinterval":  single(count(&l.ScoreInterval, 0, maxCount)),
		"scoreboard":     l.scoreboard,
		// Every game is saved, and concurrency is never capped at the cores.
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
		player, err := parsePlayer(slices.Concat(words, l.each), protocol)
		if err != nil {
			return fmt.Errorf("engine %d: %w", i+1, err)
		}
		l.Players = append(l.Players, player)
	}
	l.Schedule.Repeat = cmp.Or(l.Schedule.Repeat, min(l.Schedule.Games, 2))
	switch {
	case len(l.Players) < 2:
		return errors.New("a match needs two engines or more, each as -engine cmd=PROGRAM")
	case l.Method.SPRT != nil && len(l.Players) > 2:
		return errors.New("-sprt needs exactly two engines")
	case protocol == "uci" && l.boardSize > 0:
		return errors.New("-boardsize is for gomoku and renju")
	case protocol != "uci" && l.Output.Positions != "":
		return errors.New("-epdout is for chess and its variants")
	case protocol != "uci" && l.Adjudication.DrawMoves+l.Adjudication.ResignMoves > 0:
		return errors.New("-draw and -resign need scores, which Gomocup engines do not give")
	}
	return nameAll(l.Players)
}

func (l *Line) seed(word string) (err error) {
	l.Book.Seeded = true
	l.Book.Seed, err = strconv.ParseUint(word, 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 up", word)
	}
	return nil
}

// SPRT reads the settings of -sprt.
func SPRT(words []string) (*stats.SPRT, error) {
	test := &stats.SPRT{Alpha: 0.05, Beta: 0.05, Model: stats.Normalized}
	err := settings(map[string]value{
		"elo0": number(&test.Elo0), "elo1": number(&test.Elo1), "alpha": number(&test.Alpha), "beta": number(&test.Beta),
		"model": text((*string)(&test.Model)),
	})(words)
	return test, cmp.Or(err, test.Validate())
}
