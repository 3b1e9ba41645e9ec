package eventlog

import "slices"

// A chain is the line of play as a linked list, so that an edit costs the same
// however long the line. It is indexed by seq, and link 0 joins the two ends.
type chain []link

type link struct {
	event          string
	correctedBy    int
	previous, next int
	// stands is true for a step of the line of play. It is false for one that was removed, and for an undo.
	stands bool
}

// An edit replaces a step's link. Its previous field is ignored, since apply works that out.
type edit struct {
	seq int
	to  link
}

func (c chain) stands(seq int) bool { return 0 < seq && seq < len(c) && c[seq].stands }

// apply makes an edit, and returns the one that takes it back.
func (c chain) apply(e edit) edit {
	was := c[e.seq]
	if was.stands {
		c[was.previous].next, c[was.next].previous = was.next, was.previous
	}
	if e.to.stands {
		e.to.previous = c[e.to.next].previous
		c[e.to.previous].next, c[e.to.next].previous = e.seq, e.seq
	}
	c[e.seq] = e.to
	return edit{e.seq, was}
}

// revert takes back a series of edits, given the inverses that apply returned. It returns the edits that redo them.
func (c chain) revert(edits []edit) []edit {
	inverse := make([]edit, 0, len(edits))
	for _, e := range slices.Backward(edits) {
		inverse = append(inverse, c.apply(e))
	}
	return inverse
}

func (c chain) step(seq int) Step {
	return Step{Seq: seq, Event: c[seq].event, CorrectedBy: c[seq].correctedBy}
}
