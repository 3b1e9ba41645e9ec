package read

import (
	"slices"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// AppendJSONLine writes a record as a line that is read back whole.
func AppendJSONLine(dst []byte, record *record.Record) []byte {
	dst = AppendJSONTags(append(BeginJSONLine(dst, record), `,"tags":`...), record.Tags)
	return append(dst, "}\n"...)
}

// BeginJSONLine writes all of a record but its tags, and leaves the object open for more fields.
func BeginJSONLine(dst []byte, claimed *record.Record) []byte {
	dst = appendJSONField(append(dst, '{'), "game", claimed.Game)
	for _, field := range [...][2]string{{"id", claimed.ID}, {"rules", claimed.Rules}, {"from", claimed.From}} {
		if field[1] != "" {
			dst = appendJSONField(append(dst, ','), field[0], field[1])
		}
	}
	dst = appendJSONField(append(dst, ','), "play", claimed.Play)
	if claimed.Players != [2]string{} {
		dst, _ = text.AppendJSON(append(dst, `,"players":`...), claimed.Players) // strings always encode
	}
	if claimed.Declared != (ruling.Outcome{}) {
		kind, _ := games.Named(claimed.Game)
		dst = appendJSONField(append(dst, ','), "result", string(record.ScoreOf(claimed.Declared, kind.Sides)))
		dst, _ = text.AppendJSON(append(dst, `,"outcome":`...), claimed.Declared)
	}
	return dst
}

// AppendJSONTags writes tags as an object. Of two with one name, it keeps the last, which is the one that counts.
func AppendJSONTags(dst []byte, tags record.Tags) []byte {
	dst = append(dst, '{')
	for i, tag := range tags {
		if slices.ContainsFunc(tags[i+1:], func(later record.Tag) bool { return later.Name == tag.Name }) {
			continue
		}
		dst = appendJSONField(dst, tag.Name, tag.Value)
		if i < len(tags)-1 {
			dst = append(dst, ',')
		}
	}
	return append(dst, '}')
}

func appendJSONField(dst []byte, name, value string) []byte {
	return text.AppendJSONString(append(text.AppendJSONString(dst, name), ':'), value)
}
