// Package livetest gives the tests of live matches their databases and a client.
package livetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/live/store"
)

// OnBoth runs a test on an empty database of each kind.
func OnBoth(t *testing.T, test func(t *testing.T, source string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite returns the path for a new database.
func SQLite(tb testing.TB) string { return filepath.Join(tb.TempDir(), "referee.db") }

// Postgres returns the URL of a new database, which is dropped after the test.
// REFEREE_TEST_POSTGRES is the URL of a server on which it may be created.
func Postgres(tb testing.TB) string {
	tb.Helper()
	server := os.Getenv("REFEREE_TEST_POSTGRES")
	if server == "" {
		corpus.Missing(tb,
			"PostgreSQL: set REFEREE_TEST_POSTGRES to the URL of a server on which tests may create databases")
	}
	source, err := url.Parse(server)
	must(tb, err)
	name := "referee_test_" + strings.ToLower(rand.Text())
	Exec(tb, server, "CREATE DATABASE "+name)
	tb.Cleanup(func() { Exec(tb, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	source.Path = "/" + name
	return source.String()
}

// Exec runs a statement on a PostgreSQL database.
func Exec(tb testing.TB, source, statement string) {
	tb.Helper()
	ctx := context.Background() // the test's own has ended by the time of its cleanup
	conn, err := pgx.Connect(ctx, source)
	must(tb, err)
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		tb.Fatal(err)
	}
}

// Open opens a store until the test ends.
func Open(tb testing.TB, source string) *store.Store {
	tb.Helper()
	db, err := store.Open(tb.Context(), source)
	must(tb, err)
	tb.Cleanup(func() {
		if err := db.Close(); err != nil {
			tb.Error(err)
		}
	})
	return db
}

// must ends the test if there is an error.
func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
