package recordtable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
)

// This file reads back the table of games that convert writes. Its column "tags" holds all of a record's tags.

// derivedKeys are the columns that convert works out from a record. They are no part of it.
var derivedKeys = strings.Fields(`source record events state year base increment speed eco opening hasevals hasclocks
	comments variations repetitions quietplies digest valid fault reason`)

// setOwn takes a cell of such a table, after the tags, and reports whether it has dealt with it. A cell that only
// repeats a tag adds nothing. One that differs has been edited, and takes the tag's place.
func setOwn(claimed *fields.Written, key, name, value string) bool {
	tags := claimed.Tags
	switch tag, isTag := strings.CutPrefix(name, "tags."); {
	case isTag && value != text.Safe(tags.Known(tag)):
		claimed.Tags = tags.With(tag, value)
	case isTag, slices.Contains(derivedKeys, key):
	case key == "date":
		return record.MayBeDate(value, claimed.Date()) // a spreadsheet may have respelled it
	case key == "id":
		return value == cmp.Or(record.IDInAddress(tags.Get("Site")), record.IDInAddress(tags.Get("Link")))
	case key == "player1", key == "player2":
		return value == text.Safe(claimed.Player(sideOf(key)))
	case key == "rating1", key == "rating2":
		if elo := record.PlayerTags[sideOf(key)] + "Elo"; tags.Get(elo) != "" {
			key = elo
		}
		tagged, _ := record.ParseRating(tags.Get(key))
		if rating, _ := record.ParseRating(value); rating != tagged {
			claimed.Tags = tags.With(key, value)
		}
	default:
		return key == "result" && value == string(record.Unfinished)
	}
	return true
}

// sideOf gives 0 for a key that ends in 1, and 1 for one that ends in 2.
func sideOf(key string) int { return int(key[len(key)-1] - '1') }
