package store_test

import (
	"database/sql"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/referee/referee/internal/live/livetest"
	"github.com/referee/referee/internal/live/store"
)

func TestTheFirstSchemaGainsAnOrderOfPlay(t *testing.T) {
	schema, err := os.ReadFile("migrations/001_matches.sql")
	must(t, err)
	livetest.OnBoth(t, func(t *testing.T, source string) {
		old, err := sql.Open(map[bool]string{true: "pgx", false: "sqlite"}[store.IsPostgres(source)], source)
		must(t, err)
		_, err = old.Exec(string(schema) + `
			CREATE TABLE referee_schema (version INTEGER NOT NULL);
			INSERT INTO referee_schema VALUES (1);
			INSERT INTO matches VALUES
				('second', 2000, 'tennis', '', '', 'Kim', 'Ito', '1', FALSE, 'h', 0, TRUE),
				('first', 1000, 'tennis', '', '', 'Lee', 'Roy', '1', FALSE, 'h', 0, TRUE);
			INSERT INTO events VALUES ('first', 1, 'k', 'walkover:A', 3000)`)
		must(t, err)
		must(t, old.Close())

		db, ctx := livetest.Open(t, source), t.Context()
		must(t, db.Create(ctx, store.NewMatch{Match: store.Match{ID: "new", Created: noon}}))
		matches, err := db.List(ctx, store.Query{ByEnd: true, Limit: 9})
		must(t, err)
		got := ""
		for _, m := range matches {
			got += fmt.Sprintf("%s %g %s; ", m.ID, m.Order, m.Players[0])
		}
		if want := "new 3 ; first 1 Lee; second 2 Kim; "; got != want {
			t.Errorf("by their ends: %s\nwant %s", got, want)
		}
		must(t, db.SetCourt(ctx, store.Court{Key: "court 1", Name: "Court 1", TokenHash: "c"}))
		if hash, err := db.CourtTokenHash(ctx, "court 1"); hash != "c" || err != nil {
			t.Errorf("the court's hash is %q, %v", hash, err)
		}
	})
}

func TestTheSecondSchemaKeepsItsDrawAndLinks(t *testing.T) {
	first, err := os.ReadFile("migrations/001_matches.sql")
	must(t, err)
	second, err := os.ReadFile("migrations/002_order_of_play.sql")
	must(t, err)
	livetest.OnBoth(t, func(t *testing.T, source string) {
		old, err := sql.Open(map[bool]string{true: "pgx", false: "sqlite"}[store.IsPostgres(source)], source)
		must(t, err)
		_, err = old.Exec(string(first) + string(second) + `
			CREATE TABLE referee_schema (version INTEGER NOT NULL);
			INSERT INTO referee_schema VALUES (2);
			INSERT INTO matches VALUES ('final', 1000, 'tennis', 'r', 'f', 'Lee', 'Roy', '1', FALSE, 'h', 4, FALSE,
				'Final', '10:00', 2.5, '[{"match":"semi","takes":"winner","label":"Winner of SF1","side":1},{}]', 0);
			INSERT INTO courts VALUES ('court 1', 'Court 1', 'c')`)
		must(t, err)
		must(t, old.Close())

		db, ctx := livetest.Open(t, source), t.Context()
		got, err := db.Match(ctx, "final")
		must(t, err)
		want := store.Match{
			ID: "final", Created: time.UnixMilli(1000).UTC(), Game: "tennis", Rules: "r", From: "f",
			Players: [2]string{"Lee", "Roy"}, Court: "1", Round: "Final", Start: "10:00", Order: 2.5,
			Sources:   store.Sources{{Match: "semi", Takes: "winner", Label: "Winner of SF1", Side: 1}},
			TokenHash: "h", Revision: 4,
		}
		if got != want {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
		if hash, err := db.CourtTokenHash(ctx, "court 1"); hash != "c" || err != nil {
			t.Errorf("the court's hash is %q, %v", hash, err)
		}
	})
}
