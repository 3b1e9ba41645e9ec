package arbiter

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// A review checks the reports of each search in a finished game of the chess family.
// It waits for the end of the game because between moves, with cold caches, it would cost several times as much.
type review struct {
	*engineGame
	// board stands at the ply under review, with the moves of pv played from there.
	board anychess.Line
	ply   int
	turn  *turn
	// pv is the legal part of the latest line. The next one usually starts with the same moves.
	pv []string
}

// reviewSearches adds the faults of the game's reports.
func (g *engineGame) reviewSearches() {
	r := review{engineGame: g, board: g.line.PositionAt(0).NewLine(nil)}
	for r.ply = range g.turns {
		if r.turn = &g.turns[r.ply]; !r.turn.book {
			r.checkSearch()
			r.checkMateScores()
		}
		r.board.Push(g.line.MoveAt(r.ply))
	}
	if g.refused != nil {
		r.ply, r.turn = len(g.turns), g.refused
		r.checkSearch()
	}
}

// fault starts a fault in the search under review.
func (r *review) fault(kind FaultKind, said string) Fault {
	fault := r.faultAt(kind, r.ply, r.turn.limits)
	fault.Said = text.Shorten(said, 1000)
	return fault
}

// maxFaults bounds the repeated faults that are kept of one game.
const maxFaults = 1000

// keep drops a repeated fault, except for a worker, whose server counts them all.
func (r *review) keep(fault Fault) {
	if !fault.Repeated || r.Worker && len(r.faults) < maxFaults {
		r.faults = append(r.faults, fault)
	}
}

// warn keeps a fault that needs no more than a message, and perhaps the move that it is about.
func (r *review) warn(kind FaultKind, said, move, format string, args ...any) {
	fault := r.fault(kind, said)
	fault.Move, fault.Message = move, fmt.Sprintf(format, args...)
	r.keep(fault)
}

func (r *review) checkSearch() {
	r.turn.final = r.turn.Final()
	switch final := r.turn.final; {
	case !final.Scored && r.turn.Printed > 0:
		r.warn(NoScore, "", "", "no info line of this search has a score for the best line, such as score cp 12")
	case final.Scored && final.Score.Unit == "":
		r.warn(BadScore, final.Text, "", "score must be followed by cp or mate, and then a whole number")
	}
	var last engine.Info // of the best line, and with only the first of its moves
	first := ""
	for info := range r.turn.Infos() {
		if r.Worker { // fastchess reads no line that lacks a score, and no further than what looks like a move
			if !info.Scored {
				continue
			}
			if end := slices.IndexFunc(info.PV, func(move string) bool { return !engine.IsUCI(move) }); end >= 0 {
				info.PV = info.PV[:end]
			}
		}
		if len(info.PV) > 0 && r.playLine(info) && r.CheckMates {
			r.checkMatingLine(info)
		}
		if info.Scored && !info.Secondary {
			last, first = info, ""
			if len(info.PV) > 0 {
				first = info.PV[0]
			}
		}
	}
	r.takeBackTo(0)
	isLegal := r.turn != r.refused || r.ending.Kind != IllegalMove
	if move := r.turn.Move; isLegal && first != "" && first != move && !last.Bound {
		r.warn(OtherMove, last.Text, move, "it played %s, but its last line starts with %s", move, first)
	}
}

func (r *review) takeBackTo(length int) {
	for range r.pv[length:] {
		r.board.Undo()
	}
	r.pv = r.pv[:length]
}

// playLine plays a report's line on the board, and reports whether all of it could be played.
func (r *review) playLine(info engine.Info) bool {
	shared := 0
	for shared < min(len(r.pv), len(info.PV)) && r.pv[shared] == info.PV[shared] {
		shared++
	}
	r.takeBackTo(shared)
	for _, word := range info.PV[shared:] {
		move, refusal := r.resolve(r.board, word)
		if kind, end := r.endBefore(refusal != nil); kind != "" {
			reached := strings.Join(r.pv, " ")
			r.warn(kind, info.Text, word, "after %s the game is over by %s, so the line must stop there", reached, end)
			return false
		}
		if refusal != nil && refusal.Code == ruling.GameOver {
			return false // engines often see a variant's own end only a ply later
		}
		if refusal != nil {
			r.keep(r.explain(r.fault(IllegalLine, info.Text), info.PV[:len(r.pv)+1], refusal))
			return false
		}
		r.board.Push(move)
		r.pv = append(r.pv, word)
	}
	return true
}

// endBefore returns the end that a line has reached before its next move, if any. As
// in fastchess, a line may go on through a position with too little material to mate.
func (r *review) endBefore(isRefused bool) (kind FaultKind, words string) {
	if claims := r.board.Claims(); slices.Contains(claims, chess.FiftyMoves) {
		return LineAfterFiftyMoves, "the rule of fifty moves"
	} else if len(claims) > 0 {
		return LineAfterRepetition, "threefold repetition"
	}
	if !isRefused { // so the position has a move
		return "", ""
	}
	switch r.board.Outcome().Reason {
	case chess.Checkmate:
		return LineAfterCheckmate, "checkmate"
	case chess.Stalemate:
		return LineAfterStalemate, "stalemate"
	}
	return "", ""
}

// checkMatingLine holds a line, which has been played on the board, to an exact mate score.
func (r *review) checkMatingLine(info engine.Info) {
	if info.Score.Unit != engine.MateIn || info.Bound {
		return
	}
	const wrongLength = "mate %d takes %d plies, and the line has %d"
	switch wanted := info.Score.PliesToMate(); {
	case len(info.PV) < wanted:
		r.warn(ShortMate, info.Text, "", wrongLength, info.Score.Value, wanted, len(info.PV))
	case len(info.PV) > wanted:
		r.warn(LongMate, info.Text, "", wrongLength, info.Score.Value, wanted, len(info.PV))
	case r.board.Outcome().Status != ruling.Won:
		r.warn(FalseMate, info.Text, "", "the line ends in %s, which is not mate", r.board.Position().FEN())
	}
}

// checkMateScores finds two searches in a row in which each engine says that it mates, or each that it is mated.
func (r *review) checkMateScores() {
	if r.ply == 0 {
		return
	}
	turns := [2]*turn{&r.turns[r.ply-1], r.turn}
	theirs, ours := turns[0].final.Score, turns[1].final.Score
	if theirs.Unit != engine.MateIn || ours.Unit != engine.MateIn || int64(theirs.Value)*int64(ours.Value) <= 0 {
		return
	}
	fault := r.fault(MateDispute, "")
	fault.Position = r.positionAt(r.ply + 1)
	fault.Message = "each engine says that it mates, so one of them is wrong"
	if ours.Value < 0 {
		fault.Message = "each engine says that it is mated, so one of them is wrong"
	}
	for i, t := range turns {
		side := t.limits.Turn
		said := text.Shorten(t.final.Text, 1000)
		fault.Claims[i] = MateClaim{r.start.Players[side], titleOf(r.kind.Sides[side]), said, t.final.Score.Value}
	}
	r.keep(fault)
}
