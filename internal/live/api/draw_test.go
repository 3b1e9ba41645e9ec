package api

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/live/livetest"
)

func (s running) state(m livetest.Match) (state live.State) {
	s.TB.Helper()
	decodeBody(s.TB, s.Get(m.Path), &state)
	return state
}

func (s running) preview(query, table string) (preview live.Preview) {
	s.TB.Helper()
	decodeBody(s.TB, s.Want(200, post, importPath+"/preview"+query, livetest.Organiser, table), &preview)
	return preview
}

func TestTheUsualSpellingsOfAFeedAreUnderstood(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	const labelled = "match,game,home,away\nQF1,chess,A,B\nQF2,chess,C,D\nSF,chess,%s,E"
	for _, name := range []string{
		"Winner QF 2", "QF2 winner", "winner of qf-2", "Winner (QF2)", "Winners: QF2", "W QF2", "W-QF2",
		"WINNER MATCH QF2", "QF 2 (winner)", "QF2's winner",
		"Winner of Quarter-final 2", "Quarterfinal 2 Winner", "winner of row 3", "Winner from QF2",
	} {
		row := s.preview("", fmt.Sprintf(labelled, name)).Rows[2]
		expect(t, name, row.Players[0]+" is "+row.Feeds[0], "Winner of QF2 is row 3: C v D")
	}
	row := s.preview("",
		"game,round,home,away\nchess,Semi-final,A,B\nchess,Semi-final,C,D\nchess,3rd,L SF2,SF 1 loser").Rows[2]
	expect(t, "by places in a round", fmt.Sprint(row.Players, row.Feeds),
		"[Loser of SF2 Loser of SF 1] [row 3: C v D row 2: A v B]")

	for _, name := range []string{
		"Winner QF 9", "QF1", "W2", "Michael Winner", "Winner of the plate", "WinnerQF1", "QF1 (W)", "Runner-up QF 1",
	} {
		table := fmt.Sprintf(labelled, name)
		expect(t, name, fmt.Sprint(s.preview("", table).Rows[2].Doubtful), "["+name+"]")
		s.Want(422, post, importPath, livetest.Organiser, table)
		row := s.preview("?name="+url.QueryEscape(name), table).Rows[2]
		expect(t, name+", confirmed", row.Fault == nil && row.Players[0] == name, true)
	}
	for _, name := range []string{"Leeds 2", "L Smith", "W. Lee", "Winnersh", "LTC 1"} {
		expect(t, name+" is a name", s.preview("", fmt.Sprintf(labelled, name)).Rows[2].Fault == nil, true)
	}
	twice := s.preview("", "game,home,away\nchess,A,B\nchess,Winner 1,winner of row 2").Rows[1].Fault
	expect(t, "one winner on both sides", twice != nil && twice.Message == `both sides are "Winner of 1"`, true)
	expect(t, "what previews have created", s.pairings("/v1/matches"), "")
}

func TestDoublesStayDoubles(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	for sides, want := range map[string]bool{
		"Lee/Kim,Roy/Ito": true, "Lee & Kim,Roy and Ito": true, "Lee+Kim,Bye": true, "Lee / Kim,": true,
		"Lee/Kim,The Reds": true, "Brighton & Hove,Lee": false, "Ravi s/o Kumar,Mei": false,
		"Ravi s/o Kumar/Mei,Bye": true,
	} {
		rows := s.preview("", "game,home,away\ntennis,"+sides+"\ntennis,winner of 1,Bye").Rows
		expect(t, sides, rows[0].Doubles, want)
		expect(t, sides+", in the next round", rows[1].Doubles, want)
	}
	m := s.Create(`{"game":"tennis","players":["Lee & Kim","Roy/Ito"]}`)
	s.edit(200, m, `{"rules":"fast4"}`)
	expect(t, "after a change of format", s.state(m).Racket.Doubles, true)
	s.edit(200, m, `{"rules":"fast4+singles"}`)
	s.edit(200, m, `{"players":["Leigh / Kim"]}`)
	expect(t, "once singles were asked for", s.state(m).Racket.Doubles, false)
	m = s.Create(tennis)
	s.edit(200, m, `{"players":["Lee/Kim","Roy/Ito"]}`)
	expect(t, "once the sides are pairs", s.state(m).Racket.Doubles, true)
}

func TestByesAdvance(t *testing.T) {
	onBoth(t, func(t *testing.T, s running) {
		m := s.importPlay(`match,game,home,away,court
R1,squash,BYE,Lee,1
R2,squash,Kim,Ito,1
R3,squash,winner of R2,bye 2,1
F,squash,winner of R1,winner of R3,1
P,squash,loser of R1,loser of R2,1
X,squash,winner of P,Ann,2`)
		expect(t, "the queue", s.pairings("/v1/courts/1"), "Kim v Ito; Lee v Winner of R3")
		s.result(422, m[0], "11-0 11-0 11-0")
		s.result(200, m[1], "retire:A")
		expect(t, "through two byes", s.pairings(m[3].Path)+"; "+s.pairings(m[5].Path), "Lee v Ito; Kim v Ann")

		s.Score(m[3], "A")
		s.result(200, m[1], "retire:B")
		expect(t, "once the final has started", s.pairings(m[3].Path), "Lee v Ito")
		expect(t, "who should be in it", s.state(m[3]).Sources[1].Instead, "Kim")

		s.edit(200, m[0], `{"players":["A late entry"]}`)
		expect(t, "the queue then", s.pairings("/v1/courts/1"), "Lee v Ito; A late entry v Lee; Loser of R1 v Ito")
	})
}

func TestRenamingOneSideLeavesTheOthersTie(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	m := s.importPlay(knockout)
	for _, players := range []string{
		`{"b":"Zoe"}`, `[null,"Zoe"]`, `["Winner of SF1","Zoe"]`, `["winner sf 1","Zoe"]`,
		`["winner of ` + m[0].ID + `","Zoe"]`,
	} {
		s.edit(200, m[2], `{"players":`+players+`}`)
		expect(t, players, s.state(m[2]).Sources[0].Match, m[0].ID)
	}
	s.result(200, m[0], "RET")
	s.edit(200, m[2], `{"players":["Winner of SF1","loser of SF1"]}`)
	expect(t, "from a page that is out of date", s.pairings(m[2].Path), "Lee v Roy")
	s.edit(400, m[0], `{"players":["winner of F"]}`)
}

func TestAFalseStartDoesNotHoldThePlayers(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	m := s.importPlay(knockout)
	s.result(200, m[0], "21-0 21-0")
	s.Score(m[2], "A")
	s.result(200, m[0], "0-21 0-21")
	s.Score(m[2], "undo")
	expect(t, "the final", s.pairings(m[2].Path), "Roy v Winner of SF2")
	expect(t, "the warning", s.state(m[2]).Sources[0].Instead, "")
}

func TestAResultFromPaperKeepsThePlayAndCanBeRemoved(t *testing.T) {
	onBoth(t, func(t *testing.T, s running) {
		m := s.importPlay(knockout)
		expect(t, "with no players yet", s.result(422, m[2], "21-0 21-0").Fault.Code, live.PlayersUnknown)
		s.Want(422, del, m[0].Path+"/result", livetest.Organiser, "")
		s.Score(m[0], "A A B")
		for _, score := range []string{"retire:B", "Ret.", "DEF"} {
			expect(t, score, strings.HasPrefix(s.result(200, m[0], score).Verdict.State, "2-1"), true)
			expect(t, "the rallies are saved", strings.Contains(s.Get(m[0].Path+"/export").Body, `"play":"AAB `), true)
		}
		s.result(200, m[0], "0-21 0-21")
		expect(t, "the final", s.pairings(m[2].Path), "Roy v Winner of SF2")
		reopened := s.Want(200, del, m[0].Path+"/result", livetest.Organiser, "")
		expect(t, "with the result removed", reopened.Verdict.State, "2-1")
		expect(t, "the final then", s.pairings(m[2].Path), "Winner of SF1 v Winner of SF2")

		s.Score(m[1], "retire:A")
		s.Want(422, del, m[1].Path+"/result", livetest.Organiser, "") // it is the umpire's
	})
}

func TestAnImportNoticesRepeatsAndCanBeTakenBack(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	count := func() int { return len(s.Get("/v1/matches").Matches) }
	withdraw := func(status int, matches ...livetest.Match) {
		t.Helper()
		var ids []string
		for _, m := range matches {
			ids = append(ids, `"`+m.ID+`"`)
		}
		s.Want(status, post, withdrawPath, livetest.Organiser, `{"matches":[`+strings.Join(ids, ",")+`]}`)
	}
	first := s.importPlay(knockout)
	s.edit(200, first[0], `{"court":"7","players":["Leigh"]}`)
	second := s.importPlay(knockout + "X,badminton,,winner of F,Ann,1,Challenge,\n")
	expect(t, "with one new row", count(), 5)
	expect(t, "its feed", s.state(second[4]).Sources[0].Match, first[2].ID)
	expect(t, "another event's",
		s.preview("", "match,game,round,home,away\nSF1,badminton,Semi-final,Ada,Mina").Rows[0].Existing, "")
	expect(t, "when asked for again", s.preview("?again=true", knockout).Rows[0].Existing, "")

	withdraw(409, first...)
	withdraw(200, second[4])
	s.Score(first[1], "A")
	withdraw(422, first...)
	expect(t, "once play has started", count(), 4)
	s.Score(first[1], "undo")
	withdraw(200, first...)
	expect(t, "when it is taken back", count(), 0)
	s.importPlay(knockout)
	expect(t, "when it is imported again", count(), 4)
}

func TestReplacingALinkCanBeUndone(t *testing.T) {
	onBoth(t, func(_ *testing.T, s running) {
		m := s.Create(`{"game":"tennis","court":"1"}`)
		for _, path := range []string{m.Path + "/token", "/v1/courts/1/token"} {
			old := s.Want(200, post, path, livetest.Organiser, "").Token
			replacement := s.Want(200, post, path, livetest.Organiser, "").Token
			s.Want(401, post, m.Path+"/batch", old, `{"events":[]}`)
			s.Want(200, del, path, livetest.Organiser, "")
			s.Want(422, del, path, livetest.Organiser, "")
			s.Want(200, post, m.Path+"/batch", old, `{"events":[]}`)
			s.Want(401, post, m.Path+"/batch", replacement, `{"events":[]}`)
		}
	})
}

func TestABatchIsTakenOnlyWhereItWasScored(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	m := s.Create(tennis)
	s.Score(m, "A")
	const batch = `{"events":[{"seq":2,"key":"k","event":"B"}],"after":%q,"terms":{"rules":%q,"from":"","players":["Lee",%q]}}`
	s.Want(409, post, m.Path+"/batch", m.Token, fmt.Sprintf(batch, "another", "SET3-S:6/TB7", "Roy"))
	s.Want(409, post, m.Path+"/batch", m.Token, fmt.Sprintf(batch, "key-1", "SET5-S:6/TB7", "Roy"))
	s.Want(409, post, m.Path+"/batch", m.Token, fmt.Sprintf(batch, "key-1", "SET3-S:6/TB7", "Ito"))
	s.Want(200, post, m.Path+"/batch", m.Token, fmt.Sprintf(batch, "key-1", "SET3-S:6/TB7", "Roy"))
}
