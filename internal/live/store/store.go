// Package store keeps matches and their logs in SQLite or PostgreSQL. A write
// that returns no error is on disk. One that fails may or may not be: only
// reading it back can tell.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

var (
	// ErrNotFound means that there is no such match.
	ErrNotFound = errors.New("no such match")
	// ErrConflict means that another writer came first. Nothing was written.
	ErrConflict = errors.New("another writer came first")
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	reader, writer *sql.DB
	engine         engine
	// insertEvent is prepared once: SQLite takes longer to parse it than to run it.
	insertEvent *sql.Stmt
}

// An engine is what differs between the databases.
type engine interface {
	// write runs work in a transaction, commits it durably, and tells other
	// servers of the change. Work that returns ErrConflict has changed nothing.
	write(ctx context.Context, change Change, work work) error
	// lockSchema keeps other servers from migrating until the transaction ends.
	lockSchema(ctx context.Context, tx *sql.Tx) error
	// healthy reports failures that a query would not notice, such as a deleted file.
	healthy() error
	close() error
}

// Open opens a postgres:// URL or the path of a SQLite file, and brings its
// schema up to date.
func Open(ctx context.Context, source string) (*Store, error) {
	open := openSQLite
	if IsPostgres(source) {
		open = openPostgres
	} else if scheme, _, isURL := strings.Cut(source, "://"); isURL {
		return nil, fmt.Errorf("a database is a file's path or a postgres:// URL, not a %s:// one", scheme)
	}
	s, err := open(source)
	if err != nil {
		return nil, err
	}
	err = s.migrate(ctx)
	if err == nil {
		s.insertEvent, err = s.writer.PrepareContext(ctx, insertEvent)
	}
	if err != nil {
		s.Close()
		return nil, fmt.Errorf("opening %s: %w", Describe(source), lastAttempt(err))
	}
	return s, nil
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	if err := s.engine.healthy(); err != nil {
		return err
	}
	var version int
	return s.reader.QueryRowContext(ctx, `SELECT version FROM referee_schema`).Scan(&version)
}

// Close waits for the writes under way, and closes the database.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.engine.close()) }

// Setting gives a setting its first value, or with replace a new one, and
// returns the value that it then has.
func (s *Store) Setting(ctx context.Context, name, value string, replace bool) (stored string, err error) {
	err = s.engine.write(ctx, Change{}, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `
			INSERT INTO settings (name, value) VALUES ($1, $2)
			ON CONFLICT (name) DO UPDATE SET value = CASE WHEN $3 THEN excluded.value ELSE settings.value END
			RETURNING value`, name, value, replace).Scan(&stored)
	})
	return stored, err
}

// changeOne runs a statement that should change one row, as a write of its own.
func (s *Store) changeOne(ctx context.Context, change Change, statement string, args ...any) error {
	return s.engine.write(ctx, change, func(ctx context.Context, tx *sql.Tx) error {
		return changedOne(tx.ExecContext(ctx, statement, args...))
	})
}

// changedOne returns ErrConflict if a statement that should change one row has changed none.
func changedOne(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err == nil && changed == 0 {
		return ErrConflict
	}
	return err
}

// collect runs a query, and scans each of its rows.
func collect[T any](
	ctx context.Context, db *sql.DB, scan func(*sql.Rows) (T, error), query string, args ...any,
) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// A work is the body of a transaction.
type work func(context.Context, *sql.Tx) error
