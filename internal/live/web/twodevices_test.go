package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/referee/referee/internal/live"
)

func TestUmpireChoosesBetweenTwoVersions(t *testing.T) {
	for choice, want := range map[string]struct{ log, score string }{
		"#ours":   {"A B B undo undo A A A", "1-0 0-0"},
		"#theirs": {"A B B", "0-0 15-30"},
	} {
		t.Run(choice, func(t *testing.T) {
			m, umpire := umpiring(t, lanHost)
			umpire.enter("A")
			umpire.awaitText(".status", "Saved")
			umpire.cut()
			umpire.enter("A A")
			m.play("B B")
			umpire.mend()
			umpire.awaitScore("#ours", "0-0 40-0")
			umpire.awaitScore("#theirs", "0-0 15-30")

			umpire.tap("dialog button", "Decide later")
			umpire.enter("A")
			umpire.awaitText(".status", "3 not sent")
			m.awaitLog("A B B")

			umpire.tap(".notice button", "Compare")
			umpire.tap(choice + " label")
			umpire.tap("dialog button", "Keep the chosen score")
			umpire.awaitText(".status", "Saved")
			umpire.awaitScore("main", want.score)
			m.awaitLog(want.log)
		})
	}
}

func TestAnOverruleIsOneRequestAndCanBeReversed(t *testing.T) {
	m, first := umpiring(t, lanHost)
	second := m.venue.newDevice(lanHost, phone)
	second.open(m.umpireLink())
	second.awaitText(".status", "Saved")
	second.cut()
	first.enter("A A B B")
	first.awaitText(".status", "Saved")
	second.enter("A A A")
	second.mend()
	second.awaitText("#agreed b", "0-0 30-0")

	// The network fails as soon as one request has got through.
	second.tap("#ours label")
	second.writesBeforeCut.Store(1)
	second.tap("dialog button", "Keep the chosen score")
	m.awaitLog("A A B B undo undo A")

	first.awaitText(".notice span", "Another device has changed what you scored.")
	first.tap(".notice button")
	first.awaitScore("#aside", "0-0 30-30")
	first.tap("#aside label")
	first.tap("dialog button", "Keep the chosen score")
	m.awaitLog("A A B B undo undo A undo B B")
}

func TestUnsentEventsThatGaveWayCanBeBroughtBack(t *testing.T) {
	m, umpire := umpiring(t, lanHost)
	umpire.cut()
	umpire.enter("A A")
	m.play("B")
	umpire.mend()
	umpire.tap("#theirs label")
	umpire.tap("dialog button", "Keep the chosen score")
	umpire.awaitScore("main", "0-0 0-15")

	umpire.tap("#more")
	umpire.tap("dialog button", "The score set aside")
	umpire.tap("#aside label")
	umpire.tap("dialog button", "Keep the chosen score")
	m.awaitLog("B undo A A")
}

func TestTwoDevicesThatAgreeAskNothing(t *testing.T) {
	m, umpire := umpiring(t, lanHost)
	umpire.cut()
	umpire.enter("A B undo A")
	m.play("A A")
	umpire.mend()
	umpire.awaitText(".status", "Saved")
	umpire.awaitCount("dialog", 0)
	m.awaitLog("A A")
}

func TestOneRallyOnTwoDevicesCountsOnce(t *testing.T) {
	m, umpire := umpiring(t, lanHost)
	umpire.eval(`((now) => Date.now = () => now)(Date.now())`)
	m.play("A")
	umpire.awaitText(".notice", "Another device is scoring too.")
	umpire.enter("A")
	umpire.tap("dialog button", "No, once")
	umpire.enter("A")
	umpire.tap("dialog button", "Yes, twice")
	umpire.enter("B")
	m.awaitLog("A A B")
}

func TestEveryVersionSetAsideCanBeBroughtBack(t *testing.T) {
	m, umpire := umpiring(t, lanHost)
	for _, offline := range []string{"A A A", "A"} {
		umpire.cut()
		umpire.enter(offline)
		m.play("B")
		umpire.mend()
		umpire.tap("#theirs label")
		umpire.tap("dialog button", "Keep the chosen score")
		umpire.awaitText(".status", "Saved")
	}
	umpire.tap("#more")
	umpire.awaitText("dialog button small", "0-0 15-15 | 0-0 40-0")
	umpire.picture("umpire-more")
	umpire.tap("dialog button", "40-0")
	umpire.tap("#aside label")
	umpire.tap("dialog button", "Keep the chosen score")
	m.awaitLog("B B undo undo A A A")
}

func TestOfflinePlayWaitsWhenTheMatchIsChanged(t *testing.T) {
	m, umpire := umpiring(t, lanHost)
	umpire.cut()
	umpire.enter("A A A B B B A")
	m.edit(live.Edit{Rules: new("fast4"), Players: &live.Renaming{nil, new("Zoe")}})
	umpire.mend()
	umpire.awaitText("dialog h2", "The match has been changed")
	umpire.awaitScore("#ours", "0-0 AD-40")
	umpire.awaitText(".status", "7 not sent")
	m.awaitLog("")
	umpire.tap("#ours")
	umpire.awaitCount("#ours :checked", 1)
	umpire.picture("umpire-changed")
	umpire.tap("dialog button", "Keep the chosen score")
	await(t, "the score", "1-0 0-0", m.score)
}

func TestASavedCopyIsWhatTheScreenShows(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "chess", Players: live.Players{`Lee "Bo"`, "Roy"}}, "e4")
	umpire.cut()
	umpire.tapSquares("e7 e5")
	umpire.tap("#more")
	if pgn := umpire.save("dialog button", m.ID+".pgn", "Save as PGN"); !strings.HasSuffix(pgn, "\n\n1. e4 e5 *\n") {
		t.Errorf("the PGN is %s", pgn)
	}

	umpire.mend()
	paper := m.venue.newMatch(live.Setup{Game: "tennis"})
	paper.play("A")
	m.venue.call(http.MethodPost, paper.path()+"/result", organiserToken, live.Result{Score: "6-4 6-3"}, &struct{}{})
	umpire.open(paper.umpireLink())
	umpire.tap("#more")
	if saved := umpire.save("dialog button", paper.ID+".jsonl", "Save a copy"); !strings.Contains(saved, `"from":"6-4 6-3"`) {
		t.Errorf("the copy is %s", saved)
	}
}
