package web_test

import (
	"testing"
	"time"

	"github.com/referee/referee/internal/live"
)

// umpireOf opens a match, after some play, on a phone.
func umpireOf(t *testing.T, setup live.Setup, played string) (*match, *device) {
	t.Helper()
	t.Parallel()
	m := newVenue(t).newMatch(setup)
	m.play(played)
	umpire := m.venue.newDevice(lanHost, phone)
	umpire.open(m.umpireLink())
	umpire.awaitCount(".status.good", 1)
	return m, umpire
}

func TestADoubleTapDoesOneThingInARacketMatch(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "tennis", Players: twoPlayers}, "A")
	umpire.doubleTap(".pad.side-0")
	m.awaitLog("A A A")

	// This is game point, and the buttons then change ends.
	umpire.doubleTap(".pad.side-0")
	umpire.doubleTap(`[data-event="fault"]`)

	umpire.tap("#history")
	umpire.doubleTap(`[data-seq="2"]`)
	umpire.awaitText("#corrected", "2. Rally to Ada Lindqvist")
	umpire.tap(`dialog [aria-label="Close"]`)

	umpire.tap("#more")
	umpire.tap("dialog button", "Penalty")
	umpire.doubleTap(`[data-event="penalty-point:A"]`)
	umpire.enter("let")
	m.awaitLog("A A A A fault penalty-point:A let")
}

func TestADoubleTapDropsOneDisc(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "connect4"}, "")
	umpire.doubleTap(`[data-square="d3"]`)
	m.awaitLog("4")
	umpire.awaitSquares("last", "d1")
	umpire.tapSquares("a1")
	m.awaitLog("4 1")
}

func TestADoubleTapPromotesAndNoMore(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "chess", From: "7k/P7/8/8/8/8/8/K7 w - - 0 1"}, "")
	umpire.tapSquares("a7 a8")
	umpire.doubleTap(`[data-event="a7a8q"]`)
	umpire.awaitSquares("last", "a7 a8")
	umpire.tapSquares("h8 h7")
	m.awaitLog("a7a8q h8h7")
}

func TestQuickTapsOnNeighbouringSquaresAllCount(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "chess"}, "")
	x, from := umpire.placeOf(`[data-square="e2"]`)
	_, to := umpire.placeOf(`[data-square="e3"]`)
	edge := (from + to) / 2
	umpire.tapAt(x, edge+8, time.Second)
	umpire.tapAt(x, edge-8, 200*time.Millisecond)
	m.awaitLog("e2e3")
}
