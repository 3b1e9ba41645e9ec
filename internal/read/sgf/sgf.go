// Package sgf reads games of gomoku and renju in the Smart Game Format.
package sgf

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

var (
	sgfStart    = lazy.Regexp(`\(\s*;`)
	sgfCutStart = lazy.Regexp(`^\s*\(\s*$`)
	sgfFile     = lazy.Regexp(`^\s*\(\s*;\s*[A-Z]\w*\s*\[`)
)

// sgfTags are the properties that are kept as tags.
var sgfTags = map[string]string{"EV": "Event", "PC": "Site", "DT": "Date", "RO": "Round", "GN": "Name"}

// Read refuses the whole file if its first game is of another kind, or names no rule and is given none.
func Read(in *read.Input) error {
	if in.Extension() != ".sgf" && !sgfFile().Match(in.Head) {
		return read.ErrOtherFormat
	}
	start := sgfStart().FindIndex(in.Head)
	if start == nil {
		return errors.New("it is not SGF, which starts with (;")
	}
	first, _, _ := sgfMainLine(in.Head[start[0]:])
	if _, err := sgfGame(first, in.Options.Defaults.Game); err != nil {
		return err
	}
	trees, place := bufio.NewScanner(in.Text()), text.Whole(nil)
	trees.Buffer(nil, read.MaxRecord)
	trees.Split(splitSGF)
	for trees.Scan() {
		place.Text = bytes.Clone(trees.Bytes())
		// Text between games is allowed, but not moves that have lost their opening bracket, or a bracket alone.
		start := sgfStart().FindIndex(place.Text)
		if start == nil && (bytes.Contains(place.Text, []byte("[")) || sgfCutStart().Match(place.Text)) {
			start = []int{len(place.Text) - len(bytes.TrimLeft(place.Text, " \t\n"))}
		}
		if start != nil {
			if err := in.AddRecord(place.From(start[0]), judgeSGF); err != nil {
				return err
			}
		}
		place = place.From(len(place.Text))
	}
	if errors.Is(trees.Err(), bufio.ErrTooLong) {
		return fmt.Errorf(
			"the game that follows line %d is longer than the limit of %d MiB", place.Line, read.MaxRecord>>20)
	}
	return trees.Err()
}

func sgfProperty(values []sgfValue, name string) string {
	if i := slices.IndexFunc(values, func(v sgfValue) bool { return v.property == name }); i >= 0 {
		return values[i].text
	}
	return ""
}

var renjuRules = lazy.Regexp(`renju|^rif|yamaguchi|soosyrv|taraguchi|tarannikov|sakata`)

// sgfGame returns the game that the property RU names, or else the one that the user gave.
func sgfGame(values []sgfValue, given string) (string, error) {
	kind, rule := cmp.Or(sgfProperty(values, "GM"), "1"), strings.ToLower(sgfProperty(values, "RU"))
	mayBeFive := kind == "1" || kind == "5" // these stand for other games, but renju programs write them too
	switch {
	case mayBeFive && !fields.IsFiveInARow(given):
		return "", read.NotRecords(fmt.Sprintf("it is SGF of Go or another game, GM[%s]; if it is five in a row, %s",
			kind, fields.AskForRule))
	case !mayBeFive && kind != "4":
		return "", read.NotRecords(fmt.Sprintf(
			"it is SGF of another game, GM[%s]: Referee reads gomoku and renju, GM[4]", text.Shorten(kind, 10)))
	case renjuRules().MatchString(rule):
		return "renju", nil
	case strings.Contains(rule, "freestyle"):
		return "gomoku", nil
	case strings.Contains(rule, "standard"):
		return "gomoku-standard", nil
	case fields.IsFiveInARow(given):
		return given, nil
	default:
		return "", errors.New("the SGF does not state its rule: " + fields.AskForRule)
	}
}

func judgeSGF(tree text.Passage, options *read.Options) judge.Judged {
	values, offset, broken := sgfMainLine(tree.Text)
	name, err := sgfGame(values, options.Defaults.Game)
	if err != nil {
		return read.Refused("", tree.Line, tree.Column, ruling.Errorf(ruling.Unsupported, "%v", err))
	}
	rules, err := grid.ParseRules(name, cmp.Or(sgfSize(sgfProperty(values, "SZ")), options.Defaults.Rules))
	if err != nil {
		return read.Refused(name, tree.Line, tree.Column, err)
	}
	line := sgfLine{rules: rules, rows: bytes.Repeat([]byte(strings.Repeat(".", rules.Width())+"/"), rules.Height())}
	line.Game, line.Rules = name, rules.String()
	line.Players = [2]string{sgfProperty(values, "PB"), sgfProperty(values, "PW")}
	for _, value := range values {
		if fault := line.take(value); fault != nil {
			broken, offset = fault, value.at
			break
		}
	}
	if line.composed {
		line.From = string(line.rows[:len(line.rows)-1])
	}
	full := *options
	full.Judging.Brief = options.Judging.Brief && broken == nil
	verdict := line.Judge(tree, &full)
	if broken != nil && verdict.Valid {
		at := tree.From(offset)
		broken.Line, broken.Column, broken.State = at.Line, at.Column, verdict.State
		verdict.Add(*broken)
	}
	return verdict
}

// sgfSize turns 15 and 15:13 into our sizes.
func sgfSize(size string) string {
	if width, height, _ := strings.Cut(size, ":"); size != "" {
		return width + "x" + cmp.Or(height, width)
	}
	return ""
}
