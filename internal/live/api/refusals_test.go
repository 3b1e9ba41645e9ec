package api

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/referee/referee/internal/live/livetest"
)

func TestBadRequestsAreExplainedAndChangeNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, s running) {
		m := s.Create(tennis)
		before := s.Get("/v1/matches").Body
		long := strings.Repeat("é", 129)
		for _, c := range [][3]string{
			{"POST /v1/matches", ``, "400 bad-request: the body must be a JSON object"},
			{"POST /v1/matches", `null`, "400 bad-request: the body must be a JSON object"},
			{"POST /v1/matches", `{}`, "400 bad-request: game is missing"},
			{"POST /v1/matches", `{"game":"tennis"`, "400 bad-request: the body ends before"},
			{"POST /v1/matches", `{game:1}`, "at byte 2"},
			{"POST /v1/matches", `{"game":"tennis"}{}`, "400 bad-request: the body goes on"},
			{"POST /v1/matches", `{"game":"tennis","ruels":"fast4"}`, `400 bad-request: unknown field "ruels"`},
			{"POST /v1/matches", "{\"game\":\"tennis\",\"court\":\"\xe9\"}", "400 bad-request: the body is not UTF-8"},
			{"POST /v1/matches", `{"game":"curling"}`, "422 unsupported"},
			{"POST /v1/matches", `{"game":"tennis","rules":"SET9999"}`, "422 bad-rules"},
			{"POST /v1/matches", `{"game":"chess","rules":"blitz"}`, "422 bad-rules"},
			{"POST /v1/matches", `{"game":"chess","from":"8/8/8/8/8/8/8/8 w"}`, "422 bad-position"},
			{"POST /v1/matches", `{"game":"tennis","from":"1-0\u0000"}`, "422 "},
			{"POST /v1/matches", `{"game":"tictactoe","from":"XXX/XXX/..."}`, "422 unreachable-position"},
			{"POST /v1/matches", `{"game":"tennis","players":["a","b","c"]}`, "400 bad-request: players must name two sides"},
			{"POST /v1/matches", `{"game":"tennis","players":[{"nam":"a"},"b"]}`, "400 bad-request: players must name two sides"},
			{"POST /v1/matches", `{"game":"tennis","players":{"A":"a","white":"b"}}`, "400 bad-request: players must name two sides"},
			{"POST /v1/matches", `{"game":"tennis","players":["a\"]\n[Result","b"]}`, "400 bad-request: a side's name holds the control character U+000A"},
			{"POST /v1/matches", `{"game":"tennis","court":"` + long + `"}`, "422 limit-exceeded: the court's name has 129 characters, and the limit is 100"},
			{"POST /v1/matches", `{"game":"` + strings.Repeat("x", maxBody) + `"}`, "413 too-large"},
			{"PATCH MATCH", `{"court":"ok","players":["\u001b[2J",""]}`, "400 bad-request"},
			{"PATCH MATCH", `{"archived":"yes"}`, "400 bad-request: archived must be true or false"},
			{"PATCH MATCH", `{"order":"1"}`, "400 bad-request: order must be a number, not this string"},
			{"PATCH MATCH", `{"sources":1}`, "400 bad-request: sources must be a list, not this number"},
			{"PATCH MATCH", `{"sources":[1]}`, "must be an object, not this number"},
			{"POST " + withdrawPath, `{"matches":"a"}`, "400 bad-request: matches must be a list, not this string"},
			{"POST " + withdrawPath, `{"matches":[""]}`, "404 not-found"},
			{"POST MATCH/events", `{"key":"k","event":"A"}`, "400 bad-request: seq is missing"},
			{"POST MATCH/events", `{"seq":1,"event":"A"}`, "400 bad-request: key is missing"},
			{"POST MATCH/events", `{"seq":1,"key":"k","event":" "}`, "400 bad-request: event is missing"},
			{"POST MATCH/events", `{"seq":1.5,"key":"k","event":"A"}`, "400 bad-request: seq must be a whole number"},
			{"POST MATCH/events", `{"seq":1,"key":"\u0000","event":"A"}`, "400 bad-request: key holds the control character"},
			{"POST MATCH/events", `{"seq":1,"key":"` + long + `","event":"A"}`, "422 limit-exceeded"},
			{"POST MATCH/events", `{"seq":1,"key":"k","event":"` + long + `"}`, "422 limit-exceeded"},
			{"POST MATCH/events", `{"seq":1,"key":"k","event":"AA"}`, "422 invalid-point"},
			{"POST MATCH/events", `{"seq":1,"key":"k","event":"undo"}`, "422 nothing-to-undo"},
			{"POST MATCH/events", `{"seq":9007199254740991,"key":"k","event":"A"}`, "409 seq-conflict"},
			{"POST /v1/matches/aaaaaaaaaaaa/events", `{"seq":1,"key":"k","event":"A"}`, "404 not-found"},
			{"GET /v1/matches/%00%ff", ``, "404 not-found"},
			{"GET /v1/matches/aaaaaaaaaaaa/stream", ``, "404 not-found"},
			{"GET /v1/matches?limit=201", ``, "400 bad-request: limit must be a whole number from 1 to 200"},
			{"GET /v1/matches?status=won", ``, "400 bad-request: status must be playing or finished"},
			{"GET /v1/matches?archived=perhaps", ``, "400 bad-request: archived must be true or false"},
			{"GET /v1/matches?staus=finished", ``, `400 bad-request: there is no parameter "staus": this route takes status, game,`},
			{"GET /v1/matches?after=%00", ``, "400 bad-request"},
			{"GET /v1/matches?game=%00", ``, "400 bad-request"},
			{"GET MATCH/stream?after=-1", ``, "400 bad-request"},
			{"GET MATCH/export?format=pgn", ``, "400 bad-request: PGN is for chess"},
			{"DELETE MATCH", ``, "405 wrong-method: /v1/matches/{id} takes GET or PATCH"},
			{"GET /v1/nothing", ``, "404 not-found"},
			{"POST /v1/qr", `{"text":""}`, "400 bad-request"},
			{"POST /v1/check", ``, "422 bad-record: cannot read the file: it is empty"},
			{"POST /v1/check?game=curling", `A`, "422 unsupported"},
			{"POST /v1/contracts/curling", `""`, "404 not-found"},
			{"POST /v1/contracts/chess-moves", `{"fen":"x"}`, "422 "},
		} {
			method, path, _ := strings.Cut(strings.Replace(c[0], "MATCH", m.Path, 1), " ")
			token := livetest.Organiser
			if strings.HasSuffix(path, "/events") {
				token = m.Token
			}
			reply, err := s.Try(method, path, token, c[1])
			if got := fmt.Sprintf("%d %s: %s", reply.Status, reply.Fault.Code, reply.Fault.Message); err != nil || !strings.Contains(got, c[2]) {
				t.Errorf("%s %.60s: got %q, %v; want %q", c[0], c[1], got, err, c[2])
			}
		}
		expect(t, "the matches", s.Get("/v1/matches").Body, before)
	})
}

// spaces never ends, and counts what is taken from it.
type spaces struct{ taken int }

func (s *spaces) Read(p []byte) (int, error) {
	s.taken += len(p)
	return copy(p, bytes.Repeat([]byte(" "), len(p))), nil
}

func TestAnEndlessBodyIsCutOff(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	for path, limit := range map[string]int{"/v1/matches/x/events": maxBody, "/v1/check": maxCheckBody} {
		body, reply := &spaces{}, httptest.NewRecorder()
		s.server.ServeHTTP(reply, httptest.NewRequest(post, path, body))
		expect(t, path, [2]int{reply.Code, body.taken}, [2]int{http.StatusRequestEntityTooLarge, limit + 1})
	}
}

func TestASmallArchiveCannotFillMemoryWithVerdicts(t *testing.T) {
	var archive bytes.Buffer
	writer := gzip.NewWriter(&archive)
	_, _ = io.WriteString(writer, strings.Repeat(`{"game":"gomoku"}`+"\n", 500))
	writer.Close()
	s := start(t, livetest.SQLite(t), Options{})
	s.server.checkOutput = 64 << 10
	expect(t, "the fault", s.Want(413, post, "/v1/check", "", archive.String()).Fault.Code, TooLarge)
}

func TestViewersCannotUseUpTheUmpiresAllowance(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{Rate: 1})
	m := s.Create(tennis)
	for range burstSeconds {
		s.Get(m.Path)
	}
	eventually(t, "a read is refused", func() bool {
		reply, _ := s.Try(get, m.Path, "", "")
		return reply.Status == http.StatusTooManyRequests && reply.Header.Get("Retry-After") == "1"
	})
	s.Send(200, m, 1, "k", "A")
	eventually(t, "a write is refused", func() bool {
		reply, _ := s.Offer(m, 1, "k", "A")
		return reply.Status == http.StatusTooManyRequests
	})
}

func TestGuessingLocksOutOnlyWhereATokenCouldBeGuessed(t *testing.T) {
	for guessable, want := range map[bool]int{true: http.StatusTooManyRequests, false: http.StatusOK} {
		s := start(t, livetest.SQLite(t), Options{Guessable: guessable})
		s.server.guesses = newLimiter(0, 3)
		for range 3 {
			s.Want(401, get, "/v1/server", "guess", "")
		}
		s.Want(want, get, "/v1/server", livetest.Organiser, "")
	}
}

func TestConnectionsBeyondTheLimitAreClosed(t *testing.T) {
	var streams atomic.Int64
	streams.Add(1)
	hook := limitConnections(2, &streams)
	admitted := func() (net.Conn, bool) {
		conn, _ := net.Pipe()
		hook(conn, http.StateNew)
		return conn, conn.SetDeadline(time.Time{}) == nil
	}
	first, firstIn := admitted()
	second, secondIn := admitted()
	hook(first, http.StateClosed)
	hook(second, http.StateClosed)
	_, thirdIn := admitted()
	expect(t, "admitted", [3]bool{firstIn, secondIn, thirdIn}, [3]bool{true, false, true})
}

func TestCheckTakesAGameHoweverItIsSpelt(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	const castles = "[FEN \"4k3/8/8/8/8/8/8/1R3K1R w KQ - 0 1\"]\n\n1. O-O *\n"
	for _, name := range []string{"chess960", "Chess960", "chess-960"} {
		verdict := s.Want(200, post, "/v1/check?game="+name, "", castles).Body
		expect(t, name, strings.Contains(verdict, `"game":"chess960","valid":true`), true)
	}
}
