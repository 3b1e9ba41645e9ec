package judge

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/pgn"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Judged is a verdict and, if [Options.Keep] asks for it, the record that it is about.
// Its methods read that record, in whichever way it is held.
type Judged struct {
	ruling.Verdict
	// Tree is the record of a chess game, and Kept that of any other.
	Tree *pgn.Game
	Kept *record.Record
	// Mended is the record in its own format with the changes that [Options.Fix] has made, if it can be written so.
	Mended []byte
	// Unwanted means that [Options.Wanted] declined the record, so it was not judged.
	Unwanted bool

	// lent holds a record of PGN in place of the Tree.
	lent *replay.Replayer
	// parser, if set, holds its Tree in memory that is used again.
	parser *pgn.Parser
}

// IsKept reports whether there is a record to read.
func (j *Judged) IsKept() bool { return j.Tree != nil || j.Kept != nil || j.lent != nil }

// Refuse adds an error about the whole record.
func (j *Judged) Refuse(code ruling.Code, format string, args ...any) {
	if j.lent != nil {
		j.Line = j.lent.Line()
	}
	fault := ruling.Errorf(code, format, args...)
	fault.Line, fault.Column = j.Line, 1
	j.Add(*fault)
}

// End is how the game ended: by the rules if the play decides it, and otherwise as the record says.
func (j *Judged) End() ruling.Outcome {
	if j.Outcome.Over() {
		return j.Outcome
	}
	return j.Declared
}

// Tag returns the value of a tag, whose name may be in any letter case, or "".
func (j *Judged) Tag(name string) string {
	switch {
	case j.Tree != nil:
		return j.Tree.Tag(name)
	case j.lent != nil:
		return j.lent.Tag(name)
	default:
		return j.Tags().Get(name)
	}
}

// Tags returns all the tags.
func (j *Judged) Tags() (tags record.Tags) {
	switch {
	case j.Tree != nil:
		tags = make(record.Tags, 0, len(j.Tree.Tags))
		for _, tag := range j.Tree.Tags {
			tags = append(tags, record.Tag(tag))
		}
	case j.lent != nil:
		for name, value := range j.lent.Tags() {
			tags = append(tags, record.Tag{Name: name, Value: value})
		}
	case j.Kept != nil:
		tags = j.Kept.Tags
	}
	return tags
}

// FinalState is the State, also where the verdict is brief.
func (j *Judged) FinalState() string {
	if j.State != "" || j.Kept != nil {
		return j.State
	}
	return j.Final().FEN()
}

// Start returns a copy of the position from which a valid chess record starts.
func (j *Judged) Start() anychess.Position {
	if j.lent != nil {
		return j.lent.Start().Clone()
	}
	return anychess.Wrap(&j.Tree.Start, j.Tree.VariantStart).Clone()
}

// StartIn is Start in the given memory, if the game is orthodox.
func (j *Judged) StartIn(memory *chess.Position) anychess.Position {
	if j.lent != nil {
		if start, _ := j.lent.Start().Unwrap(); start != nil {
			*memory = *start
			return anychess.Wrap(memory, nil)
		}
	}
	return j.Start()
}

// MoveAt returns a move of its main line, counted from 0.
func (j *Judged) MoveAt(plies int) anychess.Move {
	if j.lent != nil {
		return j.lent.Game.MoveAt(plies)
	}
	node := &j.Tree.MainLine.Nodes[plies]
	return anychess.Move{Orthodox: node.Move, Variant: node.VariantMove}
}

// Final returns the position at its end, which is only to be read.
func (j *Judged) Final() anychess.Position {
	if j.lent != nil {
		return j.lent.Game.Position()
	}
	position := j.Start()
	for i := range j.Events {
		position.Apply(j.MoveAt(i))
	}
	return position
}

// AppendMoves spells its main line, with a space between the moves.
func (j *Judged) AppendMoves(dst []byte, spell func(anychess.Position, []byte, anychess.Move) []byte) []byte {
	position := j.Start()
	for i := range j.Events {
		if i > 0 {
			dst = append(dst, ' ')
		}
		move := j.MoveAt(i)
		dst = spell(position, dst, move)
		position.Apply(move)
	}
	return dst
}

// Release gives a lent record back, so that the verdict can be used after it has been delivered.
func (j *Judged) Release() {
	if j.lent != nil {
		j.Line, j.lent = j.lent.Line(), nil
	}
}

// ReadTree gives a record that was only lent its Tree, or else an error.
func (j *Judged) ReadTree() {
	if j.lent != nil && j.Tree == nil {
		j.readTree(j.lent)
	}
}
