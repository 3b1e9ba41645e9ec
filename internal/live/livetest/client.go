package livetest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/referee/referee/internal/live/eventlog"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/ruling"
)

// Organiser is the organiser's token in tests.
const Organiser = "the-organisers-token-for-tests"

// A Client calls a server as its users do.
type Client struct {
	TB   testing.TB
	URL  string
	HTTP *http.Client
}

// NewClient returns a client of the server at a URL.
func NewClient(tb testing.TB, url string) Client {
	transport := &http.Transport{MaxIdleConnsPerHost: 64}
	tb.Cleanup(transport.CloseIdleConnections)
	return Client{TB: tb, URL: url, HTTP: &http.Client{Transport: transport, Timeout: time.Minute}}
}

// A Reply is a response, with the fields of its body that most tests look at.
type Reply struct {
	Status int         `json:"-"`
	Header http.Header `json:"-"`
	Body   string      `json:"-"`

	ID, Token, Link, Court, Next string
	Seq, Revision                int
	Players                      [2]string
	Archived, Repeat             bool
	Recorded, Last               store.Event
	Fault                        ruling.Fault
	Verdict                      struct {
		Events  int
		State   string
		Outcome ruling.Outcome
	}
	Matches []Reply
	Events  []store.Event
	Line    []eventlog.Moment
}

// Try makes a request that may get no reply.
func (c Client) Try(method, path, token, body string) (Reply, error) {
	request, err := http.NewRequest(method, c.URL+path, strings.NewReader(body))
	if err != nil {
		return Reply{}, err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	reply := Reply{Status: response.StatusCode, Header: response.Header, Body: string(data)}
	if err == nil && response.Header.Get("Content-Type") == "application/json" {
		err = json.Unmarshal(data, &reply)
	}
	return reply, err
}

// Want makes a request, and ends the test unless the reply has the status.
func (c Client) Want(status int, method, path, token, body string) Reply {
	c.TB.Helper()
	reply, err := c.Try(method, path, token, body)
	if err != nil || reply.Status != status {
		c.TB.Fatalf("%s %s %.200s: got %d %.300s (error: %v), want %d", method, path, body, reply.Status, reply.Body,
			err, status)
	}
	return reply
}

// Get wants 200.
func (c Client) Get(path string) Reply {
	c.TB.Helper()
	return c.Want(http.StatusOK, http.MethodGet, path, "", "")
}

// A Match is a match that a test has created.
type Match struct{ ID, Token, Path string }

// Create makes a match from the JSON of its setup.
func (c Client) Create(setup string) Match {
	c.TB.Helper()
	reply := c.Want(http.StatusCreated, http.MethodPost, "/v1/matches", Organiser, setup)
	return Match{ID: reply.ID, Token: reply.Token, Path: "/v1/matches/" + reply.ID}
}

// Offer sends an event that may get no reply.
func (c Client) Offer(m Match, seq int, key, event string) (Reply, error) {
	return c.Try(http.MethodPost, m.Path+"/events", m.Token, eventBody(seq, key, event))
}

// Send sends an event, and ends the test unless the reply has the status.
func (c Client) Send(status int, m Match, seq int, key, event string) Reply {
	c.TB.Helper()
	return c.Want(status, http.MethodPost, m.Path+"/events", m.Token, eventBody(seq, key, event))
}

// Score adds events, parted by spaces, to the end of a match, and returns the last reply.
func (c Client) Score(m Match, events string) Reply {
	c.TB.Helper()
	reply := c.Get(m.Path)
	for event := range strings.FieldsSeq(events) {
		reply = c.Send(http.StatusOK, m, reply.Seq+1, fmt.Sprint("key-", reply.Seq+1), event)
	}
	return reply
}

func eventBody(seq int, key, event string) string {
	body, _ := json.Marshal(map[string]any{"seq": seq, "key": key, "event": event}) // numbers and strings always encode
	return string(body)
}
