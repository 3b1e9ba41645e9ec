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
	moves, game, ok := writtenGame(r)
	if !ok {
		return
	}
	for _, found := range repair.Suggest(game) {
		fault.Suggestions = append(fault.Suggestions, ruling.Suggestion{
			Kind: string(found.Kind), Line: moves[found.At].Line, Column: moves[found.At].Column, Event: found.At + 1,
			Text: strings.Join(found.Removed, " "), Replacement: strings.Join(found.Inserted, " "),
			Legal: found.Legal, Complete: found.Complete, Message: found.Message,
		})
	}
}

// writtenGame returns the main line as it was written, with its places. It reports false for a game
// that is not to be searched: one of a variant, with a null move, or with the wrong start.
func writtenGame(r *replay.Replayer) (moves []replay.WrittenMove, game repair.Game, ok bool) {
	start, _ := r.Start().Unwrap()
	if start == nil || r.DoubtOfStart() != "" {
		return nil, game, false
	}
	for i := range r.Game.Plies() {
		if r.Game.MoveAt(i) == (chess.Move{}) {
			return nil, game, false
		}
	}
	moves, game = r.MainLine(), repair.Game{Start: *start, Result: r.Score}
	for _, move := range moves {
		game.Moves = append(game.Moves, repair.Written{Text: move.Text, Ply: move.Number.Ply})
	}
	return moves, game, true
}

// mayBeMiswritten reports whether a fault refuses a move of the main line. It leaves out
// null moves, which are meant, and stray brackets, which are not moves.
func mayBeMiswritten(f ruling.Fault) bool {
	return f.Severity == ruling.Error && f.Event > 0 && f.Code != chess.NullMove && f.Code != ruling.LimitExceeded &&
		strings.Trim(f.Text, "(){}") != ""
}
