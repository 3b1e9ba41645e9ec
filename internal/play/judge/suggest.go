package judge

import (
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/pgn/repair"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/ruling"
)

// suggestRepairs adds suggestions to the fault, if there is one, that refuses a move of the main line.
func suggestRepairs(r *replay.Replayer) {
	refusal := slices.IndexFunc(r.Verdict.Faults, mayBeMiswritten)
	if refusal < 0 {
		return
	}
	fault := &r.Verdict.Faults[refusal]
	moves, repairs := repairsOf(r)
	for _, found := range repairs {
		fault.Suggestions = append(fault.Suggestions, ruling.Suggestion{
			Kind: string(found.Kind), Line: moves[found.At].Line, Column: moves[found.At].Column, Event: found.At + 1,
			Text: strings.Join(found.Removed, " "), Replacement: strings.Join(found.Inserted, " "),
			Legal: found.Legal, Complete: found.Complete, Message: found.Message,
		})
	}
}

// repairsOf returns the main line of an orthodox game as it was written, and the repairs of its first bad move.
func repairsOf(r *replay.Replayer) ([]replay.WrittenMove, []repair.Repair) {
	moves := r.MainLine()
	written := make([]string, len(moves))
	for i, move := range moves {
		written[i] = move.Text
	}
	for i := range r.Game.Plies() {
		if r.Game.MoveAt(i) == (chess.Move{}) {
			return moves, nil // an allowed null move would be taken for the fault
		}
	}
	return moves, repair.Suggest(orthodoxOf(r.Start()), written)
}

// mayBeMiswritten leaves out null moves, which are meant, and stray brackets, which are no moves at all.
func mayBeMiswritten(f ruling.Fault) bool {
	return f.Severity == ruling.Error && f.Event > 0 && f.Code != chess.NullMove && f.Code != ruling.LimitExceeded &&
		strings.Trim(f.Text, "(){}") != ""
}
