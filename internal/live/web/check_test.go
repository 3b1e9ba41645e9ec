package web_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"github.com/referee/referee/internal/pgn/scan"
)

// choose saves a file, and gives it to the check page.
func (d *device) choose(folder, name, content string) {
	d.t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		d.t.Fatal(err)
	}
	run(d, chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{path}))
}

// save taps a link, and returns the file that the browser then writes.
func (d *device) save(selector, name string, label ...string) string {
	d.t.Helper()
	folder, window := d.t.TempDir(), chromedp.FromContext(d.window)
	if _, err := cdp.Call(d.window, window.Browser, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", BrowserContextID: window.BrowserContextID, DownloadPath: folder,
	}); err != nil {
		d.t.Fatal(err)
	}
	d.tap(selector, label...)
	var content []byte
	await(d.t, name+" is saved", "true", func() string {
		content, _ = os.ReadFile(filepath.Join(folder, name))
		return fmt.Sprint(len(content) > 0)
	})
	return string(content)
}

func (d *device) checkText(text string) {
	d.t.Helper()
	d.fill("text", text)
	d.tap("button.primary")
}

// awaitFit looks for flaws at each size, and saves its picture if those are asked for.
func (d *device) awaitFit(name string) {
	d.t.Helper()
	for _, screen := range []size{{320, 568}, {720, 340}, {1440, 900}, {390, 720}} {
		d.resize(screen)
		await(d.t, fmt.Sprint(name, screen), "", func() string { return d.eval(flaws) })
		if *screenshots == "" {
			continue
		}
		d.eval(`document.querySelector(".results > *").scrollIntoView()`)
		if err := os.WriteFile(filepath.Join(*screenshots, fmt.Sprintf("check-%s-%d.png", name, screen.width)), run(d, chromedp.CaptureScreenshot()), 0o644); err != nil {
			d.t.Fatal(err)
		}
	}
}

func TestCheckShowsFaultsOnTheirBoards(t *testing.T) {
	t.Parallel()
	visitor := newVenue(t).newDevice(lanHost, tablet)
	visitor.open("/check")
	visitor.tap("#example")
	visitor.awaitText(".results h2, .finding code, mark", "1 record, 1 invalid | pinned | Nxd4")
	visitor.awaitSquares("fault", "b5 c6")

	visitor.checkText(`{"game": "crazyhouse", "from": "4k3/8/8/8/8/8/8/Q~3K3[P] w - - 0 1", "play": "N@f3"}`)
	visitor.awaitSquares("fault", "f3")

	visitor.fill("text", "a1 b2 a1")
	visitor.fill("game", "tictactoe")
	visitor.tap("button.primary")
	visitor.awaitSquares("fault", "a1")

	visitor.choose(t.TempDir(), "club.csv", "game,play\r\ntennis,AAAAB?\r\nchess,e4 e5\r\n")
	visitor.awaitText(".results h2", "club.csv: 2 records, 1 invalid")
	visitor.awaitScore(".finding", "1-0 0-15")
	visitor.tap(".overview button", "All records")
	visitor.awaitCount(".result", 2)

	drop := func(content string) {
		visitor.eval(`(() => {
			const dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File([` + content + `], "dropped.pgn"));
			document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
		})()`)
	}
	visitor.fill("game", "")
	drop(`"1. e4 e5 *"`)
	visitor.awaitText(".results h2", "dropped.pgn: 1 record, no faults")
	drop(`new Uint8Array(9 << 20)`)
	visitor.awaitScript(`document.querySelector("[role=alert]")?.textContent.includes("8 MiB")`, "true")
	if strings.Contains(visitor.text(".results"), "no faults") {
		t.Error("the last file's verdict still shows")
	}
}

func TestCheckReportsOnTheFileThatItNames(t *testing.T) {
	t.Parallel()
	visitor, folder := newVenue(t).newDevice(lanHost, phone), t.TempDir()
	visitor.open("/check")
	// The first file's reply is held back until the second has been shown.
	visitor.eval(`((send) => window.fetch = async (path, init) => {
		if (!path.includes("first.pgn")) return send(path, init);
		const reply = await (await send(path, init)).json();
		await new Promise((resolve) => window.release = resolve);
		return {ok: true, json: () => reply};
	})(fetch)`)
	visitor.choose(folder, "first.pgn", "1. e4 e5 *")
	visitor.awaitScript("typeof release", "function")
	visitor.choose(folder, "second.pgn", "1. e4 e5 2. Ke3 *")
	visitor.awaitText(".results h2", "second.pgn: 1 record, 1 invalid")
	visitor.eval(`(release(), new Promise((resolve) => setTimeout(() => setTimeout(resolve))))`)
	visitor.fill("rules", "")
	visitor.awaitText(".results h2", "second.pgn: 1 record, 1 invalid")

	path := filepath.Join(folder, "second.pgn")
	if err := errors.Join(os.WriteFile(path, []byte("1. e4 e5 2. Ke2 *"), 0o600), os.Chtimes(path, time.Time{}, time.Now().Add(time.Hour))); err != nil {
		t.Fatal(err)
	}
	visitor.tap("button.primary")
	visitor.awaitText("[role=alert]", "The file second.pgn has changed or moved since it was chosen, or is a folder. Choose it again")
	visitor.choose(folder, "second.pgn", "1. e4 e5 2. Ke2 *")
	visitor.awaitText(".results h2", "second.pgn: 1 record, no faults")
}

func TestCheckSaysHowGamesEndedAndKeepsErrorsApart(t *testing.T) {
	t.Parallel()
	visitor := newVenue(t).newDevice(lanHost, phone)
	visitor.open("/check")
	game := func(end, play string) string {
		return fmt.Sprintf("[White \"Ada\"]\n[Black \"Omar\"]\n[Termination %q]\n\n%s\n\n", end, play)
	}
	visitor.checkText(game("resignation", "1. e4 1-0") + game("agreed", "1. e4 1/2-1/2") + game("time forfeit", "1. e4 0-1"))
	visitor.awaitText(".message", "Ada won by resignation, after 1 half-move. | Drawn by agreement, after 1 half-move. | Omar won on time, after 1 half-move.")
	visitor.awaitText("h3", "Ada - Omar | Ada - Omar | Ada - Omar")

	visitor.tap("[name=deep]")
	visitor.checkText(game("", "1. e4 e5 2. Nh3 Nc6 3. Nxe5 Nxe5 *") + `[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]` + game("time forfeit", "0-1"))
	visitor.awaitText(".suggestion:nth-of-type(3)", "Try 2. Nf3 instead of Nh3; all 3 later moves are then legal")
	visitor.awaitCount(".finding.warning", 0)
	visitor.tap(".mend button", "best guess")
	visitor.awaitText(".mend [role=status], a[download]", "1 record mended. | Save mended.pgn")
	visitor.awaitFit("chess")
	visitor.tap(".overview button", "1 warning")
	visitor.awaitText(".finding code", "winner-cannot-mate")
}

func TestCheckLeadsFromAMessageToItsOption(t *testing.T) {
	t.Parallel()
	visitor := newVenue(t).newDevice(lanHost, phone)
	visitor.open("/check")
	visitor.checkText("1. e4 e5 2. Sf3 *")
	visitor.awaitText(".message a", "German | Swedish | Danish | Norwegian")
	visitor.tap(".message a", "German")
	visitor.awaitText(".results h2", "1 record, no faults")

	visitor.choose(t.TempDir(), "final.csv", "tie,won,us,them\nf,A,1,0\nf,B,1,1\nf,B,1,3\nf,A,2,2\n")
	visitor.tap("[role=alert] a", "Rally winner column")
	visitor.awaitScript("document.activeElement.name", "winner-column")
	visitor.awaitFit("refusal")
	visitor.fill("winner-column", "won")
	visitor.fill("score-columns", "us, them")
	visitor.fill("game", "badminton")
	visitor.tap("button.primary")
	visitor.awaitText(".finding code", "score-mismatch")
	visitor.tap(".mend button", "certain")
	visitor.awaitText(".mend li, a[download]", `Save final-mended.csv | Line 4: rally 3, at 1-1: changed us and them from "1-3" to "1-2"`)
	visitor.awaitFit("rallies")
	if got := visitor.save("a[download]", "final-mended.csv"); got != "tie,won,us,them\nf,A,1,0\nf,B,1,1\nf,B,1,2\nf,A,2,2\n" {
		t.Errorf("the mended file is %q", got)
	}

	visitor.awaitScript(`fetch("/v1/openapi.json").then((reply) => reply.json()).then(({paths}) =>
		paths["/v1/check"].post.parameters.map(({name}) => name).filter((name) => !document.querySelector("[name=" + name + "]")).sort())`, "name,output")
	codes := []string{""}
	for _, letters := range scan.Languages {
		codes = append(codes, letters.Code)
	}
	slices.Sort(codes)
	visitor.awaitScript(`[...document.querySelector("[name=letters]").options].map(({value}) => value).sort()`, strings.Join(codes, ","))
}

func TestMendTakesTheTextAsItNowStands(t *testing.T) {
	t.Parallel()
	const game = "1. e4 e5 2. Nh3 Nc6 3. Nxe5 Nxe5 *"
	visitor := newVenue(t).newDevice(lanHost, phone)
	visitor.open("/check")
	visitor.checkText(game)
	visitor.awaitCount(".mend", 1)
	visitor.fill("text", "[White \"Typed since\"]\n\n"+game)
	visitor.tap(".mend button", "guess")
	if got := visitor.save("a[download]", "mended.pgn"); !strings.Contains(got, "Typed since") {
		t.Errorf("the mended file is %q", got)
	}
}
