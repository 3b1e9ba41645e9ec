package write

import (
	"slices"
	"strconv"

	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// AppendJSONLine writes a record as a line that is read back whole.
func AppendJSONLine(dst []byte, record *record.Record) []byte {
	dst = AppendJSONTags(append(beginJSONLine(dst, record), `,"tags":`...), record.Tags)
	return append(dst, "}\n"...)
}

// beginJSONLine writes all of a record but its tags, and leaves the object open for more fields.
func beginJSONLine(dst []byte, claimed *record.Record) []byte {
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

// Extras are the lists with a value for each ply that a chess game's line may have.
type Extras struct{ FENs, Clocks bool }

// AppendChessJSONLine writes a chess record with its moves in both SAN and UCI.
func AppendChessJSONLine(dst []byte, played *judge.Played, extras Extras) []byte {
	game := played.Chess()
	standard := played.Standard()
	standard.Declared = ruling.Outcome{} // the closing result and the tags say it
	dst = append(beginJSONLine(dst, &standard), `,"uci":"`...)
	dst = append(game.AppendEach(dst, game.AppendUCI), `",`...)
	dst = appendJSONField(dst, "result", string(game.Score))
	dst = AppendJSONTags(append(dst, `,"tags":`...), played.Tags)
	if extras.Clocks {
		dst = appendReadings(dst, played)
	}
	if extras.FENs {
		dst = appendJSONList(dst, "fens", game.Len(), func(dst []byte, i int) []byte {
			return append(game.AppendState(append(dst, '"'), i+1), '"')
		})
	}
	return append(dst, "}\n"...)
}

func appendReadings(dst []byte, played *judge.Played) []byte {
	readings := played.Chess().Readings(played.Tags, nil)
	list := func(name string, value func(*movetext.Reading) (float64, bool)) {
		dst = appendJSONList(dst, name, len(readings), func(dst []byte, i int) []byte {
			if number, known := value(&readings[i]); known {
				return strconv.AppendFloat(dst, number, 'f', -1, 64)
			}
			return append(dst, "null"...)
		})
	}
	list("clocks", func(r *movetext.Reading) (float64, bool) { return float64(r.Clock.Milliseconds()) / 1000, r.HasClock })
	list("evals", func(r *movetext.Reading) (float64, bool) {
		return float64(r.Eval.Centipawns), r.HasEval && r.Eval.Mate == 0
	})
	list("mates", func(r *movetext.Reading) (float64, bool) { return float64(r.Eval.Mate), r.HasEval && r.Eval.Mate != 0 })
	return dst
}

func appendJSONList(dst []byte, name string, length int, element func(dst []byte, i int) []byte) []byte {
	dst = append(dst, `,"`+name+`":[`...)
	for i := range length {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = element(dst, i)
	}
	return append(dst, ']')
}
