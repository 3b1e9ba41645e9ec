package repair

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
)

func (s *sheet) describe(e *edit) Repair {
	r := Repair{
		Kind: e.kind, At: e.at,
		Legal: e.stop - e.at - e.removed, Complete: e.stop == len(s.entries),
		ClosesJump: slices.ContainsFunc(s.jumps, e.closes),
	}
	for _, entry := range s.entries[e.at : e.at+e.removed] {
		r.Removed = append(r.Removed, entry.text)
	}
	p := s.before[e.at]
	for _, move := range e.inserted {
		r.Inserted = append(r.Inserted, s.spell(&p, move))
		p.Apply(move)
	}
	r.Message = s.advice(e, r.Removed, r.Inserted) + "; " + s.evidence(&r)
	return r
}

func (s *sheet) advice(e *edit, removed, inserted []string) string {
	p := &s.before[e.at]
	switch e.kind {
	case MissingMoves:
		return fmt.Sprintf("insert %s before %s", numbered(p, inserted), s.entries[e.at].text)
	case ExtraMoves:
		if e.why != "" {
			return fmt.Sprintf("remove %s (%s)", numbered(p, removed), e.why)
		}
		return "remove " + numbered(p, removed)
	case SwappedMoves:
		if e.slip == displacedMove {
			return fmt.Sprintf("%s instead of %s", numbered(p, inserted), strings.Join(removed, " "))
		}
		half := len(removed) / 2
		early, late := removed[:half], removed[len(removed)-half:]
		return fmt.Sprintf("swap %s and %s", numbered(p, early), strings.Join(late, " "))
	}
	advice := fmt.Sprintf("%s instead of %s", numbered(p, inserted), removed[0])
	if from := e.inserted[0].From(); e.kind == OtherPiece || e.kind == WrongLetter {
		advice += fmt.Sprintf(" (the %s on %s)", p.PieceAt(from).Role(), from)
	}
	return advice
}

func (s *sheet) evidence(r *Repair) string {
	switch {
	case !r.Complete:
		refused := s.entries[r.At+len(r.Removed)+r.Legal].text
		return fmt.Sprintf("the next %d moves are then legal, but not %s after them", r.Legal, refused)
	case r.Legal == 0:
		return "no later move can confirm it"
	case r.Legal == 1:
		return "the one later move is then legal"
	default:
		return fmt.Sprintf("all %d later moves are then legal", r.Legal)
	}
}

// numbered writes moves that start in a position, with their numbers.
func numbered(p *chess.Position, moves []string) string {
	var words []string
	for i, move := range moves {
		switch ply := i + int(p.Turn()); {
		case ply%2 == 0:
			words = append(words, fmt.Sprintf("%d.", p.MoveNumber()+ply/2))
		case i == 0:
			words = append(words, fmt.Sprintf("%d...", p.MoveNumber()))
		}
		words = append(words, move)
	}
	return strings.Join(words, " ")
}
