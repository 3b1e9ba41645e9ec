package eventlog

import (
	"strconv"
	"strings"

	"github.com/referee/referee/ruling"
)

// A log keeps a correction as one or more parts, joined by semicolons. The first is what the umpire asked for.
// The rest are the changes that later steps needed to keep their meaning. Replaying applies just these parts:
//
//	correct:SEQ:EVENT  puts EVENT in place of the step SEQ
//	insert:SEQ:EVENT   puts EVENT before the step SEQ; only as the first part
//	remove:SEQ         takes the step SEQ out
//	move:SEQ:NEXT      puts the step SEQ before the step NEXT, or last for 0; never as the first part
//
// A stored log therefore keeps its meaning even if a later release would choose other changes.
const partSeparator = ";"

// MaxChanges is the most later steps that one correction may change.
const MaxChanges = 1000

type part struct {
	verb   string
	target int
	// argument is the EVENT or the NEXT.
	argument string
}

func parsePart(text string) (part, error) {
	verb, rest := verbOf(text)
	number, argument, _ := strings.Cut(rest, ":")
	argument = strings.TrimSpace(argument)
	target, err := strconv.Atoi(number)
	if err != nil || (verb == "remove") != (argument == "") {
		return part{}, ruling.Errorf(ruling.Syntax,
			"a correction is written correct:SEQ:EVENT, insert:SEQ:EVENT or remove:SEQ")
	}
	if Amends(argument) {
		return part{}, ruling.Errorf(BadCorrection, "a correction puts in play, not an undo or another correction")
	}
	return part{verb, target, argument}, nil
}

func (p part) String() string {
	return strings.TrimSuffix(p.verb+":"+strconv.Itoa(p.target)+":"+p.argument, ":")
}

func notStanding(seq int) error {
	return ruling.Errorf(BadCorrection, "event %d is not in the line of play that stands", seq)
}

// correct applies the correction that is event number seq, whole or not at all,
// and returns the edits that take it back.
func (c chain) correct(seq int, correction string) ([]edit, error) {
	var inverse []edit
	for text := range strings.SplitSeq(correction, partSeparator) {
		e, err := c.editOf(seq, text, len(inverse))
		if err != nil {
			c.revert(inverse)
			return nil, err
		}
		inverse = append(inverse, c.apply(e))
	}
	return inverse, nil
}

// editOf reads a correction's nth part, counting from 0.
func (c chain) editOf(seq int, text string, nth int) (edit, error) {
	p, err := parsePart(text)
	switch {
	case err != nil:
		return edit{}, err
	case nth > MaxChanges:
		return edit{}, ruling.Errorf(ruling.LimitExceeded, "a correction changes at most %d later steps", MaxChanges)
	case !c.stands(p.target):
		return edit{}, notStanding(p.target)
	}
	to := c[p.target]
	switch {
	case p.verb == "correct" && nth == 0:
		to.event, to.correctedBy = p.argument, seq
	case p.verb == "correct":
		to.event = p.argument
	case p.verb == "insert" && nth == 0:
		return edit{seq, link{event: p.argument, next: p.target, stands: true}}, nil
	case p.verb == "remove":
		to.stands = false
	case p.verb == "move":
		to.next, err = strconv.Atoi(p.argument)
		if err != nil || to.next == p.target || to.next != 0 && !c.stands(to.next) {
			return edit{}, ruling.Errorf(BadCorrection, "%q names no step to move before", text)
		}
	default:
		return edit{}, ruling.Errorf(ruling.Syntax, "%q cannot follow from a correction", text)
	}
	return edit{p.target, to}, nil
}
