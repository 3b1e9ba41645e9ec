package rallylog

import (
	"math"
	"math/bits"
	"slices"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/swar"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// markNames are the columns of the Grand Slam files that hold 1 if something happened in the rally, and else 0.
var markNames = [...]string{
	"P1Ace", "P2Ace", "P1DoubleFault", "P2DoubleFault",
	"P1BreakPoint", "P2BreakPoint", "P1BreakPointWon", "P2BreakPointWon",
}

// The kinds of mark, in the order of their columns.
const (
	aceMark = iota
	doubleFaultMark
	breakPointMark
	breakPointWonMark
)

// marks has a bit for each of those columns: whether the row has 0 or 1 there, and whether it has 1.
type marks struct{ given, set uint8 }

func markOf(kind int, side racket.Side) uint8 { return 1 << (2*kind + int(side&1)) }

// markColumns are where a table has its marks. The least is first, which is -1 if any is missing.
type markColumns struct {
	all         [len(markNames)]int
	first, last int
	// zeros is the word that "0,0,0,0," makes.
	zeros uint64
}

// lowBits has the lowest bit of every second byte of a word.
const lowBits = 0x0001000100010001

func findMarks(header *table.Header) markColumns {
	all := indexes(header, markNames[:]...)
	zeros := (uint64(header.Separator)<<8 | '0') * lowBits
	return markColumns{[len(markNames)]int(all), slices.Min(all), slices.Max(all), zeros}
}

// read takes a row, and its text from a column on. In most files every cell from the first
// mark to the last is 0 or 1, so that the marks can be found there without splitting the row.
func (c *markColumns) read(row *table.Row, column int, rest []byte) (m marks) {
	if column == c.first && c.areBits(rest) {
		for i := range c.all {
			m.set |= rest[2*(c.all[i]-column)] & 1 << i
		}
		return marks{given: math.MaxUint8, set: m.set}
	}
	for i := 0; i < len(c.all) && c.last >= 0; i++ {
		if cell := record.Whole(row.Cell(c.all[i])); len(cell) == 1 && cell[0]|1 == '1' {
			m.given |= 1 << i
			m.set |= cell[0] & 1 << i
		}
	}
	return m
}

// areBits reports whether all those cells are 0 or 1. It looks at four at a time.
func (c *markColumns) areBits(text []byte) bool {
	for at := 0; at <= 2*(c.last-c.first); at += 8 {
		if at+8 > len(text) || swar.Load(text, at)&^lowBits != c.zeros {
			return false
		}
	}
	return true
}

// A wrongMark is a rally whose marks do not fit the play. It is linked to the one before, as a step is.
type wrongMark struct {
	at       int
	wrong    uint8
	before   racket.Match
	previous *wrongMark
}

// checkMarks notes any marks that do not fit the next rally, whose row is right in all else.
func (w *rallyWalker) checkMarks(row *rally) {
	if row.marks.given == 0 || !row.server.isSide() {
		return
	}
	server, winner := row.server.side(), row.winner.side()
	allowed, due := markOf(aceMark, server), uint8(0)
	if winner != server {
		allowed = markOf(doubleFaultMark, server)
	}
	if w.match.BreakPoint() {
		due = markOf(breakPointMark, server.Other())
		if winner != server {
			due |= markOf(breakPointWonMark, winner)
		}
		if w.match.DecidingPoint() { // sources differ on whether that is a break point
			allowed, due = allowed|due, 0
		}
	}
	wrong := (row.marks.set&^allowed ^ due) & row.marks.given
	if wrong != 0 && !w.scoreLost && server == w.match.Server() {
		w.wrongMarks = &wrongMark{w.at, wrong, w.match, w.wrongMarks}
	}
}

// markWarnings describes what checkMarks has noted, with one warning for each rally.
func (w *rallyWalker) markWarnings() (warnings []ruling.Fault) {
	if w.wrongMarks == nil {
		return nil
	}
	// A match with no break point marked at all is one in which they were not recorded.
	var recorded uint8
	for i := range w.rows {
		recorded |= w.rows[i].marks.set
	}
	const ofSideA = 0b01010101
	recorded = (recorded | recorded>>1) & ofSideA
	recorded |= recorded << 1 // a kind of mark that either side has is recorded for both
	for mark := w.wrongMarks; mark != nil; mark = mark.previous {
		if wrong := mark.wrong & recorded; wrong != 0 {
			warnings = append(warnings, w.log.explainMark(mark, bits.TrailingZeros8(wrong)))
		}
	}
	slices.Reverse(warnings)
	return warnings[:min(len(warnings), MaxFaults)]
}

func (m *Match) explainMark(mark *wrongMark, bit int) ruling.Fault {
	row := &m.rallies[mark.at]
	kind, side, found := bit/2, racket.Side(bit%2), row.marks.set>>bit&1
	var because string
	switch isOfServe := kind <= doubleFaultMark; {
	case isOfServe != (side == mark.before.Server()):
		because = m.label(mark.before.Server()) + " serves"
	case !isOfServe && !mark.before.BreakPoint():
		because = "it is no break point"
	case kind == breakPointMark:
		because = "it is a break point"
	default:
		because = m.label(row.winner.side()) + " wins it"
	}
	warning := ruling.Warningf(CountMismatch, "%s, at %s: %s, so expected %d in %s, but the row has %d",
		nthRally(mark.at+1), mark.before.Score(), because, 1-found, markNames[bit], found)
	warning.Event, warning.State = mark.at+1, mark.before.Score()
	return *m.split(row.span).At(m.header.Index(markNames[bit]), warning)
}
