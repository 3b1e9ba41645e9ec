package write

import (
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// AppendPGN writes a chess record in export format, with its end in words after the last move.
// It refuses a record that is invalid, or of another family.
func AppendPGN(dst []byte, claimed record.Record) ([]byte, error) {
	judged := judge.Record(claimed, judge.Options{Brief: true, Keep: judge.KeepAll})
	if fault := judged.FirstError(); fault != nil {
		return dst, fault
	}
	tags, game := judged.Played.Tags, judged.Played.Chess()
	switch {
	case game == nil:
		return dst, ruling.Errorf(ruling.Unsupported, "PGN is for chess, and this record is of %s", judged.Game)
	case !claimed.Declared.Over():
		tags = tags.With("Termination", "unterminated")
	case game.Len() > 0:
		game.Add(movetext.CommentAt(game.Len(), claimed.Declared.String()))
	}
	return game.AppendPGN(dst, tags), nil
}
