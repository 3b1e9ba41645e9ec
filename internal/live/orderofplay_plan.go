package live

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/ruling"
)

// A fixture is a row of an order of play, and the match that is planned for it.
type fixture struct {
	PreviewRow
	// labelKey and roundKey are what references are compared with.
	labelKey, roundKey string
	// match is blank if the row has a fault. Later rows can still name such a row, and are not blamed for it.
	match *Snapshot
	due   plannedStart
}

// A dayPlanner turns the rows of an order of play into fixtures, from the top down.
type dayPlanner struct {
	service *Service
	order   OrderOfPlay
	rows    []fixture
	// current has the stored matches that are not archived, and unclaimed those of them that no row has repeated.
	current, unclaimed []store.Match
	fixtures           []fixture
}

// planDay returns a fixture for every row, and the names of the columns that it did not read.
func (s *Service) planDay(ctx context.Context, order OrderOfPlay) ([]fixture, []string, error) {
	rows, unread, err := readRows(order.Table)
	if err != nil {
		return nil, nil, err
	}
	current, err := s.listStored(ctx, store.Query{Limit: MaxExport})
	if err != nil {
		return nil, nil, err
	}
	idOf := newIDs(order.Key, string(order.Table))
	ownIDs := map[string]bool{}
	for i := range rows {
		ownIDs[idOf(i)] = true
	}
	// A request that is sent again must be planned as it was the first time.
	current = slices.DeleteFunc(current, func(m store.Match) bool { return ownIDs[m.ID] })
	p := dayPlanner{service: s, order: order, rows: rows, current: current, unclaimed: slices.Clone(current)}
	for i, f := range rows {
		f.match = &Snapshot{stored: store.Match{ID: idOf(i)}}
		if f.Fault == nil {
			err := p.planRow(ctx, &f)
			if isOutage(err) {
				return nil, nil, err
			} else if err != nil {
				f.Fault = new(ruling.FaultOf(err))
			}
		}
		p.fixtures = append(p.fixtures, f)
	}
	return p.fixtures, unread, nil
}

func (p *dayPlanner) planRow(ctx context.Context, f *fixture) error {
	var ties [2]tie
	for side := range ties {
		var err error
		ties[side], err = p.tieOf(ctx, f, side)
		if err != nil {
			return err
		}
	}
	if len(f.Doubtful) > 0 {
		return ruling.Errorf(ruling.BadRecord, "%q does not name an earlier match, as “Winner of SF1” would: "+
			"correct it, or confirm that it is a player's name", f.Doubtful[0])
	}
	match, err := plan(f.Setup, ties, f.match.ID())
	if err != nil {
		return err
	}
	f.match = match
	f.due, err = p.dueAt(match.stored)
	if err != nil || p.order.Again {
		return err
	}
	return p.findExisting(ctx, f)
}

var (
	// shorthand finds names such as W3, LQF1 and WinnerQF1, which could be a feed or a team.
	shorthand        = lazy.Regexp(`^(?:[WL]|(?i:winner|loser))[A-Z]{0,2}\d+$`)
	lettersAndNumber = lazy.Regexp(`\pL.*\d`)
)

// mentionsLabel reports whether a name has a row's label among its words, as "Runner-up QF1" does.
// A label that is only a number or only a word does not count, since many names have those.
func (p *dayPlanner) mentionsLabel(name string) bool {
	words := " " + labelKey(name) + " "
	return lettersAndNumber().MatchString(name) && slices.ContainsFunc(p.rows, func(other fixture) bool {
		return strings.Contains(words, " "+other.labelKey+" ") && lettersAndNumber().MatchString(other.labelKey)
	})
}

// tieOf finds the match from which a side comes. It notes a side that looks like a feed, and is none, as doubtful.
func (p *dayPlanner) tieOf(ctx context.Context, f *fixture, side int) (tie, error) {
	name := f.Players[side]
	if slices.Contains(p.order.Names, name) {
		return tie{}, nil
	}
	r, isReference := parseReference(name)
	if !isReference {
		isLabel := lettersAndNumber().MatchString(name) && p.hasLabel(reference{match: name})
		if isLabel || p.mentionsLabel(name) || shorthand().MatchString(name) {
			f.Doubtful = append(f.Doubtful, name)
		}
		return tie{}, nil
	}
	found := p.rowsNamed(r, f.Game)
	if len(found) > 1 {
		return tie{}, ruling.Errorf(ruling.BadRecord,
			"%q could be row %d or row %d: give each match its own label, in a column called match",
			name, found[0].Line, found[1].Line)
	}
	if len(found) == 1 {
		f.Feeds[side] = fmt.Sprintf("row %d: %s", found[0].Line, strings.Join(found[0].Players[:], " v "))
		return r.tieTo(found[0].match, cmp.Or(found[0].Label, r.match)), nil
	}
	if p.hasLabel(r) {
		return tie{}, ruling.Errorf(ruling.BadRecord, "%q must come below the row that it names", name)
	}
	tied, err := p.service.tieToStored(ctx, r, p.current)
	if tied.Match == "" {
		f.Doubtful = append(f.Doubtful, name)
	} else if at := slices.IndexFunc(p.current, func(m store.Match) bool { return m.ID == tied.Match }); at >= 0 {
		f.Feeds[side] = "created earlier: " + titleOf(p.current[at])
	}
	return tied, err
}

func (p *dayPlanner) hasLabel(r reference) bool {
	key := labelKey(r.match)
	return key != "" && slices.ContainsFunc(p.rows, func(other fixture) bool { return other.labelKey == key })
}

// rowsNamed returns the rows above that a reference could mean. It tries in turn their labels, their line numbers,
// their places in a table with no labels, their rounds, and their places within a round, as in "Semi-final 2".
func (p *dayPlanner) rowsNamed(r reference, game string) []fixture {
	key := labelKey(r.match)
	labelled := slices.ContainsFunc(p.fixtures, func(f fixture) bool { return f.Label != "" })
	hasLetter := strings.Trim(key, "0123456789 ") != ""
	placeInRound := map[string]int{}
	for _, fits := range []func(place int, f fixture) bool{
		func(_ int, f fixture) bool { return strings.EqualFold(f.Label, r.match) },
		func(_ int, f fixture) bool { return key != "" && f.labelKey == key },
		func(_ int, f fixture) bool {
			return key == fmt.Sprint("row ", f.Line) || key == fmt.Sprint("line ", f.Line)
		},
		func(place int, _ fixture) bool { return !labelled && key == strconv.Itoa(place+1) },
		func(_ int, f fixture) bool { return hasLetter && f.roundKey == key },
		func(_ int, f fixture) bool {
			if f.Label != "" || !strings.EqualFold(f.Game, game) {
				return false
			}
			placeInRound[f.roundKey]++
			return hasLetter && key == fmt.Sprint(f.roundKey, " ", placeInRound[f.roundKey])
		},
	} {
		var found []fixture
		for place, f := range p.fixtures {
			if fits(place, f) {
				found = append(found, f)
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// dueAt returns the time by which a match is queued. With no date it has that of the row above.
// With no time it follows the row above on its court, and the matches that it waits for.
func (p *dayPlanner) dueAt(match store.Match) (plannedStart, error) {
	due, _ := parseStart(match.Start) // plan has checked it
	timed := due.clock != ""
	if len(p.fixtures) > 0 {
		due.date = cmp.Or(due.date, p.fixtures[len(p.fixtures)-1].due.date)
	}
	for _, above := range p.fixtures {
		feeds := above.match.ID() == match.Sources[0].Match || above.match.ID() == match.Sources[1].Match
		if !feeds || due.compare(above.due) >= 0 {
			continue
		}
		if timed {
			return due, ruling.Errorf(ruling.BadRecord,
				"it starts at %s, before the match of row %d that it waits for", match.Start, above.Line)
		}
		due = above.due
	}
	if timed {
		return due, nil
	}
	court := courtKey(courtOf(match))
	for _, above := range slices.Backward(p.fixtures) {
		if courtKey(courtOf(above.match.stored)) == court {
			return slices.MaxFunc([]plannedStart{due, above.due}, plannedStart.compare), nil
		}
	}
	return due, nil
}

// findExisting looks for a stored match that a row repeats. Each stored match answers for one row at most.
func (p *dayPlanner) findExisting(ctx context.Context, f *fixture) error {
	for i, stored := range slices.Backward(p.unclaimed) {
		if !isSameFixture(f.match.stored, stored) {
			continue
		}
		match, err := p.service.Get(ctx, stored.ID)
		if err != nil {
			return err
		}
		// Last week's match between the same players is another match, unless the row gives its date.
		if match.outcome.Over() && time.Since(stored.Created) > 24*time.Hour && dateOf(f.match.stored) == "" {
			continue
		}
		p.unclaimed = slices.Delete(p.unclaimed, i, i+1)
		f.match, f.Existing = match, match.ID()
		return nil
	}
	return nil
}

// isSameFixture reports whether two matches have the same game, round, date and sides. With the same label, one
// side is enough, since the other may have been renamed. Courts and times are left out: they change during a day.
func isSameFixture(a, b store.Match) bool {
	if a.Game != b.Game || !strings.EqualFold(a.Round, b.Round) {
		return false
	}
	shared := 0
	for side := range a.Players {
		from, other := a.Sources[side], b.Sources[side]
		sameSource := from.Match != "" && from.Match == other.Match && from.Takes == other.Takes
		name := a.Players[side]
		if sameSource || from.Match == "" && name != "" && strings.EqualFold(name, b.Players[side]) {
			shared++
		}
	}
	sameLabel := a.Label != "" && strings.EqualFold(a.Label, b.Label)
	hasBye := isBye(a.Players[0]) || isBye(a.Players[1])
	if shared < 2 && (shared == 0 || !sameLabel || hasBye) {
		return false
	}
	return dateOf(a) == dateOf(b) || dateOf(a) == "" || dateOf(b) == ""
}

func dateOf(stored store.Match) string {
	start, _ := parseStart(stored.Start) // it was checked when it was set
	return start.date
}
