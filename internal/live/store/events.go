package store

import (
	"context"
	"database/sql"
	"time"
)

// An Event is an entry of a match's log.
type Event struct {
	Seq   int       `json:"seq"`
	Key   string    `json:"key"`
	Event string    `json:"event"`
	At    time.Time `json:"at"`
}

const insertEvent = `
	INSERT INTO events (match_id, seq, event_key, event, created_at)
	SELECT CAST($1 AS TEXT), CAST($2 AS INTEGER), $3, $4, $5
	WHERE $2 = 1 OR EXISTS (SELECT 1 FROM events WHERE match_id = $1 AND seq = $2 - 1)
	ON CONFLICT DO NOTHING`

// Append adds consecutive events to a match's log, all or none. It returns ErrConflict if the first one's Seq is
// not the next. Finished is nil unless the events end or reopen the match.
func (s *Store) Append(ctx context.Context, id string, events []Event, finished *bool) error {
	last := events[len(events)-1]
	return s.engine.write(ctx, Change{Match: id, Seq: last.Seq}, func(ctx context.Context, tx *sql.Tx) error {
		insert := tx.StmtContext(ctx, s.insertEvent)
		for _, e := range events {
			if err := changedOne(insert.ExecContext(ctx, id, e.Seq, e.Key, e.Event, e.At.UnixMilli())); err != nil {
				return err
			}
		}
		if finished == nil {
			return nil
		}
		const update = `UPDATE matches SET finished = $1, ended_at = $2 WHERE id = $3`
		_, err := tx.ExecContext(ctx, update, *finished, last.At.UnixMilli(), id)
		return err
	})
}

// Events returns the events of a match that follow a seq, in order.
func (s *Store) Events(ctx context.Context, id string, after int) ([]Event, error) {
	// These events may be used to confirm a write that failed, so they must come from the right file.
	if err := s.engine.healthy(); err != nil {
		return nil, err
	}
	return collect(ctx, s.reader, func(rows *sql.Rows) (e Event, err error) {
		var at int64
		err = rows.Scan(&e.Seq, &e.Key, &e.Event, &at)
		e.At = time.UnixMilli(at).UTC()
		return e, err
	}, `SELECT seq, event_key, event, created_at FROM events WHERE match_id = $1 AND seq > $2 ORDER BY seq`, id, after)
}
