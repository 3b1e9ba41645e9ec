package web_test

import (
	"encoding/csv"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/referee/referee/internal/live/store"
)

// Twelve pairs, of which four have byes, as a club might write them. Each match is one game to 3.
const doublesDraw = `Match,Game,Format,Home,Away,Court,Round,Time
R1,badminton,SET1-S:TB3,Ada/Abe,Bye,,1,
R2,badminton,SET1-S:TB3,Bea & Bob,Cat & Cy,1,1,10:00
R3,badminton,SET1-S:TB3,Dee / Dan,Eve / Eli,2,1,10:00
R4,badminton,SET1-S:TB3,BYE,Fay/Flo,,1,
R5,badminton,SET1-S:TB3,Gia/Gus,bye,,1,
R6,badminton,SET1-S:TB3,Hal and Hy,Ida and Ian,3,1,10:00
R7,badminton,SET1-S:TB3,Jo/Jay,Kim/Kit,1,1,10:30
R8,badminton,SET1-S:TB3,Bye,Søren/Łukasz,,1,
QF1,badminton,SET1-S:TB3,Winner R 1,R2 winner,2,Quarter-final,11:00
QF2,badminton,SET1-S:TB3,W R3,winner of R4,3,Quarter-final,11:00
QF3,badminton,SET1-S:TB3,Winner R5,Winner R6,1,Quarter-final,11:00
QF4,badminton,SET1-S:TB3,Winner R7,Winner R8,3,Quarter-final,11:30
SF1,badminton,SET1-S:TB3,Winner QF 1,QF2 winner,2,Semi-final,12:00
SF2,badminton,SET1-S:TB3,Winner QF 3,QF4 winner,1,Semi-final,12:00
F,badminton,SET1-S:TB3,Winner SF1,Winner SF2,1,Final,13:00
`

func TestADoublesKnockoutLosesNoRallyOnABadDay(t *testing.T) {
	t.Parallel()
	v := newVenue(t)
	desk := v.newDesk()
	desk.resize(phone)
	desk.tap("button", "Import")
	desk.fill("table", doublesDraw)
	desk.tap("button", "Preview")
	desk.awaitCount(".preview .badge.good", 4)
	desk.picture("day-preview")
	desk.tap("button", "Create 15 matches")
	desk.tap("button", "Done")
	desk.tap("button", "Courts' links")
	desk.tap("button", "Make the missing links")
	var courts [4]*device
	for court := 1; court <= 3; court++ {
		courts[court] = v.newDevice(lanHost, phone)
		courts[court].open(desk.linkIn(fmt.Sprintf(".court-sheet:nth-of-type(%d)", court)))
	}
	desk.tap("button", "Back to the matches")

	// score waits for a court's phone to show the pairs, and enters the rallies.
	score := func(court int, pairs, rallies string) {
		t.Helper()
		courts[court].awaitText(".pad .name", pairs)
		courts[court].enter(spaced(rallies))
	}
	next := func(court int, pairs, rallies string) {
		t.Helper()
		courts[court].tap("#next")
		score(court, pairs, rallies)
	}
	allSaved := func() {
		t.Helper()
		for _, umpire := range courts[1:] {
			umpire.awaitText(".status", "Saved")
		}
	}
	score(1, "Bea Bob | Cat Cy", "ABAA")
	allSaved()
	backup := filepath.Join(t.TempDir(), "backup.db")
	if err := store.Backup(t.Context(), v.database, backup); err != nil {
		t.Fatal(err)
	}

	// Court 3 has no network for a whole match.
	courts[3].awaitText(".pad .name", "Hal Hy | Ida Ian")
	courts[3].cut()
	score(3, "Hal Hy | Ida Ian", "BABB")
	courts[3].awaitText(".status", "Offline · 4 to send")
	score(2, "Dee Dan | Eve Eli", "AAA")
	next(1, "Jo Jay | Kim Kit", "ABABAA")
	courts[3].mend()
	allSaved()

	// R7's last two rallies went to the wrong pair, which is seen once QF4 has been drawn.
	desk.awaitText(".court:last-of-type .queue b", "Jo/Jay v Søren/Łukasz")
	courts[1].tap("#next")
	courts[1].tap("#back", "Jo/Jay")
	courts[1].enter("undo undo B B")
	desk.awaitText(".court:last-of-type .queue b", "Kim/Kit v Søren/Łukasz")
	next(1, "Gia Gus | Ida Ian", "AAA")
	next(2, "Ada Abe | Bea Bob", "BBAB")
	next(3, "Dee Dan | Fay Flo", "AABA")
	next(3, "Kim Kit | Søren Łukasz", "BB")
	allSaved()

	// The laptop dies, and its replacement has only the first match.
	v.serveFrom(backup)
	for _, d := range []*device{desk, courts[1], courts[2], courts[3]} {
		d.CloseClientConnections()
	}
	await(t, "the draw", "[{[Bea / Bob Dee / Dan] 2 SET1-S:TB3+doubles}]",
		func() string { return v.listed("courts/2") })
	allSaved()
	score(3, "Kim Kit | Søren Łukasz", "AB")
	next(2, "Bea Bob | Dee Dan", "ABBB")
	next(1, "Gia Gus | Søren Łukasz", "BBB")
	next(1, "Dee Dan | Søren Łukasz", "A")

	// A late correction would have changed the final, which has started. It is taken back.
	courts[1].awaitText(".status", "Saved")
	courts[2].enter("undo A A A")
	desk.awaitText(".warnings span",
		"Court 1 · Final · F: Dee / Dan v Søren/Łukasz has started, but “Winner of SF1” is now Bea / Bob.")
	desk.picture("day-warning")
	courts[2].enter("undo undo undo B")
	desk.awaitCount(".warnings .notice", 0)
	score(1, "Dee Dan | Søren Łukasz", "BABBB")
	allSaved()
	courts[1].picture("day-final")

	desk.tap("button", "Save the day")
	day := desk.eval(`fetch(document.querySelector(".sheet a[download]").href).then((reply) => reply.text())`)
	want := map[string]string{
		"R1": "", "R2": "ABAA", "R3": "AAA", "R4": "", "R5": "", "R6": "BABB", "R7": "ABABBB", "R8": "",
		"QF1": "BBAB", "QF2": "AABA", "QF3": "AAA", "QF4": "BBAB", "SF1": "ABBB", "SF2": "BBB", "F": "ABABBB",
	}
	if got := columnBy(t, day, "label", "play"); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the day has %v\nwant %v\n%s", got, want, day)
	}
	checked := desk.eval(`fetch("/v1/check?output=json&name=day.csv", {method: "POST", body: args[0]}).then((reply) => reply.text())`, day)
	if !strings.HasPrefix(checked, `{"summary":{"records":15,"invalid":0,"warned":0,`) {
		t.Errorf("the check of the day's file gives %.300s", checked)
	}
}

// columnBy maps the cells of one column of a table to those of another.
func columnBy(t *testing.T, table, key, value string) map[string]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	cells := map[string]string{}
	for _, row := range rows[1:] {
		named := map[string]string{}
		for i, heading := range rows[0] {
			named[heading] = row[i]
		}
		cells[named[key]] = named[value]
	}
	return cells
}
