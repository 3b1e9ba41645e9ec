// Package record says what a record of a game is, and has the one parser for each kind of
// value in it: a result, a date, a number, a name, a time control, a clock and an evaluation.
package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/ruling"
)

// A Record is all that is claimed of one game. Every reader fills it, and every writer takes it.
type Record struct {
	ID    string
	Game  string
	Rules string
	From  string
	Play  string
	// Players names the two sides, the first to move or serve first.
	Players [2]string
	Tags    Tags
	// Declared is the end that the record claims. It is zero if there is no claim.
	Declared ruling.Outcome
}

// Or fills in the game, rules and start that the record leaves out.
func (r Record) Or(defaults Record) Record {
	r.Game = cmp.Or(r.Game, defaults.Game)
	r.Rules = cmp.Or(r.Rules, defaults.Rules)
	r.From = cmp.Or(r.From, defaults.From)
	return r
}

// A Tag is a named fact about a game, such as its date. The names are PGN's where it has one.
type Tag struct{ Name, Value string }

// Tags are in the order in which they were written. Their names may be in any letter case.
type Tags []Tag

// Get returns the value of the last tag of that name, or "".
func (t Tags) Get(name string) string {
	if i := t.index(name); i >= 0 {
		return t[i].Value
	}
	return ""
}

// With returns the tags with one set or added, unless its value is empty. It leaves t as it was.
func (t Tags) With(name, value string) Tags {
	i := t.index(name)
	switch {
	case value == "", i >= 0 && t[i] == Tag{name, value}:
		return t
	case i < 0:
		return append(slices.Clip(t), Tag{name, value})
	}
	t = slices.Clone(t)
	t[i] = Tag{name, value}
	return t
}

func (t Tags) index(name string) int {
	for i := len(t) - 1; i >= 0; i-- {
		if IsSameName(t[i].Name, name) {
			return i
		}
	}
	return -1
}

// IsSameName reports whether two names of tags differ at most in their letter case.
func IsSameName(a, b string) bool { return len(a) == len(b) && (a == b || strings.EqualFold(a, b)) }

// Known returns the value of a tag, or "" if PGN's marks say that it is not known.
func (t Tags) Known(name string) string { return Known(t.Get(name)) }

// Known returns a value without the spaces around it, or "" for one such as "?" or "????.??.??".
func Known(value string) string {
	value = strings.TrimSpace(value)
	if value == "-" || strings.Trim(value, "?.") == "" {
		return ""
	}
	return value
}

// Without returns the tags that have other names. It leaves t as it was.
func (t Tags) Without(name string) Tags {
	if t.index(name) < 0 {
		return t
	}
	return slices.DeleteFunc(slices.Clone(t), func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}

// PlayerTags are the tags in which PGN names the two sides.
var PlayerTags = [2]string{"White", "Black"}

// Player names the first side, which is 0, or the second.
func (r *Record) Player(side int) string {
	if r.Players[side] != "" {
		return Known(r.Players[side])
	}
	return r.Tags.Known(PlayerTags[side])
}
