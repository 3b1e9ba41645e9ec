package live

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// An Import is the matches of an order of play, in the order of its rows.
type Import struct {
	Matches []Creation
	// Unread names the columns that mean nothing to Referee.
	Unread []string
}

// BadRows refuses an order of play, with a fault for each row that cannot be used.
type BadRows []ruling.Fault

func (b BadRows) Error() string { return b.Unwrap().Error() }

// Unwrap returns one fault that names them all.
func (b BadRows) Unwrap() error {
	messages := make([]string, len(b))
	for i, fault := range b {
		messages[i] = fault.Message
	}
	return ruling.Errorf(ruling.BadRecord, "nothing was created, since %s cannot be used: %s", text.Count(len(b), "row"), strings.Join(messages, "; "))
}

// A fixture is a row of an order of play, and the match that is planned for it.
type fixture struct {
	row
	match   store.NewMatch
	due     plannedStart
	doubles bool
}

// Import creates the matches of a table, all or none. With a key that is not empty, the same table gives the same matches.
func (s *Service) Import(ctx context.Context, table []byte, key string) (Import, error) {
	rows, unread, err := readRows(table)
	if err != nil {
		return Import{}, err
	}
	idOf := newIDs(key, string(table))
	var fixtures []fixture
	var bad BadRows
	for i, r := range rows {
		f, err := s.planRow(ctx, r, idOf(i), fixtures)
		if isOutage(err) {
			return Import{}, err
		}
		if err != nil {
			fault := ruling.FaultOf(err)
			fault.Line, fault.Column, fault.Message = r.line, 0, fmt.Sprintf("row %d: %s", r.line, fault.Message)
			bad = append(bad, fault)
		}
		fixtures = append(fixtures, f)
	}
	if bad != nil {
		return Import{}, bad
	}

	slices.SortStableFunc(fixtures, func(a, b fixture) int { return a.due.compare(b.due) })
	planned, lines := make([]store.NewMatch, len(fixtures)), map[string]int{}
	for i, f := range fixtures {
		planned[i], lines[f.match.ID] = f.match, f.line
	}
	created, err := s.create(ctx, planned)
	slices.SortFunc(created, func(a, b Creation) int { return lines[a.ID()] - lines[b.ID()] })
	return Import{Matches: created, Unread: unread}, err
}

// planRow returns a fixture even with an error, so that later rows can name it and not be blamed.
func (s *Service) planRow(ctx context.Context, r row, id string, earlier []fixture) (f fixture, err error) {
	f.row = r
	if r.fault != nil {
		return f, r.fault
	}
	var sources store.Sources
	var feeders []fixture
	f.doubles = true
	for side, name := range r.setup.Players {
		isPair := strings.Contains(name, " / ")
		if source, isSource := parseSource(name); isSource {
			feeder, err := s.findFeeder(ctx, &source, earlier)
			if err != nil {
				return f, err
			}
			source.Match, isPair = feeder.match.ID, feeder.doubles
			sources[side], r.setup.Players[side], feeders = source, source.Label, append(feeders, feeder)
		}
		f.doubles = f.doubles && isPair
	}
	if kind, _ := games.Named(r.setup.Game); f.doubles && kind.Family == games.Racket && !strings.Contains(strings.ToLower(r.setup.Rules), "singles") {
		r.setup.Rules += "+doubles"
	}
	f.match, err = plan(r.setup, id)
	if err != nil {
		return f, err
	}
	f.match.Sources = sources
	f.due, err = dueAt(f.match.Match, earlier, feeders)
	return f, err
}

// dueAt returns the time by which a match is queued. With no date it has that of the row
// above. With no time it follows the row above on its court, and the matches that it waits for.
func dueAt(match store.Match, earlier, feeders []fixture) (plannedStart, error) {
	due, _ := parseStart(match.Start) // plan has checked it
	timed := due.clock != ""
	if len(earlier) > 0 {
		due.date = cmp.Or(due.date, earlier[len(earlier)-1].due.date)
	}
	for _, feeder := range feeders {
		if due.compare(feeder.due) >= 0 {
			continue
		}
		if timed {
			return due, ruling.Errorf(ruling.BadRecord, "it starts at %s, before the match of row %d that it waits for", match.Start, feeder.line)
		}
		due = feeder.due
	}
	for _, above := range slices.Backward(earlier) {
		if !timed && courtKey(courtOf(above.match.Match)) == courtKey(courtOf(match)) {
			return slices.MaxFunc([]plannedStart{due, above.due}, plannedStart.compare), nil
		}
	}
	return due, nil
}

var matchWords = regexp.MustCompile(`(?i)^(?:the )?(row|line|match|game)?\s*#?(.*)$`)

// findFeeder finds the match that a source names: by its label, its row, its place
// among the matches if they have no labels, its round, or the id of a stored match.
func (s *Service) findFeeder(ctx context.Context, source *store.Source, earlier []fixture) (fixture, error) {
	parts := matchWords.FindStringSubmatch(source.Match)
	isRow := strings.EqualFold(parts[1], "row") || strings.EqualFold(parts[1], "line")
	labelled := slices.ContainsFunc(earlier, func(f fixture) bool { return f.label != "" })
	named := func(name string) bool {
		return name != "" && (strings.EqualFold(name, source.Match) || !isRow && strings.EqualFold(name, parts[2]))
	}
	for _, fits := range []func(place int, f fixture) bool{
		func(_ int, f fixture) bool { return named(f.label) },
		func(_ int, f fixture) bool { return isRow && parts[2] == strconv.Itoa(f.line) },
		func(place int, _ fixture) bool { return !labelled && named(strconv.Itoa(place+1)) },
		func(_ int, f fixture) bool { return strings.Trim(parts[2], "0123456789") != "" && named(f.setup.Round) },
	} {
		var found []fixture
		for place, f := range earlier {
			if fits(place, f) {
				found = append(found, f)
			}
		}
		if len(found) > 1 {
			return fixture{}, ruling.Errorf(ruling.BadRecord, "%q could be row %d or row %d: give each match its own label, in a column called match", source.Label, found[0].line, found[1].line)
		}
		if len(found) == 1 {
			return found[0], nil
		}
	}
	stored, err := s.storedSource(ctx, source)
	return fixture{match: store.NewMatch{Match: stored}, doubles: strings.Contains(stored.Rules, "+doubles")}, err
}
