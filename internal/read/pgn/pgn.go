// Package pgn reads files of chess games in PGN.
package pgn

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

var (
	positionLine = lazy.Regexp(`(?m)^\x{feff}?[ \t]*([\w~]+/){7}\S+[ \t]+[wb]\b`)
	pgnTag       = lazy.Regexp(`(?m)^[ \t]*\[ ?\w+[ \t\x{a0}]*["“].*\]`)
	pgnMovetext  = lazy.Regexp(`(?m)^[ \t]*((?i:\[pgn\])\s*)?(\{[^}]*\}\s*)*1(\.|\s)\s*\S?[a-h][1-8]`)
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
func HasTag(head []byte) bool { return bytes.IndexByte(head, '[') >= 0 && pgnTag().Match(head) }

func mayBePGN(s read.File) bool { return !s.InFolder || s.Extension() == "" || s.Extension() == ".txt" }

func hasChessMoves(in *read.Input) bool {
	kind, err := games.Named(in.Options.Defaults.Game)
	at := pgnMovetext().FindIndex(in.Head)
	if at == nil || err == nil && kind.Family != games.Chess {
		return false
	}
	startsFile := len(bytes.TrimSpace(in.Head[:at[0]])) == 0
	return startsFile && mayBePGN(in.File) || !in.InFolder && err != nil
}

func readPGN(in *read.Input) error {
	size := scan.SmallBlocks
	if in.Options.Judging.FaultsOnly {
		size = scan.LargeBlocks
	}
	cutter := scan.NewCutter(in.Bytes, in.Options.Judging.Letters, size)
	for {
		block, err := cutter.Next()
		if err == nil {
			isASCII := in.Charset() == nil
			err = in.Submit(func(deliver read.Deliver) { judgePGN(deliver, block, isASCII, in.Options) })
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func judgePGN(deliver read.Deliver, block scan.Block, isASCII bool, options *read.Options) {
	defer block.Release()
	var result read.Result
	isDecoded, isFirst := isASCII || utf8.Valid(block.Text), block.StartsFile
	judging := options.Judging
	judging.FaultsOnly = judging.FaultsOnly && isDecoded
	judge.PGN(block, options.Defaults, judging, func(verdict *judge.Judged, record *replay.Replayer) {
		result.Set(verdict, record.Source)
		if !isDecoded && !block.Overlong {
			result.Line = record.Line() // it also places the source
			result.RejectUndecoded(record.Source)
		}
		if isFirst {
			rejectPositionsAbove(&result)
			isFirst = false
		}
		if len(result.Faults) > 0 || options.AllTitles {
			result.Title = read.Title(record.Players())
		}
		deliver(&result)
	})
}

// rejectPositionsAbove faults a file's first game if there are positions above its tags, which would pass for a title.
func rejectPositionsAbove(first *read.Result) {
	tag := pgnTag().FindIndex(first.Written)
	if tag == nil {
		return
	}
	above, _, _ := bytes.Cut(first.Written[:tag[0]], []byte("{")) // a comment may quote a position
	if position := positionLine().FindIndex(above); position != nil {
		first.Unwanted = false
		first.Reject(text.Whole(first.Written), position[0], ruling.Errorf(ruling.BadRecord,
			"the file mixes positions in FEN or EPD with games in PGN: put each kind in a file of its own"))
	}
}
