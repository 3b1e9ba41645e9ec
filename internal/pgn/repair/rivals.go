package repair

import (
	"slices"

	"github.com/referee/referee/chess"
)

// A rival is another explanation of a record, which keeps the best one from being certain.

// hasRival reports whether another edit fits the record, gives another game, and is not far less likely.
func (f *finder) hasRival(best *edit) bool {
	return slices.ContainsFunc(f.edits, func(e edit) bool {
		first := min(e.at, best.at)
		return e.isNearlyAsLikely(best) && f.openJumps(&e) == 0 && f.fitsMarks(&e, first) &&
			!slices.Equal(f.moves(&e, first), f.moves(best, first))
	})
}

func (e *edit) isNearlyAsLikely(best *edit) bool {
	switch {
	case e.growth() == 2:
		return true // its cost is that of one missing pair, and there may be many
	case e.slip <= best.slip+likeCharacter:
		return e.cost <= best.cost+wideMargin // only the evidence tells them apart, and players do leave pieces hanging
	default:
		return e.cost <= best.cost+margin
	}
}

// moves returns those of the edited game, from the entry at first.
func (s *sheet) moves(e *edit, first int) (moves []chess.Move) {
	for step := range s.steps(e, first) {
		moves = append(moves, step.move)
	}
	return moves
}

// hasRivalOfTwoSlips reports whether two edits that are together nearly as likely as the best one give another game.
func (s *sheet) hasRivalOfTwoSlips(best *edit) bool {
	from := max(s.fault()-lookBack, 0)
	mended := s.moves(best, from)
	limit := best.slip + s.evidenceAgainst(best, from) + twoSlipMargin
	firsts := &finder{sheet: s, furthest: s.fault() + 1, keepsAll: true}
	firsts.trySmallEdits()
	const readingCost = 10 // reading an entry takes as long as replaying so many
	replayed := 0
	for _, first := range firsts.edits {
		causesJump := len(s.jumps) > 0 && first.growth() != 0 && s.openJumps(&first) > 0
		if first.stop == len(s.entries) || causesJump {
			continue
		}
		f := &finder{sheet: s.after(&first), replayed: replayed + readingCost*len(s.entries)}
		f.furthest = len(f.entries)
		f.trySmallEdits()
		isRival := func(second edit) bool {
			slips := first.slip + second.slip
			fitsNumbers := len(s.jumps) == 0 || first.growth()+second.growth() == best.growth()
			return fitsNumbers && slips <= best.slip+wideMargin && f.fitsMarks(&second, from) &&
				slips+f.evidenceAgainst(&second, from) <= limit && !slices.Equal(f.moves(&second, from), mended)
		}
		if f.isSpent() || slices.ContainsFunc(f.edits, isRival) {
			return true
		}
		replayed = f.replayed
	}
	return firsts.isSpent()
}

// after returns the sheet as an edit leaves it, with no move numbers.
func (s *sheet) after(e *edit) *sheet {
	var texts []string
	for _, move := range s.Moves {
		texts = append(texts, move.Text)
	}
	game := &Game{Start: s.Start}
	for _, text := range slices.Replace(texts, e.at, e.at+e.removed, s.describe(e).Inserted...) {
		game.Moves = append(game.Moves, Written{Text: text})
	}
	edited := readSheet(game)
	edited.marksCaptures, edited.marksChecks = s.marksCaptures, s.marksChecks
	return edited
}
