package web_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/referee/referee/internal/live"
)

// skip puts a page's clock forward.
func (d *device) skip(seconds int) {
	d.t.Helper()
	d.eval(`((now) => { Date.now = () => now() + args[0] * 1000; })(Date.now)`, seconds)
}

// stopClock keeps a result on a page however slow the machine is.
func (d *device) stopClock() {
	d.t.Helper()
	d.eval(`((now) => { Date.now = () => now; })(Date.now())`)
}

func TestScoreboardSaysWhenItIsStale(t *testing.T) {
	t.Parallel()
	m := newVenue(t).newMatch(live.Setup{Game: "table-tennis", Court: "3"})
	board := m.venue.newDevice(lanHost, size{1280, 720})
	board.open("/scoreboard")
	overlay := board.secondWindow()
	overlay.open("/overlay?court=3")
	board.awaitText(".status", "Live")
	overlay.awaitScore("main", "0-0")
	overlay.awaitScript(`[document.documentElement, document.body].map((e) => getComputedStyle(e).backgroundColor)`, "rgba(0, 0, 0, 0),rgba(0, 0, 0, 0)")

	board.cut()
	m.play("A A B")
	board.awaitText("[role=alert]", "Connection lost. These scores may be out of date.")
	overlay.awaitText(".tag", "Not live")
	board.mend()
	board.awaitScore(".card", "2-1")
	board.awaitCount("[role=alert]", 0)
	overlay.awaitScore("main", "2-1")
}

func TestWallTurnsItsPages(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	for court := 13; court > 0; court-- {
		v.newMatch(live.Setup{Game: "squash", Court: fmt.Sprint(court)})
	}
	wall := v.newDevice(lanHost, size{1280, 720})
	wall.open("/")
	wall.awaitText(".card:is(:first-of-type, :last-of-type) h3", "Court 1 | Court 7")
	wall.tap(".pager button", "Next")
	wall.awaitText(".card:is(:first-of-type, :last-of-type) h3", "Court 8 | Court 13")
}

func TestACourtsScreenShowsPlayThenTheResultThenTheNext(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	on := func(game, court, name string) *match {
		return v.newMatch(live.Setup{Game: game, Court: court, Players: live.Players{name, "Roy"}})
	}
	board, first, second, third := on("chess", "23", "Kim"), on("squash", "23", "Ann"), on("squash", "court 23", "Bo"), on("squash", "23", "Cy")
	overlay := v.newDevice(lanHost, television)
	overlay.open("/overlay?court=Court 23")
	overlay.stopClock()
	const shown = ".tag, .side-0 .name"
	overlay.awaitText(shown, "Not started | Ann")

	first.play("A")
	second.play("server:B")
	board.play("e4")
	first.edit(live.Edit{Players: &live.Renaming{new("Anne")}})
	overlay.awaitText(shown, "Anne")
	first.play("retire:B")
	overlay.awaitText(shown, "Anne won by retirement | Anne")
	overlay.skip(31)
	overlay.awaitText(shown, "Not started | Bo")

	second.play("A retire:A")
	third.play("A")
	second.edit(live.Edit{Players: &live.Renaming{new("Beau")}})
	overlay.awaitText(shown, "Roy won by retirement | Beau")
	overlay.skip(9)
	overlay.awaitText(shown, "Cy")

	for court, want := range map[string]string{"23": "Cy", "board 23": "Kim"} {
		overlay.open("/overlay?court=" + court)
		overlay.awaitText(".side-0 .name", want)
	}
}

func TestAFullWallHidesNoCourtAndCutsNoTime(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	var playing []*match
	for court := 1; court <= 15; court++ {
		m := v.newMatch(live.Setup{
			Game: "squash", Court: fmt.Sprint(court), Round: "Men's over-45 quarter-final", Start: "2026-06-06 14:30",
		})
		if court > 3 {
			m.play("A")
			playing = append(playing, m)
		}
	}
	wall := v.newDevice(lanHost, television)
	wall.open("/scoreboard")
	wall.stopClock()
	wall.awaitCount(".card.waiting", 3)
	wall.awaitScript(`[...document.querySelectorAll(".waiting .standing")].some((time) =>
		time.scrollWidth > time.clientWidth || time.getBoundingClientRect().right > time.closest(".card").getBoundingClientRect().right)`, "false")
	wall.picture("wall-waiting")
	playing[0].play("retire:B")
	wall.awaitText(".card.over .standing", "A won by retirement")
	wall.skip(31)
	wall.awaitCount(".card.over", 0)
}

func TestASearchFindsNamesFromTheirPlainSpellings(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	names := map[string]string{"o'neil": "O’Neil", "soren": "Søren", "LUKASZ": "Łukasz", "anne marie": "Anne-Marie", "weiss": "Weiß"}
	for _, name := range names {
		v.newMatch(live.Setup{Game: "squash", Players: live.Players{name, "Roy"}}).play("retire:B")
	}
	screen := v.newDevice(lanHost, phone)
	for typed, name := range names {
		if got := v.listed("matches?player=" + url.QueryEscape(typed)); !strings.HasPrefix(got, "[{["+name+" Roy]") {
			t.Errorf("the server finds %s for %q", got, typed)
		}
		screen.open("/scoreboard?player=" + url.QueryEscape(typed))
		screen.awaitText(".card .side-0 .name", name)
	}
}

func TestADoubleForfeitIsNoDraw(t *testing.T) {
	t.Parallel()
	m := newVenue(t).newMatch(live.Setup{Game: "chess"})
	m.play("result:-/-")
	screen := m.venue.newDevice(lanHost, phone)
	screen.open("/scoreboard?match=" + m.ID)
	screen.awaitText(".players li > b, .beside [role=status]", "0 | 0 | Both forfeited")
}

func TestASpectatorFindsAnOldResultAndComesBackToIt(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	v.newMatch(live.Setup{Game: "tennis", From: "6-0 6-0", Players: live.Players{"Zoë", "Ravi s/o Kumar"}})
	for range 55 {
		v.newMatch(live.Setup{Game: "tennis", From: "6-0 6-0", Players: twoPlayers})
	}
	spectator := v.newDevice(lanHost, phone)
	spectator.open("/scoreboard")
	spectator.awaitCount(".card", 50)
	spectator.tap("button", "Show older results")
	spectator.awaitCount(".card", 56)
	spectator.tap(`.card a[aria-label*="Zoë"]`)
	spectator.awaitText(".statistics .sides bdi", "Zoë | Ravi s/o Kumar")
	spectator.awaitCount(".name.pair", 0)

	// The page is loaded afresh, as when a phone has not kept it in memory.
	run(spectator, chromedp.NavigateBack())
	spectator.awaitScript(`((box) => box?.top >= 0 && box.top < innerHeight && scrollY > 0)(document.querySelector('.card a[aria-label*="Zoë"]')?.getBoundingClientRect())`, "true")
	spectator.cut()
	spectator.awaitScript(`document.querySelector(".stale-warning")?.getBoundingClientRect().top`, "0")
	spectator.mend()

	spectator.open("/scoreboard")
	spectator.fill("player", "ZOE")
	spectator.awaitText(".card .side-0 .name", "Zoë")
}

func TestOnlyASlashBetweenNamesPartsAPair(t *testing.T) {
	t.Parallel()
	page := newVenue(t).newDevice(lanHost, phone)
	page.open("/scoreboard")
	for name, want := range map[string]string{
		"Lee / Kim": "Lee|Kim", "Lee/Kim": "Lee|Kim", "Mei A/P Tan": "Mei A/P Tan",
		"Ravi s/o Kumar/Lee": "Ravi s/o Kumar|Lee", "Ravi s/o Kumar / Mei a/p Tan": "Ravi s/o Kumar|Mei a/p Tan",
	} {
		got := page.eval(`import("/assets/any/lib/words.js").then((words) => words.partnersOf(args[0]).join("|"))`, name)
		if got != want {
			t.Errorf("%s is split into %q", name, strings.Split(got, "|"))
		}
	}
}
