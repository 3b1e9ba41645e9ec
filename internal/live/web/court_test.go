package web_test

import (
	"net/http"
	"testing"

	"github.com/referee/referee/internal/live"
)

func TestACourtsLinkLeadsFromMatchToMatchOffline(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	first := v.newMatch(live.Setup{Game: "badminton", From: "21-0 20-0", Court: "1"})
	second := v.newMatch(live.Setup{Game: "squash", Court: "1", Players: twoPlayers})
	link := v.courtLink("1")
	umpire := v.newDevice(lanHost, phone)
	umpire.open(link)
	umpire.awaitScore("main", "21-0 20-0")
	umpire.awaitScript(`performance.getEntriesByName(location.origin + "/umpire", "resource").length`, "1")
	umpire.awaitCount("#next", 0)

	umpire.cut()
	umpire.enter("A")
	umpire.tap("#next", "Next: Ada Lindqvist v Mina Okafor")
	umpire.awaitScore("main", "0-0")
	umpire.enter("B")
	umpire.open(link)
	umpire.awaitScore("main", "0-1")
	umpire.awaitText(".status", "Offline · 2 to send")
	umpire.mend()
	first.awaitLog("A")
	second.awaitLog("B")
}

// courtOf opens the link of a court that has a match at match point, and then another.
func courtOf(t *testing.T) (first, second *match, umpire *device) {
	t.Helper()
	t.Parallel()
	v := newVenue(t)
	first = v.newMatch(live.Setup{Game: "badminton", From: "21-0 20-0", Court: "1", Players: live.Players{"Lee", "Roy"}})
	second = v.newMatch(live.Setup{Game: "squash", Court: "1", Players: twoPlayers})
	umpire = v.newDevice(lanHost, phone)
	umpire.open(v.courtLink("1"))
	umpire.awaitText(".status", "Saved")
	return first, second, umpire
}

func (v *venue) courtLink(number string) string {
	var court struct{ Token string }
	v.call(http.MethodPost, "/v1/courts/"+number+"/token", organiserToken, nil, &court)
	return "/umpire#court=Court+" + number + "&token=" + court.Token
}

func TestACourtsUmpireGoesBackToCorrectTheLastMatch(t *testing.T) {
	first, second, umpire := courtOf(t)
	umpire.enter("A")
	umpire.tap("#next")
	umpire.awaitText("#back", "Last match: Lee v Roy")
	umpire.awaitScript(flaws, "")
	umpire.picture("umpire-next")
	umpire.enter("B")
	umpire.tap("#more")
	umpire.tap("#back")
	umpire.awaitScore("main", "21-0 21-0")
	umpire.enter("undo B A")
	umpire.tap("#next")
	umpire.awaitScore("main", "0-1")
	first.awaitLog("A undo B A")
	second.awaitLog("B")
}

func TestAStrayTapDoesNotHoldTheCourt(t *testing.T) {
	_, second, umpire := courtOf(t)
	umpire.enter("B undo")
	second.edit(live.Edit{Order: new(-1.0)})
	umpire.awaitScore("main", "0-0")
}

func TestAMatchThatIsMovedIsStillScored(t *testing.T) {
	first, _, umpire := courtOf(t)
	umpire.enter("B")
	first.edit(live.Edit{Court: new("2")})
	umpire.awaitText("h1", "Court 2 Badminton")
	umpire.enter("B")
	first.awaitLog("B B")
}

func TestANewCourtLinkSendsTheMatchThatWasFinished(t *testing.T) {
	first, _, umpire := courtOf(t)
	link := first.venue.courtLink("1")
	umpire.awaitText(".status", "Link not valid")
	first.venue.call(http.MethodPost, first.path()+"/token", organiserToken, nil, &struct{}{})
	umpire.enter("A")
	umpire.tap("#next")
	umpire.enter("A")
	first.edit(live.Edit{Archived: new(true)})
	umpire.open(link)
	first.awaitLog("A")
	umpire.awaitText(".status", "Saved")
}

func TestAnUmpireWhoHasLeftTheCourtsPageFindsTheWayBack(t *testing.T) {
	_, second, umpire := courtOf(t)
	umpire.enter("A")
	umpire.tap("#more")
	umpire.tap("a", "This device's matches")
	umpire.picture("umpire-device")
	umpire.tap("a", "Its matches in turn")
	umpire.tap("#next")
	umpire.enter("B")
	second.awaitLog("B")
}
