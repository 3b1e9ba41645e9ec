package read

import (
	"bytes"
	"errors"
	"io"
	"regexp"

	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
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
			err = in.submit(func(deliver Deliver) { judgePGN(deliver, block, in.options) })
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func judgePGN(deliver Deliver, block scan.Block, options *Options) {
	defer block.Release()
	var result Result
	judge.PGN(block, options.Defaults, options.Judging, func(verdict *judge.Judged, record *replay.Replayer) {
		result.set(verdict, record.Source)
		if len(verdict.Faults) > 0 || options.AllTitles {
			result.Title = titleOf(record.Players())
		}
		deliver(&result)
	})
}
