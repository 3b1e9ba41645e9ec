package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"
)

// A Match is all that is stored of a match but its log.
type Match struct {
	ID      string
	Created time.Time
	Game    string

	// The rest may be changed by Update, which counts in Revision.
	Rules, From         string
	Players             [2]string
	Sources             Sources
	Court, Round, Start string
	// Label is the name by which later matches refer to this one.
	Label string
	// FormerCourts has the key of each court that the match was moved from, one on each line.
	FormerCourts string
	// Order is its place in its court's queue, lowest first.
	Order    float64
	Archived bool
	Revision int
	// PreviousTokenHash is kept only so that replacing the token can be undone.
	TokenHash, PreviousTokenHash string
}

// A NewMatch is a match to store. It is Finished if it is a bye, or starts from a finished position.
type NewMatch struct {
	Match
	Finished bool
}

// Create stores matches, all or none, and sets their Order so that they follow all
// others. It returns ErrConflict if the first is there already.
func (s *Store) Create(ctx context.Context, matches ...NewMatch) error {
	return s.engine.write(ctx, Change{}, func(ctx context.Context, tx *sql.Tx) error {
		for _, m := range matches {
			err := changedOne(tx.ExecContext(ctx, `
				INSERT INTO matches (`+matchColumns+`, finished, ended_at)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11,
					(SELECT COALESCE(MAX(queue_order), 0) + 1 FROM matches), $12, $13, $14, $15, $16, $17, $18, $2)
				ON CONFLICT DO NOTHING`,
				m.ID, m.Created.UnixMilli(), m.Game, m.Rules, m.From, m.Players[0], m.Players[1], m.Sources,
				m.Court, m.Round, m.Start, m.Archived, m.TokenHash, m.Revision,
				m.Label, m.FormerCourts, m.PreviousTokenHash, m.Finished))
			if err == nil && s.Shared() {
				err = notify(ctx, tx, Change{Match: m.ID})
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Update stores the next revision of a match, or returns ErrConflict if the stored one is not the revision
// before m's. If the change ends or reopens the match, as a bye does, finished says which.
func (s *Store) Update(ctx context.Context, m Match, finished *bool) error {
	return s.changeOne(ctx, Change{Match: m.ID}, `
		UPDATE matches SET rules = $1, start = $2, player_1 = $3, player_2 = $4, sources = $5, court = $6,
			round = $7, planned_start = $8, queue_order = $9, archived = $10, token_hash = $11, revision = $12,
			label = $13, former_courts = $14, previous_token_hash = $15, finished = COALESCE($16, finished)
		WHERE id = $17 AND revision = $18`,
		m.Rules, m.From, m.Players[0], m.Players[1], m.Sources, m.Court,
		m.Round, m.Start, m.Order, m.Archived, m.TokenHash, m.Revision,
		m.Label, m.FormerCourts, m.PreviousTokenHash, finished,
		m.ID, m.Revision-1)
}

// SetFinished says whether a match is over after the event seq. It does nothing if the log has grown since.
func (s *Store) SetFinished(ctx context.Context, id string, seq int, finished bool) error {
	return s.engine.write(ctx, Change{}, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			UPDATE matches SET finished = $1
			WHERE id = $2 AND NOT EXISTS (SELECT 1 FROM events WHERE match_id = $2 AND seq > $3)`, finished, id, seq)
		return err
	})
}

const matchColumns = `id, created_at, game, rules, start, player_1, player_2, sources,
	court, round, planned_start, queue_order, archived, token_hash, revision, label, former_courts, previous_token_hash`

func scanMatch(rows *sql.Rows) (m Match, err error) {
	var created int64
	err = rows.Scan(&m.ID, &created, &m.Game, &m.Rules, &m.From, &m.Players[0], &m.Players[1], &m.Sources,
		&m.Court, &m.Round, &m.Start, &m.Order, &m.Archived, &m.TokenHash, &m.Revision,
		&m.Label, &m.FormerCourts, &m.PreviousTokenHash)
	m.Created = time.UnixMilli(created).UTC()
	return m, err
}

// Match returns a match, or ErrNotFound.
func (s *Store) Match(ctx context.Context, id string) (Match, error) {
	found, err := collect(ctx, s.reader, scanMatch, `SELECT `+matchColumns+` FROM matches WHERE id = $1`, id)
	if err != nil || len(found) == 0 {
		return Match{}, cmp.Or(err, ErrNotFound)
	}
	return found[0], nil
}

// A Query chooses matches.
type Query struct {
	// Game is empty, and Finished nil, for any.
	Game     string
	Finished *bool
	Archived bool
	// ByEnd puts first the matches that ended last, and not those created last.
	ByEnd bool
	// After is the id of the last match of the page before.
	After string
	Limit int
}

// List returns the matches that a query chooses, newest first.
func (s *Store) List(ctx context.Context, q Query) ([]Match, error) {
	var conditions []string
	var args []any
	where := func(condition string, arg any) {
		args = append(args, arg)
		conditions = append(conditions, fmt.Sprintf(condition, len(args)))
	}
	where(`archived = $%d`, q.Archived)
	if q.Finished != nil {
		where(`finished = $%d`, *q.Finished)
	}
	if q.Game != "" {
		where(`game = $%d`, q.Game)
	}
	sortedBy := "created_at"
	if q.ByEnd {
		sortedBy = "ended_at"
	}
	if q.After != "" {
		where(`(`+sortedBy+`, id) < (SELECT `+sortedBy+`, id FROM matches WHERE id = $%d)`, q.After)
	}
	return collect(ctx, s.reader, scanMatch, fmt.Sprintf(
		`SELECT %s FROM matches WHERE %s ORDER BY %s DESC, id DESC LIMIT %d`,
		matchColumns, strings.Join(conditions, " AND "), sortedBy, q.Limit), args...)
}
