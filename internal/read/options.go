package read

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/racket"
)

// This file checks the options that a person gives. Messages call them by their flags, as the server's parameters do.

// SetEncoding takes the name of a character set.
func (o *Options) SetEncoding(name string) (err error) {
	o.Encoding, err = htmlindex.Get(name)
	if err != nil {
		return errors.New("no character set has that name; " +
			"some that do are windows-1250, windows-1251, koi8-r, shift_jis and gbk")
	}
	return nil
}

// SetSkippedRows takes column=value, which marks the rows of a table that are not rallies.
func (o *Options) SetSkippedRows(rule string) error {
	column, value, ok := strings.Cut(rule, "=")
	if !ok || column == "" {
		return errors.New("write a column and its value, as in timeout=Y")
	}
	o.Rallies.Skip, o.Rallies.SkipValue = column, value
	return nil
}

// CheckColumns refuses columns that make no sense together, or for the game.
func (o *Options) CheckColumns() error {
	columns := o.Rallies
	columns.Order = "" // a Grand Slam file needs no other flag
	game, unknown := games.Named(o.Defaults.Game)
	switch {
	case len(columns.Names()) == 0 && !columns.ScoreBefore && !columns.ServerFirst:
		return nil
	case columns.Result != "" && len(o.Rallies.Names()) > 1:
		return errors.New("--result-column is for a match on each row, and the other columns are for a rally on each")
	case columns.Winner == "" && columns.Result == "":
		return errors.New("a table with a rally on each row needs --winner-column")
	case max(len(columns.Score), len(columns.Games), len(columns.Sets)) > 2:
		return errors.New("--score-columns takes one column or two, and so do --games-columns and --sets-columns")
	case columns.ScoreBefore && len(columns.Score)+len(columns.Games)+len(columns.Sets) == 0:
		return errors.New("--score-before needs --score-columns")
	case columns.ServerFirst && len(columns.Score) == 0:
		return errors.New("--server-first needs --score-columns")
	case o.Defaults.Game != "" && unknown != nil:
		return fmt.Errorf("--game: %w", unknown)
	case game.Family != games.Racket && columns.Result != "":
		return errors.New("--result-column needs a racket sport, as in --game tennis")
	case game.Family != games.Racket:
		return errors.New("--winner-column needs a racket sport, as in --game badminton")
	case len(columns.Games) > 0 && !hasSets(game.Name):
		return fmt.Errorf("%s has no games within a set: name the games won with --sets-columns", game.Name)
	}
	return nil
}

func hasSets(name string) bool {
	sport, _ := racket.SportNamed(name)
	return sport.HasSets()
}
