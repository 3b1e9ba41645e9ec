package judge

import (
	"iter"
	"slices"
	"strconv"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Cut returns the record with only its first steps, or itself if it has no more. The record must be valid and
// kept. One that is cut claims no result. It takes over j's steps and tags, so only j's verdict may be used afterwards.
func (j *Judged) Cut(steps int) *Judged {
	if steps >= j.Played.Steps.Len() {
		return j
	}
	if game := j.Played.Chess(); game != nil {
		game.Cut(steps)
		return j.withUnfinished(j.Played)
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
			line.Played = &Played{Record: j.Played.Record, Steps: game}
			line.Played.Tags = slices.Clone(j.Played.Tags)
			if !isMain {
				line = j.withUnfinished(line.Played)
			}
			isMain = false
			if !yield(line) {
				return
			}
		}
	}
}

// withUnfinished returns j's verdict for other chess moves. It leaves those no result but that of their board.
func (j *Judged) withUnfinished(played *Played) *Judged {
	game := played.Chess()
	other := &Judged{Verdict: j.Verdict, Played: played}
	other.Events, other.State, other.Detail = game.Len(), "", nil
	other.Outcome, other.Declared = game.Position(game.Len()).Outcome(), ruling.Outcome{}
	game.Score = record.ScoreOf(other.Outcome, anychess.Sides)
	played.Declared, played.Tags = other.Declared, withoutEnd(played.Tags, game.Len())
	return other
}

// withoutEnd removes the tags that say how a game ended, and gives any PlyCount the new length. It works in place.
func withoutEnd(tags record.Tags, steps int) record.Tags {
	kept := tags[:0]
	for _, tag := range tags {
		if record.IsSameName(tag.Name, "PlyCount") && tag.Value != "" {
			tag.Value = strconv.Itoa(steps)
		}
		if !slices.ContainsFunc(endTags, func(name string) bool { return record.IsSameName(name, tag.Name) }) {
			kept = append(kept, tag)
		}
	}
	return kept
}

// endTags are those that tell of a game's end. CurrentPosition is chess.com's name for the last position.
var endTags = []string{"Result", "ResultAsWritten", "Termination", "TerminationDetails", "CurrentPosition"}
