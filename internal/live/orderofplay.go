package live

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// An OrderOfPlay is a table of matches to create, with the organiser's answers to what a preview asked.
type OrderOfPlay struct {
	Table []byte
	// Names lists the sides that look like the winner of a match, but are players.
	Names []string
	// Again creates even the rows that seem to be there already.
	Again bool
	// Key, unless it is empty, makes the same table give the same matches however often it is sent.
	Key string
}

// A Preview says what importing an order of play would do.
type Preview struct {
	Rows   []PreviewRow `json:"rows"`
	Unread []string     `json:"unread_columns,omitempty" doc:"The columns that were passed over."`
}

// A PreviewRow is a row of an order of play as it was understood.
type PreviewRow struct {
	Line int `json:"line"`
	Setup
	CourtName string        `json:"court_name,omitempty"`
	Doubles   bool          `json:"doubles,omitempty"`
	Bye       bool          `json:"bye,omitempty"`
	Feeds     [2]string     `json:"feeds,omitzero" doc:"For each side that comes from another match, which match."`
	Existing  string        `json:"existing,omitempty" doc:"The id of the match that is there already for this row."`
	Doubtful  []string      `json:"doubtful,omitempty" doc:"Sides that look like a match's winner, but name no match."`
	Fault     *ruling.Fault `json:"fault,omitempty" doc:"Why the row cannot be used."`
}

// An Import is the matches of an order of play, in the order of its rows.
type Import struct {
	Matches []Creation
	// Existing lists the ids of those that were there already.
	Existing []string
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
	return ruling.Errorf(ruling.BadRecord, "nothing was created, since %s cannot be used: %s",
		text.Count(len(b), "row"), strings.Join(messages, "; "))
}

// Preview reads an order of play, and creates nothing.
func (s *Service) Preview(ctx context.Context, order OrderOfPlay) (Preview, error) {
	fixtures, unread, err := s.planDay(ctx, order)
	preview := Preview{Unread: unread}
	for _, f := range fixtures {
		shown := f.PreviewRow
		if f.Fault == nil {
			stored := f.match.stored
			shown.Game, shown.Rules, shown.Players = stored.Game, stored.Rules, stored.Players
			shown.CourtName = courtOf(stored)
			shown.Doubles = f.match.doubles
			shown.Bye = f.match.outcome.Reason == Bye
		}
		preview.Rows = append(preview.Rows, shown)
	}
	return preview, err
}

// Import creates the matches of an order of play, all or none, apart from those that are there already.
func (s *Service) Import(ctx context.Context, order OrderOfPlay) (Import, error) {
	fixtures, unread, err := s.planDay(ctx, order)
	if err != nil {
		return Import{}, err
	}
	var bad BadRows
	for _, f := range fixtures {
		if f.Fault != nil {
			fault := *f.Fault
			fault.Line, fault.Column = f.Line, 0
			fault.Message = fmt.Sprintf("row %d: %s", f.Line, fault.Message)
			bad = append(bad, fault)
		}
	}
	if bad != nil {
		return Import{}, bad
	}

	var planned []*Snapshot
	byTime := func(a, b fixture) int { return a.due.compare(b.due) }
	for _, f := range slices.SortedStableFunc(slices.Values(fixtures), byTime) {
		if f.Existing == "" {
			planned = append(planned, f.match)
		}
	}
	created, err := s.create(ctx, planned)
	if err != nil {
		return Import{}, err
	}
	imported := Import{Unread: unread}
	for _, f := range fixtures {
		if f.Existing != "" {
			imported.Matches = append(imported.Matches, Creation{Snapshot: f.match, Repeat: true})
			imported.Existing = append(imported.Existing, f.Existing)
			continue
		}
		at := slices.IndexFunc(created, func(c Creation) bool { return c.ID() == f.match.ID() })
		imported.Matches = append(imported.Matches, created[at])
	}
	return imported, nil
}
