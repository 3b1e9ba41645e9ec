package args

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/internal/engine/arbiter/standings"
	"github.com/referee/referee/internal/write/disk"
)

// A configFile is what -config asks for.
type configFile struct {
	path, outName    string
	discard, noStats bool
	// saved is the match to write to outName, and written is the time at which the loaded file was last changed.
	saved   savedMatch
	written time.Time
}

// A savedMatch is Referee's own form of the file: a command line. The games are in the match's PGN.
type savedMatch struct {
	Arguments []string `json:"arguments"`
	// Stats has the results of games that fastchess played first, under the key "A vs B".
	Stats map[string]savedStats `json:"stats,omitempty"`
}

type savedStats struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
	WW     int `json:"penta_WW"`
	WD     int `json:"penta_WD"`
	WL     int `json:"penta_WL"`
	DD     int `json:"penta_DD"`
	LD     int `json:"penta_LD"`
	LL     int `json:"penta_LL"`
}

// withConfig takes -config out of a command line, and puts the arguments of the file that it loads before the rest.
func (l *Line) withConfig(words []string) ([]string, error) {
	c := &l.config
	read := settings(map[string]value{
		"file":    text(&c.path),
		"outname": text(&c.outName),
		"discard": boolean(&c.discard),
		"stats":   opposite(&c.noStats),
	})
	var others []string
	for len(words) > 0 {
		name, values, rest := cutFlag(words)
		if name != "-config" && name != "--config" {
			others = append(append(others, name), values...)
		} else if err := read(values); err != nil {
			return nil, err
		}
		words = rest
	}
	if c.path != "" && !c.discard {
		var err error
		if c.saved, c.written, err = loadConfig(c.path); err != nil {
			return nil, err
		}
	}
	c.saved.Arguments = append(c.saved.Arguments, others...)
	return slices.Clone(c.saved.Arguments), nil
}

const maxConfig = 16 << 20

// loadConfig reads a file that Referee or fastchess has saved.
func loadConfig(path string) (saved savedMatch, written time.Time, err error) {
	file, err := os.Open(path)
	if err != nil {
		return saved, written, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil {
		written = info.ModTime()
	}
	data, err := io.ReadAll(io.LimitReader(file, maxConfig))
	if err != nil {
		return saved, written, err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	err = json.Unmarshal(data, &saved)
	if err == nil && saved.Arguments == nil {
		saved.Arguments, err = argumentsOfFastchess(data)
	}
	if err != nil {
		return saved, written, fmt.Errorf("%s is not the configuration of a match: %w", path, err)
	}
	return saved, written, nil
}

// settleConfig has a match that was loaded go on from where it stopped, unless stats=false is given.
func (l *Line) settleConfig() error {
	c := &l.config
	if c.path == "" || c.discard {
		return nil
	}
	if l.Afresh = c.noStats; l.Afresh {
		c.saved.Stats = nil
		return nil
	}
	l.Output.Games.Replace, l.Output.Positions.Replace = false, false
	for players, s := range c.saved.Stats {
		if s == (savedStats{}) {
			continue
		}
		if err := l.carry(players, s); err != nil {
			const format = "-config: the results in %s cannot count, since %w; stats=false starts afresh"
			return fmt.Errorf(format, c.path, err)
		}
	}
	return nil
}

// carry takes over the results of games that fastchess has played.
func (l *Line) carry(players string, s savedStats) error {
	row := standings.Row{Games: [3]int{s.Losses, s.Draws, s.Wins}, Split: s.WL}
	row.Pairs = [5]int{s.LL, s.LD, s.WL + s.DD, s.WD, s.WW}
	switch first, second, _ := strings.Cut(players, " vs "); {
	case len(l.Players) > 2:
		return errors.New("there are more than two engines")
	case min(slices.Min(row.Games[:]), slices.Min(row.Pairs[:]), s.WL, s.DD) < 0:
		return errors.New("one is negative")
	case l.Method.WholePairs && row.Played() != 2*(s.LL+s.LD+s.WL+s.DD+s.WD+s.WW):
		return errors.New("they are not whole pairs")
	case first == l.Players[1].Name && second == l.Players[0].Name:
		slices.Reverse(row.Games[:])
		slices.Reverse(row.Pairs[:])
	case first != l.Players[0].Name || second != l.Players[1].Name:
		return fmt.Errorf("they are of %s", players)
	}
	for _, p := range l.Players {
		if program, err := os.Stat(p.Command[0]); err == nil && program.ModTime().After(l.config.written) {
			return fmt.Errorf("%s has changed since", p.Command[0])
		}
	}
	l.Earlier = row
	return nil
}

// SaveConfig writes the file that -config outname= names, if any. It replaces only a match's configuration.
func (l *Line) SaveConfig() error {
	c := &l.config
	if c.outName == "" {
		return nil
	}
	if info, err := os.Stat(c.outName); err == nil && info.Size() > 0 {
		if _, _, err := loadConfig(c.outName); err != nil {
			return fmt.Errorf("-config: %w; it is left as it is", err)
		}
	}
	data, _ := json.MarshalIndent(c.saved, "", "  ") // strings and numbers always encode
	return disk.WriteFile(c.outName, append(data, '\n'))
}
