package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/live/store"
)

func (v *venue) newDesk() *device {
	v.t.Helper()
	desk := v.newDevice(lanHost, tablet)
	desk.open("/organiser#token=" + organiserToken)
	desk.awaitText(".status", "Live")
	return desk
}

// linkIn returns the path of the umpire's link that an element shows, once its code is drawn.
func (d *device) linkIn(within string) (link string) {
	d.t.Helper()
	await(d.t, "a link in "+within, "shown", func() string {
		link = d.eval(`document.querySelector(args[0] + " .qr path")?.getAttribute("d") && document.querySelector(args[0] + " .address input").value.replace(location.origin, "")`, within)
		return map[bool]string{true: "shown"}[strings.HasPrefix(link, "/umpire#")]
	})
	return link
}

func (d *device) awaitOtherLink(within, old string) {
	d.t.Helper()
	await(d.t, "the link is another", "true", func() string { return fmt.Sprint(d.linkIn(within) != old) })
}

func (m *match) edit(edit live.Edit) {
	m.venue.t.Helper()
	m.venue.call(http.MethodPatch, m.path(), organiserToken, edit, &struct{}{})
}

// listed returns what the server has of each match of a list.
func (v *venue) listed(query string) string {
	v.t.Helper()
	var list struct {
		Matches []struct {
			Players      [2]string
			Court, Rules string
		}
	}
	v.call(http.MethodGet, "/v1/"+query, "", nil, &list)
	return fmt.Sprint(list.Matches)
}

func TestOrganiserHandsOverAMatch(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	desk := v.newDevice(lanHost, tablet)
	desk.open("/organiser#token=" + organiserToken)
	desk.awaitScript(`location.hash`, "")

	desk.fill("game", "badminton")
	desk.fill("format", "badminton-doubles")
	for name, value := range map[string]string{"player-0-0": "Ines", "player-0-1": "Sofia", "player-1-0": "Lena", "player-1-1": "Hana", "court": "2", "from": "99-0"} {
		desk.fill(name, value)
	}
	desk.tap("button", "Create match")
	desk.awaitCount(".new-match [role=alert]", 1)
	desk.fill("from", "3-1")
	desk.tap("button", "Create match")

	link := desk.linkIn(".sheet")
	umpire := v.newDevice(lanHost, phone)
	umpire.open(link)
	umpire.enter("B")
	desk.awaitScore(".card", "3-2")
	desk.awaitText(".card h3, .card .name", "Court 2 | Ines Sofia | Lena Hana")

	desk.doubleTap(".replace")
	desk.tap(".replace", "Replace the link")
	desk.awaitOtherLink(".sheet", link)
	umpire.awaitText(".status", "Link not valid")
	umpire.enter("A")
	umpire.awaitText(".status", "1 not sent")

	desk.press(kb.Escape)
	desk.tap(".card button", "Manage")
	desk.fill("player-1", "Lena / Noor")
	desk.tap("button", "Save changes")
	umpire.awaitText("#terms b", "Ines / Sofia v Lena / Hana | Ines / Sofia v Lena / Noor")

	desk.tap(".card button", "Manage")
	desk.tap("#archive")
	desk.awaitCount(".card", 0)
	desk.tap("button", "Archived")
	desk.awaitScore(".card", "3-2")
}

func TestOrganiserSignsIn(t *testing.T) {
	t.Parallel()
	desk := newVenue(t).newDevice(lanHost, phone)
	desk.open("/organiser#token=from-an-earlier-run")
	desk.awaitText(".notice", "The link that you opened is out of date.")
	desk.fill("token", "wrong ✓")
	desk.tap("button", "Sign in")
	desk.awaitCount("[role=alert]", 1)
	desk.fill("token", organiserToken)
	desk.tap("button", "Sign in")
	desk.tap("button", "Sign out")
	desk.awaitCount("[name=token]", 1)
	desk.awaitScript(`localStorage.length`, "0")
}

func TestAnEditKeepsAnotherDevicesAndArchivingKeepsWhatIsTyped(t *testing.T) {
	t.Parallel()
	m := newVenue(t).newMatch(live.Setup{Game: "squash", Players: live.Players{"Lee", "Roy"}})
	desk := m.venue.newDesk()
	screen := m.venue.newDevice(lanHost, phone)
	screen.open("/scoreboard?match=" + m.ID)
	screen.awaitScore("main", "0-0")
	desk.tap(".card button", "Manage")
	desk.fill("player-1", "Roi")
	desk.fill("court", "4")
	m.edit(live.Edit{Players: &live.Renaming{new("Leigh")}, Court: new("3")})
	desk.awaitText(".sheet [role=alert]", "“” has just been changed to “3” elsewhere. Saving puts yours in its place.")
	desk.tap("#archive")
	await(t, "the archive", "[{[Leigh Roi] 4 SET5-S:TB11}]", func() string { return m.venue.listed("matches?archived=true") })
	screen.awaitText("h1", "The organiser has archived this match")
}

func TestTheFinishedListFollowsPlay(t *testing.T) {
	t.Parallel()
	m := newVenue(t).newMatch(live.Setup{Game: "squash"})
	desk := m.venue.newDesk()
	desk.tap("button", "Finished")
	desk.awaitText(".empty", "There are none.")
	m.play("A retire:B")
	desk.awaitScore(".card", "1-0")
	m.play("undo")
	desk.awaitCount(".card", 0)
}

func TestARestartIsNoticedAndLosesNoForm(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	desk := v.newDesk()
	desk.fill("player-0-0", "Lee")
	v.restartWith("the-next-runs-token")
	desk.CloseClientConnections()
	desk.awaitText(".status, .sheet h2", "Signed out | Sign in again")
	desk.eval(`location.hash = "token=the-next-runs-token"`)
	desk.awaitText(".status, .sheet h2", "Live")

	desk.eval(`location.hash = args[0]`, "token="+organiserToken)
	desk.awaitText(".tools .notice", "The link that you opened is out of date.")
	desk.tap("button", "Create match")
	link := desk.linkIn(".sheet")
	desk.awaitText(".card .name", "Lee | B")

	desk.press(kb.Escape)
	desk.tap("button", "Sign out")
	desk.tap("button", "Keep the links")
	desk.fill("token", "the-next-runs-token")
	desk.tap("button", "Sign in")
	desk.tap(".card button", "Umpire's link")
	if again := desk.linkIn(".sheet"); again != link {
		t.Errorf("the link was %s, and is %s", link, again)
	}
	desk.press(kb.Escape)
	desk.tap("button", "Sign out")
	desk.tap("button", "Forget the links")
	desk.awaitScript(`Object.keys(localStorage)`, "referee.choice")
}

func TestALostReplyMakesNoSecondMatchAndShowsNoDeadLink(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	desk := v.newDesk()
	desk.tap("button", "Create match")
	desk.awaitText(".new-match [role=alert]", "Name the players, or the court.")

	// A browser may send a request again by itself, so every reply is lost for a while.
	desk.fill("player-0-0", "Lee")
	desk.repliesToLose.Store(100)
	desk.tap("button", "Create match")
	desk.awaitText(".new-match [role=alert]", "The server cannot be reached.")
	desk.repliesToLose.Store(0)
	desk.tap("button", "Create match")
	desk.linkIn(".sheet")
	if got := v.listed("matches"); got != "[{[Lee ]  SET3-S:6/TB7}]" {
		t.Errorf("the matches are %s", got)
	}

	desk.repliesToLose.Store(100)
	desk.tap(".replace")
	desk.tap(".replace", "Replace the link")
	desk.awaitText(".sheet .notice.bad, .sheet .qr", "The server cannot be reached.")
	desk.repliesToLose.Store(0)
	desk.tap(".replace")
	desk.tap(".replace", "Replace the link")
	link := desk.linkIn(".sheet")
	v.call(http.MethodPost, "/v1/matches/"+link[len("/umpire#match="):][:12]+"/token", organiserToken, nil, &struct{}{})
	desk.awaitText(".sheet .qr, .sheet .notice:not(:has(code))", "The link has been replaced from another browser.")
}

func TestAWaitingMatchIsMovedAndGivenAHandicap(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	for _, name := range []string{"Ann", "Bo", "Cy"} {
		v.newMatch(live.Setup{Game: "badminton", Court: "1", Players: live.Players{name, "Roy"}})
	}
	desk := v.newDesk()
	desk.tap(`[aria-label="Move up: Cy v Roy"]`)
	desk.awaitText(".queue b", "Cy v Roy | Bo v Roy")
	desk.tap(`[aria-label="Manage: Bo v Roy"]`)
	desk.fill("place", "0")
	desk.fill("handicap-0", "4")
	desk.fill("handicap-1", "-2")
	desk.tap("button", "Save changes")
	desk.awaitText(".card .name, .queue b", "Bo | Roy | Ann v Roy | Cy v Roy")
	desk.awaitScore(".card", "4--2")
}

func TestACourtsSheetPrintsItsCodeAndQueueAlone(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	for _, court := range []string{"1", "Centre/North"} {
		v.newMatch(live.Setup{Game: "squash", Court: court, Start: "10:00", Players: live.Players{"Lee", "Roy"}})
	}
	desk := v.newDesk()
	desk.tap("button", "Courts' links")
	desk.tap("button", "Make the missing links")
	umpire := v.newDevice(lanHost, phone)
	umpire.open(desk.linkIn(".court-sheet:first-of-type"))
	umpire.enter("A")
	umpire.awaitText(".status", "Saved")
	desk.linkIn(".court-sheet:last-of-type")

	if _, err := cdp.Call(desk.window, chromedp.FromContext(desk.window).Target, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}); err != nil {
		t.Fatal(err)
	}
	const rest = " Umpire: scan this code to score the court's matches. Lee v Roy 10:00"
	desk.awaitScript(`document.body.innerText.replace(/\s+/g, " ")`, "Centre/North"+rest+" Court 1"+rest)
	desk.picture("court-sheets")
}

func TestAnImportIsShownAskedAboutAndTakenBack(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	desk := v.newDesk()
	desk.resize(phone)
	const table = "Match,Game,Home,Away,Court,Start\nQF1,tennis,Lee/Kim,Bye,,\nSF1,tennis,Winner QF 1,Winner QF 9,1,10:00"
	desk.tap("button", "Import")
	desk.fill("table", table)
	desk.tapAt(195, 8, time.Second) // beside the sheet
	desk.tap("button", "Preview")
	desk.awaitCount(".preview li", 2)
	desk.picture("import-question")
	desk.tap("button", "It is a name")
	desk.awaitText(".preview .feed", "Winner of QF1 comes from row 2: Lee/Kim v Bye")
	desk.awaitText(".preview .format", "Tennis doubles · best of 3 tiebreak sets | Tennis doubles · best of 3 tiebreak sets")
	desk.tap("button", "Create 2 matches")
	desk.tap("button", "Done")
	desk.awaitText(".card h3, .card .side-0 .name", "Court 1 · SF1 | Lee Kim")
	desk.awaitText(".warnings span", "Court 1 · SF1: “Winner QF 9” names no match, so it will not be filled in.")

	desk.tap("button", "Import")
	desk.fill("table", table)
	desk.tap("button", "Preview")
	desk.tap("button", "It is a name")
	desk.awaitText(".preview .badge.wait", "Already there | Already there")
	desk.press(kb.Escape)
	desk.tap(".deed button")
	desk.awaitCount(".card", 0)
}

func TestEveryActionOfTheOrganisersIsUndone(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	first := v.newMatch(live.Setup{Game: "squash", Label: "SF", Players: live.Players{"Lee", "Roy"}})
	first.play("retire:B")
	m := v.newMatch(live.Setup{Game: "squash", Court: "1", Players: live.Players{"winner of SF", "Ito"}})
	read := func() string {
		var state struct {
			Players             [2]string
			Rules, Court, Paper string
			LinkID              string `json:"link_id"`
			Archived            bool
			Sources             store.Sources
		}
		v.call(http.MethodGet, m.path(), "", nil, &state)
		return fmt.Sprint(state)
	}
	desk := v.newDesk()
	manage := func(fields map[string]string, button string) {
		desk.tap(".court .card button", "Manage")
		for name, value := range fields {
			desk.fill(name, value)
		}
		desk.tap("dialog button", button)
	}
	result := func(score string) {
		desk.tap(".court .card button", "Result")
		desk.fill("score", score)
		desk.tap("button", "Enter the result")
		desk.tap("button", "Done")
	}
	var states []string
	for _, act := range []func(){
		func() { manage(map[string]string{"player-0": "A / B", "player-1": "C / D", "court": "2"}, "Save") },
		func() { manage(map[string]string{"format": "squash-3"}, "Save") },
		func() {
			desk.tap(".court .card button", "Umpire's link")
			desk.tap(".replace")
			desk.tap(".replace", "Replace the link")
			desk.linkIn(".sheet")
			desk.press(kb.Escape)
		},
		func() { result("11-0 11-0") },
		func() { result("0-11 0-11") },
		func() { manage(nil, "Archive") },
	} {
		states = append(states, read())
		act()
		desk.awaitScript(`JSON.parse(localStorage["referee.deeds"] ?? "[]").length`, fmt.Sprint(len(states)))
		if len(states) == 2 && !strings.Contains(read(), "SET3-S:TB11+doubles") {
			t.Errorf("after a change of format, the pairs have %s", read())
		}
	}
	for i, want := range slices.Backward(states) {
		desk.awaitScript(`JSON.parse(localStorage["referee.deeds"]).length`, fmt.Sprint(i+1))
		desk.open("/organiser")
		desk.tap(".deed button")
		await(t, "the match", want, read)
	}
}

func TestOnAPhoneTheMatchesComeBeforeTheForm(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	busyClub(v)
	desk := v.newDesk()
	desk.resize(phone)
	inSight := func(selector string) string {
		return `document.querySelector("` + selector + `")?.getBoundingClientRect().bottom < innerHeight`
	}
	desk.awaitScript(inSight(".card"), "true")
	desk.picture("organiser-matches")
	desk.tap("button", "New match")
	desk.awaitScript(inSight("[name=game]"), "true")
}
