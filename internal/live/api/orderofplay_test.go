package api

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/referee/referee/internal/live/livetest"
)

const knockout = `match,game,rules,player1,player2,court,round,start
SF1,badminton,,Lee,Roy,1,Semi-final,10:00
SF2,badminton,,Kim,Ito,Court 2,Semi-final,10:00
F,badminton,,winner of SF1,Winner of SF2,court 1,Final,11:00
,badminton,,loser of SF1,loser of SF2,2,Third place,
`

func (s running) importPlay(table string) (matches []livetest.Match) {
	s.TB.Helper()
	for _, m := range s.Want(201, post, importPath, livetest.Organiser, table).Matches {
		matches = append(matches, livetest.Match{ID: m.ID, Token: m.Token, Path: "/v1/matches/" + m.ID})
	}
	return matches
}

func (s running) edit(status int, m livetest.Match, body string) livetest.Reply {
	s.TB.Helper()
	return s.Want(status, patch, m.Path, livetest.Organiser, body)
}

func (s running) result(status int, m livetest.Match, score string) livetest.Reply {
	s.TB.Helper()
	return s.Want(status, post, m.Path+"/result", livetest.Organiser, fmt.Sprintf(`{"score":%q}`, score))
}

// pairings names the sides of a match, or of each in a list.
func (s running) pairings(path string) string {
	s.TB.Helper()
	reply := s.Get(path)
	if reply.ID != "" {
		reply.Matches = []livetest.Reply{reply}
	}
	var all []string
	for _, m := range reply.Matches {
		all = append(all, m.Players[0]+" v "+m.Players[1])
	}
	return strings.Join(all, "; ")
}

func TestWinnersAndLosersAreFilledInAndCorrected(t *testing.T) {
	onBoth(t, func(t *testing.T, s running) {
		m := s.importPlay(knockout)
		later := func() string { return s.pairings(m[2].Path) + "; " + s.pairings(m[3].Path) }
		expect(t, "at first", later(), "Winner of SF1 v Winner of SF2; Loser of SF1 v Loser of SF2")
		viewer := s.Watch(m[2].Path+"/stream", "")
		viewer.State()

		s.Score(m[0], "A retire:B")
		expect(t, "what a viewer is sent", viewer.State().Players, [2]string{"Lee", "Winner of SF2"})
		s.result(200, m[1], "19-21 5-21")
		expect(t, "after both", later(), "Lee v Ito; Roy v Kim")
		s.Score(m[0], "correct:2:retire:A")
		s.result(200, m[1], "21-19 21-5")
		expect(t, "after corrections", later(), "Roy v Kim; Lee v Ito")
		s.Score(m[0], "undo undo")
		expect(t, "after an undo", later(), "Winner of SF1 v Kim; Loser of SF1 v Ito")

		s.Score(m[2], "A")
		s.Score(m[0], "retire:B")
		s.result(200, m[1], "0-21 0-21")
		expect(t, "once the final has started", later(), "Lee v Kim; Roy v Kim")
		s.edit(200, m[3], `{"players":["A substitute","Kim"]}`)
		s.edit(200, m[0], `{"players":["Leigh","Roi"]}`)
		expect(t, "after new names", later(), "Leigh v Kim; A substitute v Kim")

		again := s.Create(fmt.Sprintf(`{"game":"badminton","players":["loser of %s","winner of championship"]}`, m[0].ID))
		expect(t, "a match that is added", s.pairings(again.Path), "Roi v winner of championship")
	})
}

func TestANameThatACrashLeftOutIsFilledIn(t *testing.T) {
	source := livetest.Postgres(t)
	first := start(t, source, Options{})
	m := first.importPlay(knockout)
	livetest.Exec(t, source, fmt.Sprintf(`INSERT INTO events VALUES ('%s', 1, 'k', 'walkover:A', 0)`, m[0].ID))
	second := start(t, source, Options{})
	eventually(t, "the winner is in the final", func() bool { return second.pairings(m[2].Path) == "Roy v Winner of SF2" })
}

func TestAnOrderOfPlayIsReadAsPeopleWriteIt(t *testing.T) {
	for table, want := range map[string]string{
		"\ufeffSaturday\r\n\r\nGame;Player 1;Player 2;Court;Time\r\nTennis;C;D;1.0;2 pm\r\ntennis;A;B;1;9.30\r\n;;;;\r\ntennis;E;F;1;\r\n": "A v B; E v F; C v D",
		"game\tplayer1\tplayer2\tcourt\ntennis\tJos\xe9\tB\t1\ntennis\tWinner of match 1\tloser of row 2\t1":                               "José v B; Winner of match 1 v Loser of row 2",
		"game,player1,court,round,start\ntennis,A,2,QF1,12:00\ntennis,winner QF1,1,,\ntennis,B,1,,11:00":                                   "B v ; Winner of QF1 v ",
		"game,player1,court,date,start\ntennis,A,1,2026-06-07,09:00\ntennis,B,1,2026-06-06,NB 18:00\ntennis,C,1,,17:00":                    "C v ; B v ; A v ",
	} {
		s := start(t, livetest.SQLite(t), Options{})
		s.importPlay(table)
		expect(t, table, s.pairings("/v1/courts/1"), want)
	}
	reply := start(t, livetest.SQLite(t), Options{}).Want(201, post, importPath, livetest.Organiser,
		"game,rulez,player1,player2\ntennis,,Lee / Kim,Roy / Ito\ntennis,,winner of 1,Ann / Bo\ntennis,,Ravi s/o Kumar,Mei a/p Tan")
	expect(t, "the doubles", strings.Count(reply.Body, `"doubles":true`), 2)
	expect(t, "the column that is not read", strings.Contains(reply.Body, `"unread_columns":["rulez"]`), true)
}

func TestAnOrderOfPlayMayBeAWorkbook(t *testing.T) {
	book := excelize.NewFile()
	_, _ = book.NewSheet("Saturday")
	_ = book.SetCellStr("Sheet1", "A1", "Entries")
	saturday := time.Date(2026, 6, 6, 14, 30, 0, 0, time.UTC)
	for i, row := range [][]any{{"Game", "Player 1", "Court", "Start"}, {"tennis", "Lee", 1, saturday}, {"tennis", "Kim", 1, saturday.Add(-time.Hour)}} {
		_ = book.SetSheetRow("Saturday", fmt.Sprint("A", i+1), &row)
	}
	saved, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	s := start(t, livetest.SQLite(t), Options{})
	s.Want(422, post, importPath, livetest.Organiser, saved.String()[:saved.Len()/2])
	s.importPlay(saved.String())
	expect(t, "the queue", s.pairings("/v1/courts/1"), "Kim v ; Lee v ")
}

func TestEachBadRowIsNamedAndNothingIsCreated(t *testing.T) {
	onBoth(t, func(t *testing.T, s running) {
		var refusal Refusal
		decodeBody(t, s.Want(422, post, importPath, livetest.Organiser, `game,rules,player1,round,start
tennis,,Lee,SF,10:00
curling,,Roy,SF,
tennis,SET9999,,,
tennis,,winner of 2,,
tennis,,winner of 5,,
tennis,,winner of SF,,
tennis,,winner of 1,,09:00
tennis,,,,1:30
tennis,,,,06/07/2026 10:00
,,Kim,,
tennis,,Lee,Ann,,10:00
`), &refusal)
		var got []string
		for _, fault := range refusal.Rows {
			got = append(got, fmt.Sprint(fault.Line, " ", fault.Code))
			expect(t, "the message names it", strings.Contains(refusal.Fault.Message, fmt.Sprintf("row %d: ", fault.Line)), true)
		}
		expect(t, "the bad rows", strings.Join(got, ", "),
			"3 unsupported, 4 bad-rules, 6 bad-record, 7 bad-record, 8 bad-record, 9 bad-request, 10 bad-request, 11 bad-request, 12 bad-record")
		for _, table := range []string{"", "game\n", "player1,player2\nLee,Roy", "game,game\nchess,chess", "game\n" + strings.Repeat("chess\n", 1001)} {
			s.Want(422, post, importPath, livetest.Organiser, table)
		}
		s.Want(401, post, importPath, "", knockout)
		expect(t, "the matches", s.pairings("/v1/matches"), "")
	})
}

func TestACourtsTokenScoresOnlyItsMatches(t *testing.T) {
	onBoth(t, func(t *testing.T, s running) {
		m := s.importPlay(knockout)
		board, nowhere := s.Create(`{"game":"chess","court":"1"}`), s.Create(tennis)
		newToken := func() string { return s.Want(200, post, "/v1/courts/Court%201/token", livetest.Organiser, "").Token }
		offer := func(status int, match livetest.Match, token, event string) {
			t.Helper()
			match.Token = token
			seq := s.Get(match.Path).Seq + 1
			s.Send(status, match, seq, fmt.Sprint(seq), event)
		}
		token := newToken()
		offer(200, m[0], token, "A")
		offer(200, m[2], token, "server:B")
		offer(401, m[1], token, "A")
		offer(401, m[1], "", "A")
		offer(401, board, token, "e4")
		offer(401, nowhere, token, "A")
		s.Want(401, post, m[0].Path+"/result", token, `{"score":"W/O"}`)
		s.Want(401, post, "/v1/courts/1/token", token, "")

		s.edit(200, m[2], `{"court":"2"}`)
		offer(200, m[2], token, "A") // its umpire is not locked out by the move
		before, next := s.Get("/v1/courts").Body, newToken()
		offer(401, m[0], token, "A")
		offer(401, m[2], token, "A")
		offer(200, m[0], next, "A")
		offer(200, m[0], m[0].Token, "A")
		expect(t, "the link's id is new", s.Get("/v1/courts").Body != before, true)
	})
}

func TestMatchesWaitMoveAndChangeFormatUntilTheyStart(t *testing.T) {
	onBoth(t, func(t *testing.T, s running) {
		m := s.importPlay("game,player1,court\ntennis,A,1\ntennis,B,1\ntennis,Ç,1\nchess,D,1")
		s.edit(200, m[2], `{"order":1.5}`)
		s.Score(m[1], "server:B")
		expect(t, "the queue", s.pairings("/v1/courts/court%201"), "A v ; Ç v ; B v ")
		expect(t, "the board of that number", s.pairings("/v1/courts/Board%201"), "D v ")

		s.edit(200, m[1], `{"rules":"tennis+handicap=15/-30"}`)
		expect(t, "under the new format", s.Score(m[1], "A").Verdict.State, "0-0 30--30")
		expect(t, "once it has started", s.edit(422, m[1], `{"rules":"fast4"}`).Fault.Code, "already-started")
		s.edit(422, m[0], `{"rules":"SET9999"}`)
		s.edit(422, m[0], `{"from":"6-0 6-0"}`)
		expect(t, "the queue then", s.pairings("/v1/courts/1"), "B v ; A v ; Ç v ")
		expect(t, "those that have started", s.pairings("/v1/matches?status=playing&started=true"), "B v ")
		expect(t, "those that have not", len(s.Get("/v1/matches?started=false").Matches), 3)
		expect(t, "a player's", s.pairings("/v1/matches?player="+url.QueryEscape("c")), "Ç v ")
	})
}

func TestAnotherServerFollowsANewFormat(t *testing.T) {
	source := livetest.Postgres(t)
	here, there := start(t, source, Options{}), start(t, source, Options{})
	m := here.importPlay("game\nbadminton")[0]
	there.Get(m.Path)
	here.edit(200, m, `{"from":"5-3"}`)
	expect(t, "the score", there.Score(m, "A").Verdict.State, "6-3")
}

// withKey adds an Idempotency-Key to every request.
type withKey string

func (key withKey) RoundTrip(r *http.Request) (*http.Response, error) {
	r.Header.Set("Idempotency-Key", string(key))
	return http.DefaultTransport.RoundTrip(r)
}

func TestCreatingIsSafeToRepeat(t *testing.T) {
	onBoth(t, func(t *testing.T, s running) {
		s.HTTP = &http.Client{Transport: withKey("one")}
		const random = `{"game":"chess960"}`
		first := s.Want(201, post, "/v1/matches", livetest.Organiser, random)
		expect(t, "the second reply", s.Want(201, post, "/v1/matches", livetest.Organiser, random).Body, first.Body)
		expect(t, "the second import", fmt.Sprint(s.importPlay(knockout)), fmt.Sprint(s.importPlay(knockout)))
		s.Want(200, post, "/v1/matches/"+first.ID+"/token", livetest.Organiser, "")
		expect(t, "with its token replaced", s.Create(random), livetest.Match{ID: first.ID, Path: "/v1/matches/" + first.ID})
		expect(t, "the matches", len(s.Get("/v1/matches").Matches), 5)

		s.Create(tennis)
		s.HTTP = &http.Client{Transport: withKey("two")}
		s.Create(tennis)
		expect(t, "with another setup, and another key", len(s.Get("/v1/matches").Matches), 7)
	})
}

func TestAnEditDoesNotUndoAnother(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	m := s.Create(tennis)
	s.edit(200, m, `{"revision":0,"players":["Leigh","Roy"]}`)
	refused := s.edit(409, m, `{"revision":0,"players":["Lee","Roi"]}`)
	expect(t, "the refusal", fmt.Sprint(refused.Fault.Code, refused.Players), "edit-conflict[Leigh Roy]")
}
