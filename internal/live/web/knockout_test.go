package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// Each match is one game to 3, as copied from a spreadsheet.
var knockout = strings.ReplaceAll(`Match,Game,Rules,Player 1,Player 2,Court,Round,Start
SF1,squash,SET1-S:TB3,Lee,Roy,1,Semi-final,10:00
SF2,squash,SET1-S:TB3,Kim,Ito,2,Semi-final,10:00
F,squash,SET1-S:TB3,winner of SF1,winner of SF2,1,Final,11:00
,squash,SET1-S:TB3,loser of SF1,loser of SF2,2,Third place,11:00
`, ",", "\t")

func TestAKnockoutOnTwoCourtsFromImportToExport(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	desk := v.newDesk()
	desk.tap("button", "Import")
	desk.fill("table", strings.Replace(knockout, "winner of SF2", "winner of SF3", 1))
	desk.tap("button", "Preview")
	desk.awaitCount(".preview [role=alert]", 1)
	desk.tap("button", "Back")
	desk.fill("table", knockout)
	desk.tap("button", "Preview")
	desk.tap("button", "Create 4 matches")
	desk.awaitText(".sheet [role=status]", "4 matches are in the order of play.")
	desk.press(kb.Escape)

	desk.tap("button", "Courts' links")
	desk.tap("button", "Make the missing links")
	one, two := v.newDevice(lanHost, phone), v.newDevice(lanHost, phone)
	one.open(desk.linkIn(".court-sheet:first-of-type"))
	two.open(desk.linkIn(".court-sheet:last-of-type"))
	desk.tap("button", "Back to the matches")
	overlay := v.newDevice(lanHost, television)
	overlay.open("/overlay?court=Court 1")
	overlay.stopClock()
	const shown = ".tag, .name"
	overlay.awaitText(shown, "Not started · 10:00 | Lee | Roy")

	two.enter("A")
	two.awaitText(".status", "Saved")
	two.cut()
	two.enter("B B B")
	one.enter("A B A")
	overlay.awaitScore("main", "2-1")
	one.enter("A")
	overlay.awaitText(shown, "Lee won | Lee | Roy")
	overlay.skip(31)
	overlay.awaitText(shown, "Not started · 11:00 | Lee | Winner of SF2")

	// Court 2 goes on to its next match before its result has left the phone.
	two.tap("#next")
	two.enter("A")
	two.mend()
	overlay.awaitText(shown, "Not started · 11:00 | Lee | Ito")
	two.awaitText(".status", "Saved")
	one.tap("#next", "Lee v Ito")
	one.enter("B B B")
	overlay.awaitText(shown, "Ito won | Lee | Ito")

	// The rest of the match for third place was scored on paper.
	desk.awaitText(".card:not(.over) .name", "Roy | Kim")
	desk.tap(".card:not(.over) button", "Result")
	desk.fill("score", "3-2")
	desk.tap("button", "Enter the result")
	desk.awaitCount(".sheet [role=alert]", 1)
	desk.fill("score", "4-2")
	desk.tap("button", "Enter the result")
	desk.awaitText(".sheet [role=status]", "Roy won 4-2")
	two.awaitScore("main", "4-2")
	desk.tap("button", "Done")

	desk.tap("button", "Save the day")
	desk.awaitCount(".sheet a[download]", 3)
	day := desk.eval(`fetch(document.querySelector(".sheet a[download]").href).then((reply) => reply.text())`)
	for _, row := range []string{"ABAA,Lee,Roy,A won", "ABBB,Kim,Ito,B won", "BBB,Lee,Ito,B won", "4-2,,Roy,Kim,A won", ",Final,1,11:00,0-3,F\n"} {
		if !strings.Contains(day, row) {
			t.Errorf("the day's file lacks %q:\n%s", row, day)
		}
	}
	checked := desk.eval(`fetch("/v1/check?output=json&name=day.csv", {method: "POST", body: args[0]}).then((reply) => reply.json()).then(({summary}) => JSON.stringify(summary))`, day)
	if !strings.HasPrefix(checked, `{"records":4,"invalid":0,"warned":0,`) {
		t.Errorf("the check of the day's file gives %s", checked)
	}
}
