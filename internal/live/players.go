package live

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// Players names the two sides, the one that moves or serves first before the
// other. A pair's names are parted by a slash: "Lee / Kim".
type Players [2]string

// sidePlaces says where each side's name goes.
var sidePlaces = map[string]int{"white": 0, "black": 1, "a": 0, "b": 1, "x": 0, "o": 1}

var errPlayers = errors.New(`players must name two sides, as in ["Lee", "Roy"], ` +
	`[["Lee", "Kim"], ["Roy", "Ito"]] ` +
	`or {"white": "Lee", "black": "Roy"}`)

// A Renaming gives new names to a match's sides. A side that is nil stays as it is.
type Renaming [2]*string

// UnmarshalJSON reads the sides as [Renaming.UnmarshalJSON] does. One that is left out has no name.
func (p *Players) UnmarshalJSON(data []byte) error {
	var given Renaming
	err := given.UnmarshalJSON(data)
	for side, name := range given {
		if name != nil {
			p[side] = *name
		}
	}
	return err
}

// UnmarshalJSON reads a list of two sides, or an object with the sides as keys.
// Each side is a player, a list of a pair, or null.
func (r *Renaming) UnmarshalJSON(data []byte) error {
	var sides []json.RawMessage
	if json.Unmarshal(data, &sides) != nil {
		var keyed map[string]json.RawMessage
		if json.Unmarshal(data, &keyed) != nil {
			return errPlayers
		}
		sides = make([]json.RawMessage, 2)
		for key, names := range keyed {
			place, known := sidePlaces[strings.ToLower(key)]
			if !known || sides[place] != nil {
				return errPlayers
			}
			sides[place] = names
		}
	}
	if len(sides) > 2 {
		return errPlayers
	}
	for i, side := range sides {
		if side == nil || string(side) == "null" {
			continue
		}
		name, err := readSide(side)
		if err != nil {
			return err
		}
		r[i] = &name
	}
	return nil
}

func readSide(side json.RawMessage) (string, error) {
	var pair []json.RawMessage
	if json.Unmarshal(side, &pair) != nil {
		pair = []json.RawMessage{side}
	}
	if len(pair) > 2 {
		return "", errPlayers
	}
	names := make([]string, len(pair))
	for i, player := range pair {
		if !readName(player, &names[i]) {
			return "", errPlayers
		}
	}
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), partnerSeparator), nil
}

// readName reads a name, bare or as {"name": "Lee"}. Nothing else of a player is
// kept, so an object that says more is refused.
func readName(player json.RawMessage, name *string) bool {
	var fields map[string]json.RawMessage
	if json.Unmarshal(player, &fields) == nil && len(fields) == 1 {
		player = fields["name"]
	}
	return json.Unmarshal(player, name) == nil
}
