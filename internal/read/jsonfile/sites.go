package jsonfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/record"
)

// siteFields are the parts of a game at Lichess or chess.com that are more than text.
type siteFields struct {
	players struct{ White, Black sitePlayer }
	variant struct{ Key string }
	opening struct{ ECO, Name string }
	clock   struct{ Initial, Increment int }
	// speed is Lichess's name for the time control. A game by correspondence has daysPerTurn, and no clock.
	speed       string
	daysPerTurn json.Number
	// createdAt is in milliseconds, and clocks in hundredths of a second.
	createdAt int64
	clocks    []int
	analysis  []struct{ Eval, Mate *int }
}

type sitePlayer struct {
	// A player with an account at Lichess has User, one without has Name, and one at chess.com has Username.
	User               struct{ Name, Title string }
	Name, Username     string
	AILevel            int
	Rating, RatingDiff json.Number
}

// read reports whether a field is one of these, and has the form that the sites give it.
func (s *siteFields) read(field jsonField) bool {
	var into any
	switch field.key {
	case "players":
		into = &s.players
	case "white":
		into = &s.players.White
	case "black":
		into = &s.players.Black
	case "variant":
		into = &s.variant
	case "opening":
		into = &s.opening
	case "clock":
		into = &s.clock
	case "speed":
		into = &s.speed
	case "daysperturn":
		into = &s.daysPerTurn
	case "createdat":
		into = &s.createdAt
	case "clocks":
		into = &s.clocks
	case "analysis":
		into = &s.analysis
	default:
		return false
	}
	return json.Unmarshal(field.value, into) == nil
}

// addTags gives a record the tags that Lichess's own PGN has for these fields.
func (s *siteFields) addTags(claimed *record.Record) {
	tag := func(name, value string) { claimed.Tags = claimed.Tags.With(name, value) }
	for i, player := range [...]sitePlayer{s.players.White, s.players.Black} {
		claimed.Players[i] = cmp.Or(claimed.Players[i], player.User.Name, player.Username, player.Name)
		if player.AILevel > 0 {
			claimed.Players[i] = fmt.Sprint("lichess AI level ", player.AILevel)
		}
		if player == (sitePlayer{}) {
			continue
		}
		side := record.PlayerTags[i]
		tag(side+"Elo", player.Rating.String())
		tag(side+"Title", player.User.Title)
		if change, err := player.RatingDiff.Int64(); err == nil {
			tag(side+"RatingDiff", fmt.Sprintf("%+d", change))
		}
	}
	tag("Variant", s.variant.Key)
	tag("ECO", s.opening.ECO)
	tag("Opening", s.opening.Name)
	tag("DaysPerTurn", s.daysPerTurn.String())
	if s.clock.Initial+s.clock.Increment > 0 {
		tag("TimeControl", fmt.Sprintf("%d+%d", s.clock.Initial, s.clock.Increment))
	} else if s.speed == "correspondence" || s.daysPerTurn != "" {
		tag("TimeControl", "-")
	}
	const year2000 = 946_684_800_000 // anything less is in some other unit
	if s.createdAt > year2000 {
		created := time.UnixMilli(s.createdAt).UTC()
		tag("Date", created.Format("2006.01.02"))
		tag("UTCTime", created.Format(time.TimeOnly))
	}
}

// annotate writes evaluations and clocks as Lichess's PGN has them, at the moves that have no note.
func (s *siteFields) annotate(game *movetext.Game) {
	for i := range game.Moves {
		if len(game.NotesAt(i+1)) > 0 {
			continue
		}
		comment := func(format string, args ...any) {
			game.Add(movetext.CommentAt(i+1, fmt.Sprintf(format, args...)))
		}
		switch {
		case i >= len(s.analysis):
		case s.analysis[i].Mate != nil:
			comment("[%%eval #%d]", *s.analysis[i].Mate)
		case s.analysis[i].Eval != nil:
			comment("[%%eval %.2f]", float64(*s.analysis[i].Eval)/100)
		}
		if i < len(s.clocks) {
			left := s.clocks[i]
			comment("[%%clk %d:%02d:%02d.%02d]", left/360000, left/6000%60, left/100%60, left%100)
		}
	}
}
