package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
)

// A released migration never changes. The schema's version is the number applied.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate applies the missing migrations, all or none.
func (s *Store) migrate(ctx context.Context) error {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	return s.engine.write(ctx, Change{}, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.engine.lockSchema(ctx, tx); err != nil {
			return err
		}
		version, err := schemaVersion(tx)
		if err != nil || version == len(names) {
			return err
		}
		if version > len(names) {
			return fmt.Errorf("its schema has version %d, and this Referee knows only up to %d: use a newer release",
				version, len(names))
		}
		for _, name := range names[version:] {
			script, err := migrations.ReadFile(name)
			if err == nil {
				_, err = tx.Exec(string(script))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		_, err = tx.Exec(`UPDATE referee_schema SET version = $1`, len(names))
		return err
	})
}

func schemaVersion(tx *sql.Tx) (version int, err error) {
	_, err = tx.Exec(`
		CREATE TABLE IF NOT EXISTS referee_schema (version INTEGER NOT NULL);
		INSERT INTO referee_schema SELECT 0 WHERE NOT EXISTS (SELECT 1 FROM referee_schema)`)
	if err == nil {
		err = tx.QueryRow(`SELECT version FROM referee_schema`).Scan(&version)
	}
	return version, err
}
