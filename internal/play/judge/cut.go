package judge

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Cut returns the record with only its first steps, or itself if it has no more. The record must be valid and
// kept. One that is cut claims no result, and shares its memory with the whole one.
func (j *Judged) Cut(steps int) *Judged {
	if steps >= j.Played.Steps.Len() {
		return j
	}
	if game := j.Played.Chess(); game != nil {
		cut := *game
		cut.Cut(steps)
		return j.withGame(&cut)
	}
	claimed := j.Played.Record
	var play []byte
	for i := range steps {
		play = append(j.Played.Steps.AppendStep(play, i), ' ')
	}
	claimed.Play, claimed.Declared, claimed.Tags = string(play), ruling.Outcome{}, withoutEnd(claimed.Tags, steps)
	cut := Record(claimed, Options{Brief: true, Keep: KeepPlay})
	cut.Source, cut.Record, cut.Line, cut.Faults = j.Source, j.Record, j.Line, j.Faults
	return &cut
}

// Lines yields a valid chess record with no variations, and then a game through each of its variations.
// See [movetext.Line.Paths] for mayPass.
func (j *Judged) Lines(mayPass bool) iter.Seq[*Judged] {
	return func(yield func(*Judged) bool) {
		whole, isMain := j.Played.Chess(), true
		for path := range whole.Paths(mayPass) {
			game := &movetext.Game{Line: path, Start: whole.Start, Score: whole.Score}
			line := new(*j)
			if isMain {
				line.Played = &Played{Record: j.Played.Record, Steps: game}
			} else {
				line = j.withGame(game)
			}
			isMain = false
			if !yield(line) {
				return
			}
		}
	}
}

// withGame returns the record with other play, which has no result but that of its board.
func (j *Judged) withGame(game *movetext.Game) *Judged {
	other := &Judged{Verdict: j.Verdict, Played: &Played{Record: j.Played.Record, Steps: game}}
	other.Events, other.State, other.Detail = game.Len(), "", nil
	other.Outcome, other.Declared = game.Position(game.Len()).Outcome(), ruling.Outcome{}
	game.Score = record.ScoreOf(other.Outcome, anychess.Sides)
	other.Played.Declared, other.Played.Tags = other.Declared, withoutEnd(j.Played.Tags, game.Len())
	return other
}

// withoutEnd removes the tags that say how a game ended, and gives any PlyCount the new length.
func withoutEnd(tags record.Tags, steps int) record.Tags {
	tags = slices.DeleteFunc(slices.Clone(tags), func(tag record.Tag) bool {
		return slices.ContainsFunc(endTags, func(name string) bool { return strings.EqualFold(name, tag.Name) })
	})
	if tags.Get("PlyCount") != "" {
		return tags.With("PlyCount", strconv.Itoa(steps))
	}
	return tags
}

// endTags are those that tell of a game's end. CurrentPosition is chess.com's name for the last position.
var endTags = []string{"Result", "ResultAsWritten", "Termination", "TerminationDetails", "CurrentPosition"}
