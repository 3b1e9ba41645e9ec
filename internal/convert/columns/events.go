package columns

import (
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/pgn"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/write/rows"
	"github.com/referee/referee/racket"
)

// Events are the columns of the events table, after source and record. Those of another family are null.
var Events = []rows.Column{
	{Name: "event", Type: rows.Integer, Required: true}, {Name: "side", Type: rows.Notation, Required: true}, {Name: "play", Type: rows.Notation, Required: true}, {Name: "state", Type: rows.Notation, Required: true},
	{Name: "uci", Type: rows.Notation}, {Name: "clock", Type: rows.Number}, {Name: "eval", Type: rows.Integer}, {Name: "mate", Type: rows.Integer},
	{Name: "server", Type: rows.Notation}, {Name: "break_point", Type: rows.Boolean}, {Name: "set_point", Type: rows.Boolean}, {Name: "match_point", Type: rows.Boolean},
}

// fourNulls fills the columns of chess, or those of the racket sports.
const fourNulls = "\xff\xff\xff\xff"

// AppendEvents adds a row for each move or rally of a valid record. One of chess must have its tree.
func AppendEvents(dst []byte, j *judge.Judged) []byte {
	switch kind, _ := games.Named(j.Game); kind.Family {
	case games.Chess:
		return appendMoves(dst, j)
	case games.Racket:
		return appendRallies(dst, kind.Sport, j)
	default:
		return appendStones(dst, j)
	}
}

func appendNumber(dst []byte, n int) []byte {
	return append(strconv.AppendInt(dst, int64(n), 10), rows.End)
}

func appendMoves(dst []byte, j *judge.Judged) []byte {
	position := j.Start()
	for i := range j.Events {
		move, mover := j.MoveAt(i), position.Turn()
		dst = append(append(appendNumber(dst, i+1), mover.Side()...), rows.End)
		dst = append(position.AppendSAN(dst, move), rows.End)
		position.Apply(move)
		dst = append(position.AppendFEN(dst), rows.End)
		dst = append(position.AppendUCI(dst, move), rows.End) // its spelling turns on the rules alone
		dst = appendNotes(dst, &j.Tree.MainLine.Nodes[i], mover)
		dst = append(dst, fourNulls...)
	}
	return dst
}

// appendNotes adds the clock, the evaluation and the mate that a move's comments give.
func appendNotes(dst []byte, node *pgn.Node, mover chess.Color) []byte {
	if clock, ok := node.Clock(); ok && clock%time.Second == 0 {
		dst = strconv.AppendInt(dst, int64(clock/time.Second), 10)
	} else if ok {
		dst = strconv.AppendFloat(dst, float64(clock.Milliseconds())/1000, 'f', -1, 64)
	}
	dst = append(dst, rows.End)
	switch eval, ok := node.Eval(mover); {
	case !ok:
		return append(dst, rows.End, rows.End)
	case eval.Mate != 0:
		return appendNumber(append(dst, rows.End), eval.Mate)
	default:
		return append(appendNumber(dst, eval.Centipawns), rows.End)
	}
}

// Notes returns each move's clock, evaluation and mate, with "" for what is not known. The record must have its tree.
func Notes(j *judge.Judged) (notes [3][]string) {
	mover := j.Start().Turn()
	for i := range j.Events {
		fields := strings.Split(string(appendNotes(nil, &j.Tree.MainLine.Nodes[i], mover)), "\xff")
		for k := range notes {
			notes[k] = append(notes[k], fields[k])
		}
		mover = mover.Other()
	}
	return notes
}

// appendRallies leaves out the events that nobody wins, such as a let, a choice of server or a retirement.
func appendRallies(dst []byte, sport racket.Sport, j *judge.Judged) []byte {
	start, err := racketgame.Start(sport, *j.Kept)
	if err != nil {
		return dst
	}
	before, rallies := start.Match(), 0
	games.Replay(*j.Kept, func(g play.Game) {
		step, after := g.Latest(), g.(*racketgame.Game).Match()
		if step.Side != "" && (!after.Over() || after.Outcome().Reason == racket.Completed) {
			rallies++
			stake := max(before.AtStake(racket.A), before.AtStake(racket.B))
			isSetPoint := stake >= racket.SetWon || stake == racket.GameWon && !sport.HasSets()
			dst = append(rows.Append(appendNumber(dst, rallies), string(step.Side), string(step.Side), step.State), fourNulls...)
			dst = rows.Append(dst, string(step.Server), strconv.FormatBool(before.BreakPoint()), strconv.FormatBool(isSetPoint), strconv.FormatBool(stake == racket.MatchWon))
		}
		before = after
	})
	return dst
}

func appendStones(dst []byte, j *judge.Judged) []byte {
	moves := 0
	games.Replay(*j.Kept, func(g play.Game) {
		moves++
		step := g.Latest()
		dst = append(rows.Append(appendNumber(dst, moves), string(step.Side), step.Text, step.State), fourNulls+fourNulls...)
	})
	return dst
}

// PlayOf writes a valid record's main line in one standard way: in SAN, in cells or columns, or as a rally log.
func PlayOf(j *judge.Judged) string {
	if j.Kept == nil {
		return string(j.AppendMoves(make([]byte, 0, len("Nxe4+")*j.Events), anychess.Position.AppendSAN))
	}
	return games.Replay(*j.Kept, nil).Play
}
