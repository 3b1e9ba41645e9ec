//go:build unix

package e2e

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/referee/referee/internal/live/livetest"
	"github.com/referee/referee/internal/live/store"
)

// releases has a folder in testdata for each stored format. It holds dumps of two databases that the release
// wrote, with the same matches, each named by its court. shown.jsonl has that release's last replies,
// less their ids and times. None of these files may be made again by later code.
var releases = []string{"08552f8", "6d791ca"}

// corrected has what is now right for each match on which a release ruled wrongly.
// The rest of its state may differ too, but its history must be as it was.
var corrected = map[string]string{
	"wrong foul":                   `{"seq": 17, "verdict": {"events": 17, "outcome": {"status": "playing"}}}`,
	"receiver of a deciding point": `{"seq": 13, "verdict": {"state": "1-1 15-0"}, "racket": {"serve": {"receiver": "B2"}}}`,
	"bye":                          `{"seq": 0, "verdict": {"outcome": {"winner": "A", "reason": "bye"}}}`,
	"overturned":                   `{"seq": 1, "players": ["Lee / Kim", "Gus / Hal"], "sources": [{"instead": "Roy / Zoë"}, {}]}`,
}

func TestAReleasedDatabaseOpensAsItWasLastShown(t *testing.T) {
	for _, release := range releases {
		t.Run(release, func(t *testing.T) {
			livetest.OnBoth(t, func(t *testing.T, source string) { wantAsLastShown(t, release, source) })
		})
	}
}

func wantAsLastShown(t *testing.T, release, source string) {
	restoreDump(t, release, source)
	server := serve(t, source, []string{withToken})
	paths := map[string]string{}
	for _, list := range []string{"/v1/matches?limit=200", "/v1/matches?archived=true"} {
		for _, match := range server.Get(list).Matches {
			paths[match.Court] = "/v1/matches/" + match.ID
		}
	}
	// A server brings the draw up to date just after it starts.
	if path, found := paths["overturned"]; found {
		for began := time.Now(); server.Get(path).Revision < 2 && time.Since(began) < time.Minute; {
			time.Sleep(5 * time.Millisecond)
		}
	}
	for line := range strings.Lines(readFile(t, release, "shown.jsonl")) {
		shown := decode(t, line)
		name := shown["name"].(string)
		if paths[name] == "" {
			t.Fatalf("%q is not listed", name)
		}
		now := map[string]any{
			"name":    name,
			"state":   decode(t, server.Get(paths[name]).Body),
			"history": decode(t, server.Get(paths[name]+"/history").Body),
		}
		if state, found := corrected[name]; found {
			shown["state"] = decode(t, state)
		}
		wantWithin(t, name, now, shown)
	}
}

func TestAMatchThatEndedOnAWrongFoulIsListedAsPlaying(t *testing.T) {
	livetest.OnBoth(t, func(t *testing.T, source string) {
		restoreDump(t, "08552f8", source)
		server := serve(t, source, []string{withToken})
		if finished := server.Get("/v1/matches?court=wrong+foul&status=finished").Matches; len(finished) != 0 {
			t.Errorf("it is listed as finished, with the outcome %v", finished[0].Verdict.Outcome)
		}
		if playing := server.Get("/v1/matches?court=wrong+foul&status=playing").Matches; len(playing) != 1 {
			t.Errorf("%d matches are listed as playing, want 1", len(playing))
		}
	})
}

func restoreDump(t *testing.T, release, source string) {
	t.Helper()
	if store.IsPostgres(source) {
		livetest.Exec(t, source, readFile(t, release, "postgres.sql"))
		return
	}
	db, err := sql.Open("sqlite", source)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(readFile(t, release, "sqlite.sql")); err != nil {
		t.Fatal(err)
	}
}

// wantWithin compares decoded JSON, in which got may have fields that want lacks.
func wantWithin(t *testing.T, path string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			wantWithin(t, path+"."+name, fields[name], value)
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			t.Errorf("%s: got %v, want %v", path, got, want)
			return
		}
		for i := range want {
			wantWithin(t, fmt.Sprintf("%s[%d]", path, i), items[i], want[i])
		}
	default:
		if got != want {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
	}
}

func readFile(t *testing.T, release, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", release, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func decode(t *testing.T, text string) (object map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		t.Fatal(err)
	}
	return object
}
