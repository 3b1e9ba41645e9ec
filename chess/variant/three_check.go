package variant

import (
	"fmt"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// In threeCheck the third check that a side gives wins. A double check counts once.
type threeCheck struct{ orthodox }

const checksToWin = 3

func (t threeCheck) features() features {
	f := t.orthodox.features()
	f.checkCounters = true
	return f
}

func (threeCheck) finishMove(p *Position, _ Move, _ chess.Piece) {
	if p.IsCheck() {
		p.checks[p.turn.Other()]++
	}
}

func (threeCheck) ending(p *Position) (ruling.Side, ruling.Reason) {
	for side := range chess.Color(2) {
		if p.checks[side] >= checksToWin {
			return side.Side(), ThirdCheck
		}
	}
	return "", ""
}

func (threeCheck) cannotWin(p *Position, side chess.Color) bool {
	return p.byColor[side]&^p.byRole[chess.King] == 0
}

// ChecksGiven counts the checks that a side has given in Three-check. It is 0 in any other variant.
func (p *Position) ChecksGiven(side chess.Color) int { return int(p.checks[side&1]) }

// readCounters reads White's and Black's checks: those that remain, "3+2", or those given, "+0+1".
func (p *Position) readCounters(field string) *ruling.Fault {
	counts, areGiven := strings.CutPrefix(field, "+")
	switch {
	case !p.laws().features().checkCounters:
		return ruling.Errorf(ruling.BadPosition, "the FEN counts checks with %q, and %s does not", field,
			p.rules.Title())
	case len(counts) != 3 || counts[1] != '+' || counts[0]-'0' > checksToWin || counts[2]-'0' > checksToWin:
		return ruling.Errorf(ruling.BadPosition,
			"the FEN gives the checks as %q, not those that remain, 3+3, or those given, +0+0", field)
	}
	for side := range p.checks {
		p.checks[side] = counts[2*side] - '0'
		if !areGiven {
			p.checks[side] = checksToWin - p.checks[side]
		}
	}
	if p.checks == [2]uint8{checksToWin, checksToWin} {
		return ruling.Errorf(ruling.BadPosition, "by the FEN's %q both sides have given the third check", field)
	}
	return nil
}

func (p *Position) counters() string {
	return fmt.Sprintf("%d+%d", checksToWin-p.checks[chess.White], checksToWin-p.checks[chess.Black])
}
