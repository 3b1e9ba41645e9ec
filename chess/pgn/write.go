package pgn

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
)

// roster has the seven tags that come first, with their values when unknown.
var roster = [...]Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", "*"}}

// Append writes the game in export format, with the blank line that ends it.
//
// The tags that the standard requires are added, as are those that Start needs.
// Comments are wrapped afresh. A comment cannot hold a closing brace, so one is
// written as its full-width form, U+FF5D.
func (g *Game) Append(dst []byte) []byte {
	for _, tag := range g.exportTags() {
		dst = scan.AppendTag(dst, tag.Name, tag.Value)
	}
	w := movetextWriter{scan.NewMovetextWriter(dst)}
	w.line(&g.MainLine, g.start())
	return w.Close(cmp.Or(g.Result, "*"))
}

// String returns the game in export format.
func (g *Game) String() string { return string(g.Append(nil)) }

// WriteTo writes the game in export format.
func (g *Game) WriteTo(out io.Writer) (int64, error) {
	n, err := out.Write(g.Append(nil))
	return int64(n), err
}

// exportTags gives the roster, and then the others in ASCII order.
func (g *Game) exportTags() []Tag {
	export := Game{Tags: append(make([]Tag, 0, len(g.Tags)+len(roster)), g.Tags...)}
	for _, tag := range roster {
		if i := export.indexOf(tag.Name); i < 0 {
			export.Tags = append(export.Tags, tag)
		} else {
			export.Tags[i].Name = tag.Name
		}
	}
	// Where the tag and the moves give different results, neither is known to be right, so both stay.
	score, isScore := record.ParseScore([]byte(export.Tag("Result")))
	if written := export.Tag("Result"); !isScore && strings.Trim(written, "? ") != "" {
		export.SetTag("ResultAsWritten", written)
	}
	if score == record.Unfinished || score == "" {
		score = record.Score(cmp.Or(g.Result, "*"))
	}
	export.SetTag("Result", string(score))
	export.describeStart(g.start())

	// The roster's tags move to the front, in its order.
	placed := 0
	for _, wanted := range roster {
		for i := placed; i < len(export.Tags); i++ {
			if tag := export.Tags[i]; tag.Name == wanted.Name {
				copy(export.Tags[placed+1:i+1], export.Tags[placed:i])
				export.Tags[placed] = tag
				placed++
			}
		}
	}
	slices.SortStableFunc(export.Tags[placed:], func(a, b Tag) int { return strings.Compare(a.Name, b.Name) })
	// A second Event would be read as the start of another game.
	for export.Tags[2].Name == "Event" {
		export.Tags[1].Value += "; " + export.Tags[2].Value
		export.Tags = slices.Delete(export.Tags, 2, 3)
	}
	return export.Tags
}

// describeStart names the game unless it is standard chess. It keeps a FEN as it
// was written if that is whole and true of the position.
func (g *Game) describeStart(start anychess.Position) {
	rules, written := start.Rules(), g.Tag("FEN")
	if rules != anychess.Standard {
		g.SetTag("Variant", rules.Title())
	}
	if written == "" && start.IsUsualStart() {
		if g.Tag("SetUp") == "1" {
			g.SetTag("SetUp", "0")
		}
		return
	}
	read, oddities, err := rules.Start(written)
	fields := strings.Fields(written)
	isWhole := len(fields) >= 6 && written == strings.Join(fields, " ")
	if fen := start.FEN(); err != nil || oddities != nil || !isWhole || read.FEN() != fen {
		written = fen
	}
	g.SetTag("FEN", written)
	g.SetTag("SetUp", "1")
}
