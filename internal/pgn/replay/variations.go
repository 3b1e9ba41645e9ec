package replay

import (
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/ruling"
)

// A variation is a line of analysis being read. A fault in it is a warning, and ends its checking.
type variation struct {
	// game runs from the start of the variation, or from its last null move.
	game anychess.Line
	// beforePass is the position before that null move, if there was one.
	beforePass anychess.Position
	opening    span
	abandoned  bool
	// isText means that it lies in an abandoned variation, so it is kept as a part of that one's comment.
	isText bool
	// kept takes its moves and notes, if those are kept.
	kept *movetext.Line
}

// line returns the line being read.
func (r *Replayer) line() anychess.Line {
	if last := len(r.variations) - 1; last >= 0 {
		return r.variations[last].game
	}
	return r.game
}

func (r *Replayer) position() anychess.Position { return r.line().Position() }

func (r *Replayer) isAbandoned() bool {
	return len(r.variations) > 0 && r.variations[len(r.variations)-1].abandoned
}

func (r *Replayer) openVariation() bool {
	if len(r.variations) == MaxDepth {
		r.report(*ruling.Errorf(ruling.LimitExceeded, "variations are nested deeper than the limit of %d", MaxDepth), r.token())
		return false
	}
	depth, outer, abandoned := len(r.variations), r.line(), r.isAbandoned()
	kept := r.keptLine()
	if !abandoned && r.options.Keep == KeepAll {
		r.keepUnplayedWords()
		kept = new(movetext.Line)
	}
	// Growing in place keeps the memory of the last variation at this depth.
	r.variations = slices.Grow(r.variations, 1)[:depth+1]
	opened := &r.variations[depth]
	if depth > 0 && outer.Plies() == 0 && r.variations[depth-1].beforePass != nil {
		opened.game = r.variations[depth-1].beforePass.NewLine(opened.game)
	} else {
		opened.game = outer.Vary(opened.game)
	}
	opened.beforePass, opened.opening, opened.kept = nil, r.token(), kept
	opened.abandoned, opened.isText = abandoned, abandoned
	if opened.isText {
		r.keepUnplayed()
	}
	return true
}

func (r *Replayer) closeVariation() {
	last := len(r.variations) - 1
	closed := r.variations[last]
	if closed.isText {
		r.keepUnplayed()
	} else {
		r.keepUnplayedWords()
	}
	r.variations = r.variations[:last]
	if !closed.isText && r.options.Keep == KeepAll {
		r.keepVariation(closed.kept)
	}
}

// checkVariationsClosed gives an error, since an open variation may have swallowed the main line.
func (r *Replayer) checkVariationsClosed() bool {
	if len(r.variations) > 0 {
		r.report(*ruling.Errorf(ruling.Syntax, "this variation is never closed"), r.variations[0].opening)
	}
	return len(r.variations) == 0
}

func (r *Replayer) readInVariation(kind scan.Kind) {
	current := &r.variations[len(r.variations)-1]
	switch {
	case current.abandoned:
		r.keepUnplayed()
	case kind == scan.Result:
		r.checkSpelling()
		r.keepUnplayed()
	case kind == scan.Unreadable:
		r.abandon(current, r.unreadable())
	case kind == scan.Move:
		r.playInVariation(current, r.scanner.Token.SAN)
	default:
		r.readAnnotation(kind)
	}
}

func (r *Replayer) playInVariation(current *variation, san chess.SAN) {
	if san.IsNull() {
		r.passInVariation(current)
		return
	}
	move, err := current.game.Position().Resolve(san)
	if err != nil {
		r.abandon(current, r.withHint(ruling.FaultOf(err)))
		return
	}
	r.accept(move)
	current.game.Push(move)
}

func (r *Replayer) passInVariation(current *variation) {
	position := current.game.Position().Clone()
	if position.IsCheck() {
		r.abandon(current, *ruling.Errorf(chess.NullMove, "a side that is in check cannot pass"))
		return
	}
	r.keepMove(chess.Move{})
	current.beforePass = position.Clone()
	position.Apply(chess.Move{})
	current.game = position.NewLine(current.game)
}

func (r *Replayer) abandon(current *variation, fault ruling.Fault) {
	fault.Severity, fault.Message = ruling.Warning, "in a variation, "+fault.Message
	r.reportHere(fault)
	current.abandoned = true
	r.keepUnplayed()
}
