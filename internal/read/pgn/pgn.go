// Package pgn reads files of chess games in PGN.
package pgn

import (
	"bytes"
	"errors"
	"io"
	"regexp"

	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
)

var (
	pgnTag      = regexp.MustCompile(`(?m)^[ \t]*\[ ?\w+[ \t\x{a0}]*["“].*\]`)
	pgnMovetext = regexp.MustCompile(`(?m)^[ \t]*((?i:\[pgn\])\s*)?(\{[^}]*\}\s*)*1(\.|\s)\s*\S?[a-h][1-8]`)
)

// Read takes a file in a folder for PGN only if its name allows, since prose and programs quote games too.
func Read(in *read.Input) error {
	if in.IsNamedPGN() || mayBePGN(in.File) && HasTag(in.Head) {
		return readPGN(in)
	}
	return read.ErrOtherFormat
}

// ReadUntagged reads PGN with no tags. It is tried after the tables, whose cells may hold moves too.
func ReadUntagged(in *read.Input) error {
	if hasChessMoves(in) {
		return readPGN(in)
	}
	return read.ErrOtherFormat
}

// HasTag reports whether a line is a tag. It spares the slow search where there is no bracket, as in most tables.
func HasTag(head []byte) bool { return bytes.IndexByte(head, '[') >= 0 && pgnTag.Match(head) }

func mayBePGN(s read.File) bool { return !s.InFolder || s.Extension() == "" || s.Extension() == ".txt" }

func hasChessMoves(in *read.Input) bool {
	kind, err := games.Named(in.Options.Defaults.Game)
	at := pgnMovetext.FindIndex(in.Head)
	if at == nil || err == nil && kind.Family != games.Chess {
		return false
	}
	startsFile := len(bytes.TrimSpace(in.Head[:at[0]])) == 0
	return startsFile && mayBePGN(in.File) || !in.InFolder && err != nil
}

func readPGN(in *read.Input) error {
	cutter := scan.NewCutter(in.Bytes, in.Options.Judging.Letters)
	for {
		block, err := cutter.Next()
		if err == nil {
			err = in.Submit(func(deliver read.Deliver) { judgePGN(deliver, block, in.Options) })
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func judgePGN(deliver read.Deliver, block scan.Block, options *read.Options) {
	defer block.Release()
	var result read.Result
	judge.PGN(block, options.Defaults, options.Judging, func(verdict *judge.Judged, record *replay.Replayer) {
		result.Set(verdict, record.Source)
		if len(verdict.Faults) > 0 || options.AllTitles {
			result.Title = read.Title(record.Players())
		}
		deliver(&result)
	})
}
