package columns

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write"
)

// This file works out what the columns of games say of a whole record.

func idOf(j *judge.Judged) string {
	if j.ID != "" {
		return j.ID
	}
	return cmp.Or(record.IDInAddress(j.Played.Tags.Get("Site")), record.IDInAddress(j.Played.Tags.Get("Link")))
}

func faultOf(j *judge.Judged) string {
	if fault := j.FirstError(); fault != nil {
		return string(fault.Code)
	}
	return ""
}

// digestOf hashes the game, rules, start and play. Users store and compare digests, so what is hashed must not change.
func digestOf(j *judge.Judged) string {
	played := j.Played
	if played.Steps == nil {
		return ""
	}
	spell := played.Steps.AppendStep
	if game := played.Chess(); game != nil {
		spell = game.AppendUCI
	}
	hashed := fmt.Appendf(make([]byte, 0, 1024), "%s\n%s\n%s\n", played.Game, played.Rules, played.From)
	for i := range played.Steps.Len() {
		hashed = append(spell(hashed, i), ' ')
	}
	sum := sha256.Sum256(hashed)
	return hex.EncodeToString(sum[:16])
}

// anyReading reports whether the comments on some move of the main line give what is asked for.
func anyReading(j *judge.Judged, has func(movetext.Reading) bool) bool {
	if game := j.Played.Chess(); game != nil {
		for _, reading := range game.Readings(j.Played.Tags, nil) {
			if has(reading) {
				return true
			}
		}
	}
	return false
}

func hasEvals(j *judge.Judged) bool {
	return anyReading(j, func(r movetext.Reading) bool { return r.HasEval })
}

func hasClocks(j *judge.Judged) bool {
	return anyReading(j, func(r movetext.Reading) bool { return r.HasClock })
}

func countComments(game *movetext.Game) int   { return game.Count(movetext.Comment) }
func countVariations(game *movetext.Game) int { return game.Count(movetext.Variation) }

// repetitions returns the most times that one position stood in the main line.
func repetitions(game *movetext.Game) (most int) {
	orthodox, variants := map[chess.Key]int{}, map[string]int{}
	for plies := range game.Len() + 1 {
		position, _ := game.Position(plies).Unwrap()
		if position == nil {
			fen := write.WithoutCounters(game.Position(plies).FEN())
			variants[fen]++
			most = max(most, variants[fen])
			continue
		}
		if position.HalfmoveClock() == 0 {
			clear(orthodox) // no position from before a capture or a pawn's move can return
		}
		key := position.Key()
		orthodox[key]++
		most = max(most, orthodox[key])
	}
	return most
}

// quietPlies returns the longest run with no capture or pawn move. It counts those that the start's FEN states.
func quietPlies(game *movetext.Game) (longest int) {
	for plies := range game.Len() + 1 {
		longest = max(longest, game.Position(plies).HalfmoveClock())
	}
	return longest
}
