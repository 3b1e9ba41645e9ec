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

var errPlayers = errors.New(`players must name two sides, as in ["Lee", "Roy"], [["Lee", "Kim"], ["Roy", "Ito"]] or {"white": "Lee", "black": "Roy"}`)

// UnmarshalJSON reads a list of two sides, or an object with the sides as keys.
// Each side is a player, or a list of a pair.
func (p *Players) UnmarshalJSON(data []byte) error {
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
		if side == nil {
			continue
		}
		var pair []json.RawMessage
		if json.Unmarshal(side, &pair) != nil {
			pair = []json.RawMessage{side}
		}
		if len(pair) > 2 {
			return errPlayers
		}
		names := make([]string, len(pair))
		for j, player := range pair {
			if !readName(player, &names[j]) {
				return errPlayers
			}
		}
		p[i] = strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), " / ")
	}
	return nil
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

func (p Players) tidy() (tidied Players, err error) {
	for i, name := range p {
		tidied[i], err = tidyName("a side's name", name)
		if err != nil {
			break
		}
	}
	return tidied, err
}
