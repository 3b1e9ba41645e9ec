package store

import (
	"context"
	"database/sql"
)

// A Court is a court, table or board that has a link.
type Court struct{ Key, Name, TokenHash string }

// SetCourt stores a court, in place of any with the same key.
func (s *Store) SetCourt(ctx context.Context, c Court) error {
	return s.changeOne(ctx, Change{}, `
		INSERT INTO courts (court_key, name, token_hash) VALUES ($1, $2, $3)
		ON CONFLICT (court_key) DO UPDATE
		SET name = excluded.name, token_hash = excluded.token_hash, previous_token_hash = courts.token_hash`,
		c.Key, c.Name, c.TokenHash)
}

// RestoreCourtToken gives a court the token that SetCourt last replaced. It returns ErrConflict if there is none.
func (s *Store) RestoreCourtToken(ctx context.Context, key string) error {
	return s.changeOne(ctx, Change{}, `
		UPDATE courts SET token_hash = previous_token_hash, previous_token_hash = ''
		WHERE court_key = $1 AND previous_token_hash <> ''`, key)
}

// CourtTokenHash returns "" for a court that has no link.
func (s *Store) CourtTokenHash(ctx context.Context, key string) (hash string, err error) {
	const query = `SELECT COALESCE(MAX(token_hash), '') FROM courts WHERE court_key = $1`
	err = s.reader.QueryRowContext(ctx, query, key).Scan(&hash)
	return hash, err
}

// Courts returns every court that has a link.
func (s *Store) Courts(ctx context.Context) ([]Court, error) {
	return collect(ctx, s.reader, func(rows *sql.Rows) (c Court, err error) {
		err = rows.Scan(&c.Key, &c.Name, &c.TokenHash)
		return c, err
	}, `SELECT court_key, name, token_hash FROM courts ORDER BY court_key`)
}
