//go:build unix

package e2e

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/referee/referee/internal/live/livetest"
	"github.com/referee/referee/internal/live/store"
)

// released holds dumps of two databases that release 08552f8 wrote, with the same
// matches, each named by its court. shown.jsonl has that release's last replies,
// less their ids and times. None of these files may be made again by later code.
const released = "testdata/08552f8/"

// corrected has what is now right for each match on which the release ruled wrongly.
// The rest of its state may differ too, but its history must be as it was.
var corrected = map[string]string{
	"wrong foul":                   `{"seq": 17, "verdict": {"events": 17, "outcome": {"status": "playing"}}}`,
	"receiver of a deciding point": `{"seq": 13, "verdict": {"state": "1-1 15-0"}, "racket": {"serve": {"receiver": "B2"}}}`,
}

func TestAReleasedDatabaseOpensAsItWasLastShown(t *testing.T) {
	livetest.OnBoth(t, func(t *testing.T, source string) {
		restoreDump(t, source)
		server := serve(t, source, []string{withToken})
		paths := map[string]string{}
		for _, list := range []string{"/v1/matches?limit=200", "/v1/matches?archived=true"} {
			for _, match := range server.Get(list).Matches {
				paths[match.Court] = "/v1/matches/" + match.ID
			}
		}
		for line := range strings.Lines(readFile(t, released+"shown.jsonl")) {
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
	})
}

func TestAMatchThatEndedOnAWrongFoulIsListedAsPlaying(t *testing.T) {
	livetest.OnBoth(t, func(t *testing.T, source string) {
		restoreDump(t, source)
		server := serve(t, source, []string{withToken})
		if finished := server.Get("/v1/matches?court=wrong+foul&status=finished").Matches; len(finished) != 0 {
			t.Errorf("it is listed as finished, with the outcome %v", finished[0].Verdict.Outcome)
		}
		if playing := server.Get("/v1/matches?court=wrong+foul&status=playing").Matches; len(playing) != 1 {
			t.Errorf("%d matches are listed as playing, want 1", len(playing))
		}
	})
}

func restoreDump(t *testing.T, source string) {
	t.Helper()
	if store.IsPostgres(source) {
		livetest.Exec(t, source, readFile(t, released+"postgres.sql"))
		return
	}
	db, err := sql.Open("sqlite", source)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(readFile(t, released+"sqlite.sql")); err != nil {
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

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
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
