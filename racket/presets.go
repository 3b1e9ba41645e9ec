package racket

import (
	"slices"
	"strings"
)

// A Preset is a format with a name, which [ParseFormat] takes in place of its Rules.
type Preset struct {
	Name    string
	Sport   Sport
	Rules   string
	Summary string
}

var presets = func() (all []Preset) {
	for _, sport := range Sports() {
		for _, preset := range sports[sport].presets {
			all = append(all, Preset{preset.name, sport, preset.rules, preset.summary})
		}
	}
	return all
}()

// Presets returns every preset, grouped by sport with its usual format first.
func Presets() []Preset { return slices.Clone(presets) }

func presetNames(sport Sport) string {
	var names []string
	for _, preset := range sports[sport].presets {
		names = append(names, preset.name)
	}
	return strings.Join(names, ", ")
}
