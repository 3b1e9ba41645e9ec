package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/referee/referee/internal/live"
)

func (d *device) tapSquares(squares string) {
	d.t.Helper()
	for square := range strings.FieldsSeq(squares) {
		d.tap(`[data-square="` + square + `"]`)
	}
}

func (d *device) awaitSquares(mark, want string) {
	d.t.Helper()
	d.awaitScript(`[...document.querySelectorAll(".square.`+mark+`")].map((e) => e.dataset.square).sort().join(" ")`, want)
}

func TestChessBoard(t *testing.T) {
	t.Parallel()
	m := newVenue(t).newMatch(live.Setup{Game: "chess", From: "4k3/P7/2n5/1B6/8/8/8/4K3 b - - 0 60", Players: twoPlayers})
	umpire := m.venue.newDevice(lanHost, tablet)
	umpire.open(m.umpireLink())

	umpire.tapSquares("c6 a7")
	umpire.awaitText(".ruling [role=alert]", "The knight on c6 is pinned to its king by the bishop on b5.")
	umpire.awaitSquares("fault", "b5 c6")

	umpire.tapSquares("e8")
	umpire.awaitSquares("target", "d7 d8 e7 f7 f8")
	umpire.press(kb.ArrowDown + kb.Enter)
	umpire.awaitSquares("last", "e7 e8")

	umpire.tapSquares("a7 a8")
	umpire.enter("a7a8n")
	umpire.awaitSquares("last", "a7 a8")
	umpire.fill("move", "Nd4")
	umpire.tap(".typed button")
	umpire.awaitSquares("last", "c6 d4")

	umpire.tap("#history")
	umpire.awaitText(".history span", "61… | Nd4 | 61. | a8=N | 60… | Ke7")
	umpire.tap(`[data-seq="2"]`)
	umpire.tap("dialog input")
	umpire.press("a8=Q" + kb.Enter)
	umpire.awaitCount("dialog", 0)

	umpire.tap("#more")
	umpire.enter("claim:threefold")
	umpire.awaitText("dialog [role=alert]", "This position has not occurred three times.")
	umpire.enter("resign:black")
	umpire.awaitText(".ruling b", "Ada Lindqvist won by resignation.")
	m.awaitLog("e8e7 a7a8n c6d4 correct:2:a7a8q resign:black")
}

func TestGridBoard(t *testing.T) {
	t.Parallel()
	m := newVenue(t).newMatch(live.Setup{Game: "connect4"})
	m.play("1 2 1 2 1 2")
	umpire := m.venue.newDevice(lanHost, phone)
	umpire.open(m.umpireLink())
	umpire.tapSquares("a6")
	umpire.awaitSquares("winning", "a1 a2 a3 a4")
	umpire.enter("undo")
	umpire.awaitText(".ruling b", "X to move.")
	umpire.awaitText(".status", "Saved")

	umpire.cut()
	umpire.tapSquares("g1 g1 f1")
	umpire.awaitText(".status", "Offline · 3 to send")
	umpire.awaitText(".ruling b", "O to move.")
	umpire.mend()
	m.awaitLog("1 2 1 2 1 2 1 undo 7 7 6")
}

func TestAMoveThatACorrectionAltersIsShownFirst(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "chess"}, "e4 e5 Qe2 Nc6 Qd3 Nf6")
	umpire.tap("#history")
	umpire.tap(`[data-seq="3"]`)
	umpire.fill("correct", "Be2")
	umpire.tap("dialog form button")
	umpire.awaitText(".changes li", "3. Qd3: becomes Bd3.")
	umpire.tap("#agree")
	m.awaitLog("e2e4 e7e5 d1e2 b8c6 e2d3 g8f6 correct:3:f1e2")
}

func TestKingThenRookCastlesOrSaysWhyNot(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "chess", From: "4k3/8/8/8/8/8/8/RN2K2R w KQ - 0 1"}, "")
	umpire.tapSquares("e1 a1")
	umpire.awaitScript(`document.querySelector(".ruling [role=alert]")?.textContent.includes("b1")`, "true")
	umpire.tapSquares("e1 h1")
	umpire.tap("#more")
	umpire.tap("dialog button", "Forfeit")
	umpire.enter("illegal:black")
	m.awaitLog("e1g1 illegal:black")
}

func TestABlockedPawnIsNotToldToPromote(t *testing.T) {
	_, umpire := umpireOf(t, live.Setup{Game: "chess", From: "k7/r3P2K/8/8/8/8/8/8 w - - 0 1"}, "")
	umpire.tapSquares("e7 e8")
	umpire.awaitText(".ruling [role=alert]", "The pawn on e7 is pinned to its king by the rook on a7.")
}

func TestASmallCellIsAimedAtFirst(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "renju"}, "g8 a1 i8 a3 h7 a5 h9 a7")
	umpire.tapSquares("h6 h8")
	umpire.awaitText(".ruling button", "Play h8, which is forbidden")
	umpire.enter("h8")
	umpire.awaitSquares("foul", "h8")
	umpire.enter("undo pass")
	m.awaitLog("g8 a1 i8 a3 h7 a5 h9 a7 h8 undo pass")
}

func TestAPieceIsDroppedFromThePocket(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "crazyhouse"}, "e4 d5 exd5 Qxd5")
	umpire.awaitCount(".held", 2)
	umpire.tap(`[data-drop="p"]`)
	umpire.tapSquares("e4")
	umpire.awaitCount(".held", 1)
	m.awaitLog("e2e4 d7d5 e4d5 d8d5 P@e4")
}

func TestAPawnIsPromotedToAKing(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "antichess", From: "8/P7/8/8/8/8/7p/8 w - - 0 1"}, "")
	umpire.tapSquares("a7 a8")
	umpire.enter("a7a8k")
	m.awaitLog("a7a8k")
}

func TestChecksAreCounted(t *testing.T) {
	_, umpire := umpireOf(t, live.Setup{Game: "three-check"}, "e4 d5 Bb5")
	umpire.awaitText(".checks", "1 check | 0 checks")
	umpire.tap("#history")
	umpire.awaitText(".history .number", "2. | 1… | 1.")
}

func TestAMissedPairOfMovesIsInserted(t *testing.T) {
	m, umpire := umpireOf(t, live.Setup{Game: "chess"}, "e4 e5 Bb5 a6")
	umpire.tap("#history")
	umpire.tap(`[data-seq="3"]`)
	umpire.fill("insert", "2. Nf3 Ke6")
	umpire.tap("form:has([name=insert]) button")
	umpire.awaitCount("dialog [role=alert]", 1)
	umpire.fill("insert", "2. Nf3 Nc6")
	umpire.tap("form:has([name=insert]) button")
	await(t, "the position", "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4", m.score)
}

func TestConnectFourNamesItsColumnsByNumber(t *testing.T) {
	_, umpire := umpireOf(t, live.Setup{Game: "connect4"}, "4")
	umpire.awaitScript(`[...document.querySelectorAll("[data-file]")].map((cell) => cell.dataset.file).join("")`, "1234567")
	umpire.awaitText(".ruling [role=status]", "O to move. Last: 4.")
}

func TestAntichessHasNoCastling(t *testing.T) {
	_, umpire := umpireOf(t, live.Setup{Game: "antichess", From: "4k3/8/8/8/8/8/8/4K2R w - - 0 1"}, "")
	umpire.tapSquares("e1 h1")
	umpire.awaitText(".ruling [role=alert]", "Antichess has no castling.")
}
