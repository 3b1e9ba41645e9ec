package convert

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/convert/opening"
	"github.com/referee/referee/internal/convert/selection"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A tagSetting is one --set-tag.
type tagSetting struct {
	name  string
	value *selection.Expression
}

// playTags are those that the play depends on, or that state its result.
var playTags = []string{"FEN", "SetUp", "Variant", "Result"}

func isAmong(names []string, name string) bool {
	isName := func(each string) bool { return strings.EqualFold(strings.TrimSpace(each), name) }
	return slices.ContainsFunc(names, isName)
}

func parseTagSetting(written string) (setting tagSetting, err error) {
	name, value, hasValue := strings.Cut(written, "=")
	setting.name = strings.TrimSpace(name)
	switch {
	case !hasValue || setting.name != scan.TagName(setting.name):
		const form = `write a tag's name, = and an expression, as in 'Site="Oslo"' or PlyCount=events, not %q`
		return setting, fmt.Errorf(form, written)
	case isAmong(playTags, setting.name):
		return setting, fmt.Errorf("the play or its result depends on %s, so that tag cannot be set", setting.name)
	}
	if setting.value, err = selection.NewExpression(value); err != nil {
		return setting, fmt.Errorf("%w\ntext needs quotes of its own, as in 'Site=\"Oslo\"'", err)
	}
	return setting, nil
}

// editTags renames the players, drops tags, and then writes those that were asked for.
// An expression sees the new names, and still sees the tags that are dropped.
func (e *editor) editTags(j *judge.Judged) *ruling.Fault {
	played := j.Played
	for side, tag := range record.PlayerTags {
		if len(e.renamed) == 0 {
			break
		}
		if name := e.renamed[nameKey(played.Player(side))]; name != "" {
			played.Tags, played.Players[side] = withPlayer(played, tag, side, name)
		}
	}
	tags := played.Tags
	if e.DropTags != nil || e.KeepTags != nil {
		tags = slices.DeleteFunc(slices.Clone(tags), e.drops)
	}
	if e.Classify {
		named := opening.Of(played.Chess())
		tags = tags.With("ECO", named.ECO).With("Opening", named.Name)
	}
	for _, setting := range e.settings {
		value, err := setting.value.Of(j)
		if err != nil {
			return cannotWorkOut("--set-tag "+setting.name, err)
		}
		tags = tags.Without(setting.name).With(setting.name, value.String())
	}
	played.Tags = tags
	return nil
}

// withPlayer gives a side another name, wherever the record has its present one.
func withPlayer(played *judge.Played, tag string, side int, name string) (tags record.Tags, player string) {
	if played.Players[side] == "" {
		return played.Tags.With(tag, name), ""
	}
	tags = slices.Clone(played.Tags)
	for i := range tags {
		if tags[i].Value == played.Players[side] {
			tags[i].Value = name
		}
	}
	return tags, name
}

func (e *editor) drops(tag record.Tag) bool {
	isRoster := record.Tags(movetext.Roster[:]).Get(tag.Name) != ""
	isIn := func(names []string) bool { return isAmong(names, tag.Name) || isRoster && isAmong(names, "roster") }
	return !isAmong(playTags, tag.Name) && (isIn(e.DropTags) || e.KeepTags != nil && !isIn(e.KeepTags))
}
