package movetext

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
)

// Roster has the seven tags that come first, with their values when unknown.
var Roster = [...]record.Tag{
	{Name: "Event", Value: "?"}, {Name: "Site", Value: "?"}, {Name: "Date", Value: "????.??.??"}, {Name: "Round", Value: "?"},
	{Name: "White", Value: "?"}, {Name: "Black", Value: "?"}, {Name: "Result", Value: "*"},
}

// AppendTags writes the roster, and then the other tags in ASCII order.
func (g *Game) AppendTags(dst []byte, tags record.Tags) []byte {
	tags = g.describeStart(g.describeResult(tags))
	var roster [len(Roster)][]string
	var memory [len(Roster)][1]string
	others := make([]*record.Tag, 0, 32)
	for at, tag := range tags {
		switch i := rosterIndex(tag.Name); {
		case i < 0:
			others = append(others, &tags[at])
		case roster[i] == nil:
			roster[i] = append(memory[i][:0], tag.Value)
		case i == 0: // a second Event would be read as the start of another game
			roster[i][0] += "; " + tag.Value
		default:
			roster[i] = append(roster[i], tag.Value)
		}
	}
	for i, tag := range Roster {
		if roster[i] == nil {
			dst = scan.AppendTag(dst, tag.Name, tag.Value)
		}
		for _, value := range roster[i] {
			dst = scan.AppendTag(dst, tag.Name, value)
		}
	}
	slices.SortStableFunc(others, func(a, b *record.Tag) int { return strings.Compare(a.Name, b.Name) })
	for _, tag := range others {
		dst = scan.AppendTag(dst, tag.Name, tag.Value)
	}
	return dst
}

// rosterIndex finds a name in any letter case, or gives -1.
func rosterIndex(name string) int {
	for i := 0; i < len(Roster) && name != "" && len(name) <= len("Result"); i++ {
		if name[0]|0x20 == Roster[i].Name[0]|0x20 && record.IsSameName(name, Roster[i].Name) {
			return i
		}
	}
	return -1
}

// describeResult gives the Result tag a standard spelling. Where the tag and the moves
// give different results, neither is known to be right, so both stay.
func (g *Game) describeResult(tags record.Tags) record.Tags {
	written := tags.Get("Result")
	score, isScore := record.ParseScore([]byte(written))
	if !isScore && strings.Trim(written, "? ") != "" {
		tags = tags.With("ResultAsWritten", written)
	}
	if score == record.Unfinished || score == "" {
		score = cmp.Or(g.Score, record.Unfinished)
	}
	return tags.With("Result", string(score))
}

// describeStart names the game unless it is standard chess. It keeps a FEN as it
// was written if that is whole and true of the position.
func (g *Game) describeStart(tags record.Tags) record.Tags {
	rules, written := g.Start.Rules(), tags.Get("FEN")
	tags = tags.With("Variant", rules.Title())
	if written == "" && g.Start.IsUsualStart() {
		if tags.Get("SetUp") == "1" {
			return tags.With("SetUp", "0")
		}
		return tags
	}
	read, oddities, err := rules.Start(written)
	fields := strings.Fields(written)
	isWhole := len(fields) >= 6 && written == strings.Join(fields, " ")
	if fen := g.Start.FEN(); err != nil || oddities != nil || !isWhole || read.FEN() != fen {
		written = fen
	}
	return tags.With("FEN", written).With("SetUp", "1")
}
