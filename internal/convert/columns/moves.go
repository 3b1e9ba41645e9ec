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
	ofMoves("clock", rows.Number, Notes, "Seconds left.", appendClocks),
	ofMoves("eval", rows.Integer, Notes, "Centipawns, for White.", appendEvals),
	ofMoves("mate", rows.Integer, Notes, "Moves to mate, negative for Black.", appendMates),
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
	start, moves := e.game.Start, e.game.Moves
	return rows.AppendTexts(dst, e.Count, func(dst []byte, row int) []byte { return start.AppendUCI(dst, moves[row]) })
}

// appendSANs plays the moves on one board, which is quicker than asking the game to store each position.
func appendSANs(dst []byte, game *movetext.Game) []byte {
	board := game.Start.Clone()
	return rows.AppendTexts(dst, game.Len(), func(dst []byte, row int) []byte {
		return board.AppendSANAndApply(dst, game.Moves[row])
	})
}

// appendFENs does the same for the positions. The first is the one after so many moves, which is 0 or 1.
func appendFENs(dst []byte, game *movetext.Game, first int) []byte {
	board := game.Start.Clone()
	return rows.AppendTexts(dst, game.Len(), func(dst []byte, row int) []byte {
		if plies := first + row; plies > 0 {
			board.Apply(game.Moves[plies-1])
		}
		return board.AppendFEN(dst)
	})
}

// read returns the clock and evaluation of each move. The comments are read once, however many columns ask.
func (e *Events) read() []movetext.Reading {
	if len(e.readings) == 0 {
		e.readings = e.game.Readings(e.Judged.Played.Tags, e.readings)
	}
	return e.readings
}

func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

func appendClocks(dst []byte, e *Events) []byte {
	all, vector := e.read(), rows.StartVector(dst, e.Count)
	for row := range all {
		if r := &all[row]; r.HasClock {
			vector.SetNumber(row, seconds(r.Clock))
		}
	}
	return vector.End()
}

func appendEvals(dst []byte, e *Events) []byte {
	all, vector := e.read(), rows.StartVector(dst, e.Count)
	for row := range all {
		if r := &all[row]; r.HasEval && r.Eval.Mate == 0 {
			vector.SetInteger(row, r.Eval.Centipawns)
		}
	}
	return vector.End()
}

func appendMates(dst []byte, e *Events) []byte {
	all, vector := e.read(), rows.StartVector(dst, e.Count)
	for row := range all {
		if r := &all[row]; r.HasEval && r.Eval.Mate != 0 {
			vector.SetInteger(row, r.Eval.Mate)
		}
	}
	return vector.End()
}

// appendTimesSpent goes by the clocks only if a time control gives the increment.
func appendTimesSpent(dst []byte, e *Events) []byte {
	all, control := e.read(), timeControlOf(e.Judged)
	increment := time.Duration(control.Increment * float64(time.Second)).Round(time.Millisecond)
	return rows.AppendValues(dst, e.Count, func(row int) rows.Value {
		for _, note := range e.game.NotesAt(row + 1) {
			if spent, isStated := record.TimeSpentIn(note.Comment); isStated {
				return rows.NumberOf(seconds(spent))
			}
		}
		if row < 2 || !all[row-2].HasClock || !all[row].HasClock || !control.IsTimed {
			return rows.Value{}
		}
		return rows.NumberOf(seconds(all[row-2].Clock - all[row].Clock + increment))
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
