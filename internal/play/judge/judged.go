package judge

import (
	"cmp"
	"slices"

	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Judged is a verdict and, if [Options.Keep] asks for it, the record that it is about.
type Judged struct {
	ruling.Verdict
	// Played is nil for a record that could not even be read.
	Played *Played
	// Mended is the record in its own format with the changes that [Options.Fix] has made, if it can be written so.
	Mended []byte
	// Unwanted means that [Options.Wanted] declined the record, so it was not judged.
	Unwanted bool
	// LeftOut counts the records just before this one that [Options.FaultsOnly] has left out.
	LeftOut Count
}

// A Count is of some records, and of the events in them.
type Count struct{ Records, Events int }

// Played is a record as it was played. It is the one form in which conditions, edits and writers see a record.
type Played struct {
	// Record has the game, rules and start spelled out. Its Play is as it was claimed, and is empty for a file of PGN.
	record.Record
	// Steps are those that were accepted. They are nil if the record cannot start.
	Steps play.Steps
}

// Chess returns the steps of a chess record with their notes, and nil for any other.
func (p *Played) Chess() *movetext.Game {
	game, _ := p.Steps.(*movetext.Game)
	return game
}

// Standard returns the record with the steps as its play, in standard notation.
func (p *Played) Standard() record.Record {
	standard := p.Record
	standard.Play = string(p.Steps.AppendPlay(nil))
	return standard
}

// Refuse adds an error about the whole record.
func (j *Judged) Refuse(code ruling.Code, format string, args ...any) {
	fault := ruling.Errorf(code, format, args...)
	fault.Line, fault.Column = j.Line, 1
	j.Add(*fault)
}

// FirstError returns the fault that makes the record invalid, or nil.
func (j *Judged) FirstError() *ruling.Fault {
	if i := slices.IndexFunc(j.Faults, func(f ruling.Fault) bool { return f.Severity == ruling.Error }); i >= 0 {
		return &j.Faults[i]
	}
	return nil
}

// End is how the game ended: by the rules if the play decides it, and otherwise as the record says.
func (j *Judged) End() ruling.Outcome {
	if j.Outcome.Over() {
		return j.Outcome
	}
	return j.Declared
}

// Score is the record's own result, or else that of its play.
func (j *Judged) Score() record.Score {
	kind, _ := games.Named(j.Game)
	return cmp.Or(record.ScoreOf(cmp.Or(j.Declared, j.Outcome), kind.Sides), record.Unfinished)
}

// keep gives the verdict its record.
func (j *Judged) keep(into *Played, claimed record.Record, steps play.Steps) {
	claimed.ID, claimed.Game, claimed.Declared = j.ID, j.Game, j.Declared
	if steps != nil {
		claimed.Rules = steps.Rules()
	}
	*into = Played{Record: claimed, Steps: steps}
	j.Played = into
}
