package columns

import (
	"strconv"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write/rows"
)

// moves are the columns of chess.
var moves = []Column{
	ofMoves("uci", rows.Notation, Play, "The move in UCI.", appendUCIs),
	ofMoves("clock", rows.Number, Notes, "Seconds left.", readings(clockOf)),
	ofMoves("eval", rows.Integer, Notes, "Centipawns, for White.", readings(evalOf)),
	ofMoves("mate", rows.Integer, Notes, "Moves to mate, negative for Black.", readings(mateOf)),
	ofMoves("spent", rows.Number, Notes, "Seconds used, by %emt or the clocks and increment.", appendTimesSpent),
	ofMoves("piece", rows.Notation, Play, "P, N, B, R, Q or K.", texts(appendPiece)),
	ofMoves("captured", rows.Notation, Play, "The piece that it took.", texts(appendCaptured)),
	ofMoves("check", rows.Boolean, Play, "It gives check.",
		values(func(e *Events, row int) rows.Value { return rows.BooleanOf(e.game.Position(row + 1).IsCheck()) })),
	ofMoves("nags", rows.Notation, Notes, "Such as $2 $17.", texts(appendNAGs)),
	ofMoves("comment", rows.Text, Notes, "The comments after it.", texts(appendComments)),
	ofMoves("key", rows.Notation, Play, "The Polyglot key after it, in hex; null in variants.", texts(appendKey)),
}

// ofMoves is null for a record of another family.
func ofMoves(name string, kind rows.Type, need Need, meaning string, fill filler) Column {
	return ofEvents(name, kind, need, meaning, func(dst []byte, e *Events) []byte {
		if e.game == nil {
			return rows.AppendRepeated(dst, rows.Value{})
		}
		return fill(dst, e)
	})
}

func appendUCIs(dst []byte, e *Events) []byte {
	return rows.AppendTexts(dst, e.Count, e.game.AppendUCI)
}

// read returns the clock and evaluation of each move. The comments are read once, however many columns ask.
func (e *Events) read() []movetext.Reading {
	if len(e.readings) == 0 {
		for _, reading := range e.game.Readings(e.Judged.Played.Tags) {
			e.readings = append(e.readings, reading)
		}
	}
	return e.readings
}

func readings(valueOf func(*movetext.Reading) rows.Value) filler {
	return func(dst []byte, e *Events) []byte {
		all := e.read()
		return rows.AppendValues(dst, e.Count, func(row int) rows.Value { return valueOf(&all[row]) })
	}
}

func seconds(d time.Duration) rows.Value { return rows.NumberOf(float64(d.Milliseconds()) / 1000) }

func clockOf(r *movetext.Reading) rows.Value { return seconds(r.Clock).If(r.HasClock) }

func evalOf(r *movetext.Reading) rows.Value {
	return rows.IntegerOf(r.Eval.Centipawns).If(r.HasEval && r.Eval.Mate == 0)
}

func mateOf(r *movetext.Reading) rows.Value {
	return rows.IntegerOf(r.Eval.Mate).If(r.HasEval && r.Eval.Mate != 0)
}

// appendTimesSpent goes by the clocks only if a time control gives the increment.
func appendTimesSpent(dst []byte, e *Events) []byte {
	all, control := e.read(), timeControlOf(e.Judged)
	increment := time.Duration(control.Increment * float64(time.Second)).Round(time.Millisecond)
	return rows.AppendValues(dst, e.Count, func(row int) rows.Value {
		for _, note := range e.game.NotesAt(row + 1) {
			if spent, isStated := record.TimeSpentIn(note.Comment); isStated {
				return seconds(spent)
			}
		}
		if row < 2 || !all[row-2].HasClock || !all[row].HasClock || !control.IsTimed {
			return rows.Value{}
		}
		return seconds(all[row-2].Clock - all[row].Clock + increment)
	})
}

func appendRole(dst []byte, role chess.Role) []byte {
	if role == chess.NoRole {
		return dst
	}
	return append(dst, chess.PieceOf(chess.White, role).Letter())
}

func appendPiece(dst []byte, e *Events, row int) []byte {
	switch move := e.game.Moves[row]; {
	case move == chess.Move{}: // a pass
		return dst
	case move.Dropped() != chess.NoRole:
		return appendRole(dst, move.Dropped())
	default:
		return appendRole(dst, e.game.Position(row).PieceAt(move.From()).Role())
	}
}

func appendCaptured(dst []byte, e *Events, row int) []byte {
	switch move := e.game.Moves[row]; {
	case move == chess.Move{}, move.IsCastling():
		return dst
	case move.IsEnPassant():
		return appendRole(dst, chess.Pawn)
	default:
		return appendRole(dst, e.game.Position(row).PieceAt(move.To()).Role())
	}
}

func appendNAGs(dst []byte, e *Events, row int) []byte {
	start := len(dst)
	for _, note := range e.game.NotesAt(row + 1) {
		if note.Kind == movetext.NAG {
			dst = strconv.AppendInt(append(spaceAfter(dst, start), '$'), int64(note.NAG), 10)
		}
	}
	return dst
}

func appendComments(dst []byte, e *Events, row int) []byte {
	start := len(dst)
	for _, note := range e.game.NotesAt(row + 1) {
		if note.Comment != "" {
			dst = append(spaceAfter(dst, start), note.Comment...)
		}
	}
	return dst
}

// spaceAfter adds a space if anything has been written since start.
func spaceAfter(dst []byte, start int) []byte {
	if len(dst) == start {
		return dst
	}
	return append(dst, ' ')
}
