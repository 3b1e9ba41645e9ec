// Package judge rules on whole records. Chess goes by PGN's replay, which reads all
// that movetext can hold, and is a faster way to the verdict of the game in progress.
package judge

import (
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Keep says how much of a record is kept beside its verdict.
type Keep = replay.Keep

// The levels. Each includes those before it.
const (
	KeepNothing = replay.KeepNothing
	// KeepPlay keeps all but the comments, NAGs and variations of chess.
	KeepPlay = replay.KeepPlay
	KeepAll  = replay.KeepAll
)

// Options say how closely to judge, and how much of the verdict is wanted.
type Options struct {
	// Strict also reports spellings that are irregular but leave no doubt.
	Strict bool
	// Brief allows Line, State and Detail to be left out of a verdict with no faults.
	Brief bool
	// FaultsOnly goes with Brief and no search. It allows a record of PGN with no faults to lack its
	// Declared end, or to be only counted, in [Judged.LeftOut] of a later one.
	FaultsOnly bool
	// Keep asks for the record itself, in [Judged.Played].
	Keep Keep
	// KeepLines goes with Keep, and asks for the line of each move in a file of PGN. It slows the replay.
	KeepLines bool
	// Wanted, if set, goes with Keep. It is asked about the tags of a record of PGN, and may decline to have it judged.
	Wanted func(record.Tags) bool
	// Fix goes with Keep, and has invalid records mended where they can be.
	Fix Fix
	// NullMoves lets a side pass in the main line of a chess game.
	NullMoves bool
	// Letters are the piece letters of chess moves; nil means English.
	Letters *scan.Letters
	// Deep asks who can still mate, within Budget nodes for each side; 0 means the default.
	Deep   bool
	Budget int
	// Suggest looks for repairs of an illegal chess move.
	Suggest bool
	// Stop, once it is closed, keeps further searches from starting. Verdicts are then not to be used.
	Stop <-chan struct{}
}

func (o Options) isStopped() bool {
	select {
	case <-o.Stop:
		return true
	default:
		return false
	}
}

// UnsearchedNote gives the words for a record of a variant that a search was asked of, and otherwise "".
func (o Options) UnsearchedNote(game string) string {
	if !o.Deep && !o.Suggest && o.Fix == "" {
		return ""
	}
	if kind, _ := games.Named(game); kind.Chess.IsOrthodox() {
		return ""
	}
	return "--deep, --suggest and the mending of moves are for chess and chess960 only: " +
		"records of variants are judged without them"
}

// Record rules on a record. The Column of a fault in the play counts the characters
// of the play from 1; any other fault has no Column. No fault has a Line.
func Record(claimed record.Record, options Options) (judged Judged) {
	kind, err := games.Named(claimed.Game)
	if claimed.Game == "" {
		err = ruling.Errorf(ruling.BadRecord, "the record does not say which game it is: give it a game, or use --game")
	}
	var steps play.Steps
	switch family, judgesRecords := kind.Rules.(play.Judge); {
	case err != nil:
		judged.Verdict = ruling.NewVerdict(claimed.Game)
		judged.Add(ruling.FaultOf(err))
	case judgesRecords:
		claimed.Game = kind.Name
		judged.Verdict, steps = family.Judge(claimed, options.Brief, options.Keep != KeepNothing)
	default:
		return chessRecord(kind, claimed, options)
	}
	judged.ID = claimed.ID
	if options.Keep != KeepNothing {
		judged.keep(new(Played), claimed, steps)
	}
	return judged
}
