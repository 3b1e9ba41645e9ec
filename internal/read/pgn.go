package read

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"

	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

var (
	pgnTag      = regexp.MustCompile(`(?m)^[ \t]*\[ ?\w+[ \t\x{a0}]*["“].*\]`)
	pgnMovetext = regexp.MustCompile(`(?m)^[ \t]*((?i:\[pgn\])\s*)?(\{[^}]*\}\s*)*1(\.|\s)\s*\S?[a-h][1-8]`)
)

// isPGN takes a file in a folder for PGN only if its name allows, since prose and programs quote games too.
func isPGN(in *input) bool {
	return in.isNamedPGN() || in.mayBePGN() && hasPGNTag(in.head)
}

// hasPGNTag spares the slow search where there is no bracket, as in most tables.
func hasPGNTag(head []byte) bool { return bytes.IndexByte(head, '[') >= 0 && pgnTag.Match(head) }

func (s File) mayBePGN() bool { return !s.InFolder || s.Extension() == "" || s.Extension() == ".txt" }

// hasChessMoves knows PGN with no tags. It comes after the tables, whose cells may hold moves too.
func hasChessMoves(in *input) bool {
	kind, err := games.Named(in.options.Defaults.Game)
	at := pgnMovetext.FindIndex(in.head)
	if at == nil || err == nil && kind.Family != games.Chess {
		return false
	}
	startsFile := len(bytes.TrimSpace(in.head[:at[0]])) == 0
	return startsFile && in.mayBePGN() || !in.InFolder && err != nil
}

func readPGN(in *input) error {
	cutter := scan.NewCutter(in.bytes, in.options.Judging.Letters)
	for {
		block, err := cutter.Next()
		if err == nil {
			err = in.submit(func(b *Batch) { judgePGN(b, block, in.options) })
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func judgePGN(b *Batch, block scan.Block, options *Options) {
	defer block.Release()
	judge.PGN(block, options.Defaults, options.Judging, func(verdict *judge.Judged, record *replay.Replayer) {
		result := b.addCopy(verdict, record.Source)
		if len(verdict.Faults) > 0 || options.AllTitles {
			result.Title = titleOf(record.Players())
		}
	})
}

// AppendPGN writes a chess record in export format, with its end in words after the last move.
// It refuses a record that is invalid, or of another family.
func AppendPGN(dst []byte, record record.Record) ([]byte, error) {
	judged := judge.Record(record, judge.Options{Brief: true, Keep: true})
	if i := slices.IndexFunc(judged.Faults, func(f ruling.Fault) bool { return f.Severity == ruling.Error }); i >= 0 {
		return dst, &judged.Faults[i]
	}
	if judged.Tree == nil {
		return dst, ruling.Errorf(ruling.Unsupported, "PGN is for chess, and this record is of %s", judged.Game)
	}
	if !record.Declared.Over() {
		judged.Tree.SetTag("Termination", "unterminated")
	} else if nodes := judged.Tree.MainLine.Nodes; len(nodes) > 0 {
		last := &nodes[len(nodes)-1]
		last.Comments = append(last.Comments, record.Declared.String())
	}
	return judged.Tree.Append(dst), nil
}
