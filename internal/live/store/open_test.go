package store_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/referee/referee/internal/live/livetest"
	"github.com/referee/referee/internal/live/store"
)

// Killing a process cannot show this: the system still writes out what it was given.
func TestCommitsWaitForTheDisk(t *testing.T) {
	livetest.OnBoth(t, func(t *testing.T, source string) {
		statement, want := "PRAGMA synchronous", "2"
		if store.IsPostgres(source) {
			statement, want = "SHOW synchronous_commit", "on"
			name, _, _ := strings.Cut(path.Base(source), "?")
			livetest.Exec(t, source, "ALTER DATABASE "+name+" SET synchronous_commit = off")
		}
		var got string
		if err := livetest.Open(t, source).AsWriter(statement, &got); got != want || err != nil {
			t.Errorf("%s gives %q, %v", statement, got, err)
		}
	})
}

func TestAnAbandonedTransactionIsEnded(t *testing.T) {
	var got string
	if err := livetest.Open(t, livetest.Postgres(t)).AsWriter("SHOW idle_in_transaction_session_timeout", &got); got != "5s" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestANewerSchemaIsRefused(t *testing.T) {
	livetest.OnBoth(t, func(t *testing.T, source string) {
		db, err := store.Open(t.Context(), source)
		must(t, err)
		must(t, db.AsWriter("UPDATE referee_schema SET version = 999 RETURNING version", new(int)))
		must(t, db.Close())
		for range 2 {
			if _, err := store.Open(t.Context(), source); err == nil || !strings.Contains(err.Error(), "version 999") {
				t.Errorf("got %v", err)
			}
		}
	})
}

// Databases in use have run these texts. Change the schema by adding a file.
func TestReleasedMigrationsNeverChange(t *testing.T) {
	for name, want := range map[string]string{"001_matches.sql": "e4f69274ab49"} {
		script, err := os.ReadFile(filepath.Join("migrations", name))
		must(t, err)
		if got := fmt.Sprintf("%.6x", sha256.Sum256([]byte(strings.ReplaceAll(string(script), "\r", "")))); got != want {
			t.Errorf("%s has the digest %s, not %s", name, got, want)
		}
	}
}

func TestServersMayStartTogether(t *testing.T) {
	source := livetest.Postgres(t)
	var servers sync.WaitGroup
	for range 6 {
		servers.Go(func() {
			db, err := store.Open(t.Context(), source)
			if err == nil {
				err = db.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	servers.Wait()
}

func TestWhatCannotBeOpenedIsExplained(t *testing.T) {
	folder := t.TempDir()
	busy, notes := filepath.Join(folder, "busy.db"), filepath.Join(folder, "notes.txt")
	livetest.Open(t, busy)
	text := strings.Repeat("not a database\n", 100)
	must(t, os.WriteFile(notes, []byte(text), 0o600))
	for source, want := range map[string]string{
		busy:                                "another server is using",
		notes:                               "not a database",
		folder:                              "is a folder",
		filepath.Join(folder, "no", "a.db"): "the folder of the database",
		"":                                  "needs a file",
		":memory:":                          "needs a file",
		"mysql://me:secret@db/referee":      "not a mysql:// one",
		"postgres://me:secret@db:port/x":    "cannot read the database's URL",
	} {
		if _, err := store.Open(t.Context(), source); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
	if after, _ := os.ReadFile(notes); string(after) != text {
		t.Error("the file that is no database was changed")
	}
}

func TestABackupHoldsWhatARunningServerHasCommitted(t *testing.T) {
	folder := t.TempDir()
	source, backup := filepath.Join(folder, "club #1 100%.db"), filepath.Join(folder, "it's a copy.db")
	db, ctx := livetest.Open(t, source), t.Context()
	must(t, db.Create(ctx, store.NewMatch{Match: store.Match{ID: "m"}}))
	must(t, db.Append(ctx, "m", []store.Event{{Seq: 1, Event: "A"}}, nil))
	must(t, store.Backup(ctx, source, backup))
	if events, err := livetest.Open(t, backup).Events(ctx, "m", 0); len(events) != 1 || err != nil {
		t.Errorf("the backup has %v, %v", events, err)
	}
	if store.Backup(ctx, source, backup) == nil || store.Backup(ctx, source, source) == nil {
		t.Error("a backup overwrote a file")
	}
	if store.Backup(ctx, source+"x", backup+"x") == nil {
		t.Error("a database that does not exist was backed up")
	}
}
