package convert

import (
	"fmt"
	"iter"
	"reflect"
	"slices"

	"github.com/referee/referee/internal/convert/selection"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/ruling"
)

// Edits are the flags that change a record, under their own names.
type Edits struct {
	// Mark is a comment to put at each position that was looked for.
	Mark                                      string
	StripComments, StripVariations, StripNAGs bool

	Plies                       int
	UntilMatch, SplitVariations bool

	Classify bool
	// RenamePlayers is the path of a table.
	RenamePlayers               string
	SetTags, DropTags, KeepTags []string
}

func (e *Edits) changesGames() bool { return !reflect.ValueOf(*e).IsZero() }

// An editor makes the edits. It is safe to use from many goroutines.
type editor struct {
	Edits
	renamed   map[string]string
	settings  []tagSetting
	nullMoves bool
}

func newEditor(edits Edits) (_ *editor, err error) {
	e := &editor{Edits: edits}
	if e.RenamePlayers != "" {
		if e.renamed, err = readRenamings(e.RenamePlayers); err != nil {
			return nil, fmt.Errorf("--rename-players: %w", err)
		}
	}
	for _, written := range e.SetTags {
		setting, err := parseTagSetting(written)
		if err != nil {
			return nil, fmt.Errorf("--set-tag: %w", err)
		}
		e.settings = append(e.settings, setting)
	}
	return e, nil
}

func (e *editor) expressions() (all []*selection.Expression) {
	for _, setting := range e.settings {
		all = append(all, setting.value)
	}
	return all
}

// edit yields a valid record as it is to be written, and then the games that are made of its variations.
// matches count the moves before the positions that were looked for.
func (e *editor) edit(j *judge.Judged, matches []int) iter.Seq2[*judge.Judged, *ruling.Fault] {
	return func(yield func(*judge.Judged, *ruling.Fault) bool) {
		game := j.Played.Chess()
		if game != nil {
			e.editNotes(game, matches)
		}
		if e.UntilMatch && matches != nil {
			j = j.Cut(slices.Max(matches))
		}
		if !e.SplitVariations || game == nil {
			yield(e.finish(j))
			return
		}
		for line := range j.Lines(e.nullMoves) {
			if !yield(e.finish(line)) {
				return
			}
		}
	}
}

func (e *editor) editNotes(game *movetext.Game, matches []int) {
	strips := [...]bool{
		movetext.Comment: e.StripComments, movetext.NAG: e.StripNAGs, movetext.Variation: e.StripVariations,
	}
	for kind, isStripped := range strips {
		if isStripped {
			game.Strip(movetext.Kind(kind))
		}
	}
	for _, ply := range matches {
		if mark := movetext.CommentAt(ply, e.Mark); e.Mark != "" && !slices.Contains(game.NotesAt(ply), mark) {
			game.Add(mark)
		}
	}
}

// finish cuts one line of play to its length, and edits its tags.
func (e *editor) finish(j *judge.Judged) (*judge.Judged, *ruling.Fault) {
	if e.Plies > 0 {
		j = j.Cut(e.Plies)
	}
	return j, e.editTags(j)
}
