// Package judge rules on whole records. Chess goes by PGN's replay, which reads all
// that movetext can hold, and is a faster way to the verdict of the game in progress.
package judge

import (
	"cmp"

	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/gridgame"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Options say how closely to judge, and how much of the verdict is wanted.
type Options struct {
	// Strict also reports spellings that are irregular but leave no doubt.
	Strict bool
	// Brief allows Line, State and Detail to be left out of a verdict with no faults.
	Brief bool
	// Keep asks for a valid record itself, to be written out again. The State, Outcome
	// and Declared of a chess verdict may then be left out.
	Keep bool
	// Lend goes with Keep, and spares a record of PGN its Tree until [Judged.ReadTree]. Its verdict is then brief,
	// but has its end. With Brief as well, it has no tags until then.
	Lend bool
	// Wanted, if set, goes with Lend. It is asked of a record of PGN of which only the tags are known, and may decline it.
	Wanted func(*Judged) bool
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
	return "--deep, --suggest and the mending of moves are for chess and chess960 only: records of variants are judged without them"
}

// Record rules on a record. The Column of a fault in the play counts the characters
// of the play from 1; any other fault has no Column. No fault has a Line.
func Record(record record.Record, options Options) (judged Judged) {
	kind, err := games.Named(record.Game)
	if record.Game == "" {
		err = ruling.Errorf(ruling.BadRecord, "the record does not say which game it is: give it a game, or use --game")
	}
	if err == nil {
		record.Game = kind.Name
	}
	switch kind.Family {
	case games.Chess:
		judged = chessRecord(kind, record, options)
	case games.Racket:
		judged.Verdict = racketgame.Judge(kind.Sport, record, options.Brief)
	case games.Grid:
		judged.Verdict = gridgame.Judge(record, options.Brief)
	default:
		judged.Verdict = ruling.NewVerdict(record.Game)
		judged.Add(ruling.FaultOf(err))
	}
	judged.ID = cmp.Or(record.ID, judged.ID)
	if options.Keep && kind.Family != games.Chess {
		judged.Kept = new(record)
	}
	return judged
}
