package convert

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
)

// How much play two copies share decides how much else they must. Games of fewer than
// fewEvents recur between other players, and games of manyEvents almost never do.
const (
	fewEvents  = 20
	manyEvents = 60
)

// particulars are what copies of a game may have in different ways.
type particulars struct {
	players                 [2]record.Name
	id, date, round, result string
	// events has a checksum of each.
	events []uint16
}

// describe returns what all copies of a game have alike, and the rest.
func describe(j *judge.Judged) (key []byte, p *particulars) {
	start, play := playOf(j)
	events := strings.Fields(play)
	p = &particulars{
		players: [2]record.Name{record.ParseName(columns.Player(j, 0)), record.ParseName(columns.Player(j, 1))},
		id:      strings.Clone(j.ID), date: columns.Date(j), round: strings.Clone(columns.Tag(j, "Round")), result: strings.Trim(columns.Result(j), "*"),
	}
	for _, event := range events {
		p.events = append(p.events, uint16(crc32.ChecksumIEEE([]byte(event))))
	}
	key = []byte(start + strings.Join(events[:min(len(events), fewEvents)], " "))
	if len(events) < fewEvents {
		key = append(key, strings.Join([]string{"", p.players[0].String(), p.players[1].String(), p.date, p.round, p.result}, "\n")...)
	}
	return key, p
}

// agree is asked of two games with the same key.
func (p *particulars) agree(other *particulars) bool {
	shared := min(len(p.events), len(other.events))
	if !slices.Equal(p.events[:shared], other.events[:shared]) || !mayBeSame(p.id, other.id, "") || !mayBeSame(p.result, other.result, "") {
		return false
	}
	matching, differing := 0, 0
	for side, name := range p.players {
		if name.MayBe(other.players[side]) {
			matching++
		} else if name.IsKnown() && other.players[side].IsKnown() {
			differing++
		}
	}
	if shared >= manyEvents {
		return differing <= matching && mayBeSame(p.date[:min(len(p.date), 4)], other.date[:min(len(other.date), 4)], "")
	}
	return matching == 2 && mayBeSame(p.date, other.date, "-") && mayBeSame(p.round, other.round, ".")
}

// mayBeSame reports whether two values are equal, or one is not known, or one has more parts after a separator.
func mayBeSame(a, b, separator string) bool {
	return a == b || a == "" || b == "" || separator != "" && (strings.HasPrefix(a, b+separator) || strings.HasPrefix(b, a+separator))
}
