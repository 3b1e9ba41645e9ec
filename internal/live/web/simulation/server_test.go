package simulation

import (
	"encoding/json"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/live/api"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/ruling"
)

const organiser = "the-organisers-token"

// The squash matches are one game to 3, so that many end.
const orderOfPlay = `match,game,rules,player1,player2,court
SF1,squash,SET1-S:TB3,Lee,Roy,1
SF2,squash,SET1-S:TB3,Kim,Ito,2
B,squash,SET1-S:TB3,winner of SF1,Bye,
F,squash,SET1-S:TB3,winner of B,winner of SF2,1
C,chess,,Ann,Bo,Court 2
`

// A server is the real one, called without a network. Its links are kept as the organiser would keep them.
type server struct {
	t       *testing.T
	folder  string
	db      *store.Store
	service *live.Service
	handler http.Handler
	ids     []string
	// links has the latest token of each match's id and each court's name.
	links map[string]string
	seen  map[string]*match
}

// A backup is a database, and the links that work with it.
type backup struct {
	database []byte
	ids      []string
	links    map[string]string
}

// morning returns the backup from which every day starts.
func morning(t *testing.T) backup {
	s := &server{t: t, folder: t.TempDir(), links: map[string]string{}}
	s.open(nil)
	defer s.close()
	var imported struct{ Matches []struct{ ID, Token string } }
	_, reply := s.call(http.MethodPost, "/v1/matches/import", "Bearer "+organiser, orderOfPlay)
	must(t, json.Unmarshal([]byte(reply), &imported))
	for _, m := range imported.Matches {
		s.ids = append(s.ids, m.ID)
		s.links[m.ID] = m.Token
	}
	s.replaceLink("Court 1")
	s.replaceLink("Court 2")
	return s.backUp()
}

func (s *server) path() string { return filepath.Join(s.folder, "referee.db") }

func (s *server) open(database []byte) {
	must(s.t, os.WriteFile(s.path(), database, 0o600))
	var err error
	s.db, err = store.Open(s.t.Context(), s.path())
	must(s.t, err)
	s.start()
}

func (s *server) start() {
	s.service = live.New(s.db, slog.New(slog.DiscardHandler))
	s.handler = api.New(s.service, api.Options{Organisers: []string{live.Hash(organiser)}})
	s.seen = map[string]*match{}
}

func (s *server) close() {
	s.service.Close()
	must(s.t, s.db.Close())
}

func (s *server) backUp() backup {
	file := filepath.Join(s.folder, "backup.db")
	must(s.t, store.Backup(s.t.Context(), s.path(), file))
	database, err := os.ReadFile(file)
	must(s.t, err)
	must(s.t, os.Remove(file))
	return backup{database: database, ids: s.ids, links: maps.Clone(s.links)}
}

func (s *server) call(method, path, authorization, body string) (status int, reply string) {
	request, err := http.NewRequestWithContext(s.t.Context(), method, path, strings.NewReader(body))
	must(s.t, err)
	request.Header.Set("Authorization", authorization)
	request.Header.Set("Idempotency-Key", "so that the ids, and thus the days, are the same in every run")
	recorder := httptest.NewRecorder()
	s.handler.ServeHTTP(recorder, request)
	if recorder.Code >= http.StatusInternalServerError || recorder.Code == http.StatusBadRequest {
		s.t.Fatalf("%s %s %s: %s", method, path, body, recorder.Body)
	}
	return recorder.Code, recorder.Body.String()
}

// replaceLink makes a new token for a match's id or a court's name.
func (s *server) replaceLink(name string) {
	path := "/v1/courts/" + name
	if live.IsID(name) {
		path = "/v1/matches/" + name
	}
	var grant struct{ Token string }
	_, reply := s.call(http.MethodPost, path+"/token", "Bearer "+organiser, "")
	must(s.t, json.Unmarshal([]byte(reply), &grant))
	s.links[name] = grant.Token
}

// A match is one state of a match on the server.
type match struct {
	live.Terms
	CourtName string `json:"court_name"`
	Family    string
	Started   bool
	Sides     [2]ruling.Side
	Sources   store.Sources
	Verdict   struct{ Outcome ruling.Outcome }

	snapshot *live.Snapshot
	keys     []string
}

func (s *server) match(id string) *match {
	snapshot, err := s.service.Get(s.t.Context(), id)
	must(s.t, err)
	if known := s.seen[id]; known != nil && known.snapshot == snapshot {
		return known
	}
	m := &match{snapshot: snapshot}
	must(s.t, json.Unmarshal(snapshot.JSON, m))
	for _, event := range snapshot.EventsAfter(0) {
		m.keys = append(m.keys, event.Key)
	}
	s.seen[id] = m
	return m
}
