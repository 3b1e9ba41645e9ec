package report

import (
	_ "embed"
	"html/template"
	"io"
	"strings"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// A page draws the first faults of each kind, and no more than mostShown besides the very first of each.
// It gives the rest a line each, up to mostListed in all.
const (
	shownOfAKind = 20
	mostShown    = 200
	mostListed   = 20_000
)

//go:embed page.html
var pageSource string

// A Page gathers what one self-contained page of HTML shows of a check. The zero Page is ready.
type Page struct {
	examples map[kind][]example
	// rest has the faults that are only listed.
	rest          map[kind][]line
	shown, listed int
}

type line struct{ Place, Message string }

// An example is a fault as the page shows it. Its texts are short, and safe but for HTML's escapes.
type example struct {
	Title, Place, Message string
	Before, Marked, After string
	Suggestions           []string
	Board                 *board
	// Score is drawn in text, where there is no board.
	Score string
}

// Add keeps those of a result's faults that there is room for.
func (p *Page) Add(r *read.Result) {
	if p.examples == nil {
		p.examples, p.rest = map[kind][]example{}, map[kind][]line{}
	}
	for i := range r.Faults {
		k := kind{r.Faults[i].Code, r.Faults[i].Severity}
		if kept := len(p.examples[k]); kept == 0 || kept < shownOfAKind && p.shown < mostShown {
			p.examples[k] = append(p.examples[k], exampleOf(r, i))
			p.shown++
		} else if p.listed < mostListed {
			p.rest[k] = append(p.rest[k], line{placeOf(r, &r.Faults[i]), short(r.Faults[i].Message)})
			p.listed++
		}
	}
}

func short(s string) string { return text.Safe(text.Shorten(s, 400)) }

func placeOf(r *read.Result, fault *ruling.Fault) string {
	place := short(r.Source) + ", line " + text.Grouped(max(fault.Line, r.Line)) + ", record " + text.Grouped(r.Record)
	if r.ID != "" {
		place += " (" + short(r.ID) + ")"
	}
	return place
}

func exampleOf(r *read.Result, index int) example {
	fault := &r.Faults[index]
	e := example{Title: short(r.Title), Place: placeOf(r, fault), Message: short(fault.Message)}
	e.Board = boardOf(r.Game, fault)
	if e.Board == nil {
		e.Score = draw.Fault(&r.Verdict, fault, draw.Style{})
	}
	if index < len(r.Excerpts) {
		e.Before, e.After = short(r.Excerpts[index].Before), short(r.Excerpts[index].After)
		if after, found := strings.CutPrefix(e.After, short(fault.Text)); found {
			e.Marked, e.After = short(fault.Text), after
		}
	}
	for _, edit := range fault.Suggestions {
		e.Suggestions = append(e.Suggestions, short(edit.Message))
	}
	return e
}

// A bar is a row of a chart, and for a kind of fault also its section of the page.
type bar struct {
	Count
	// Share is its length, in hundredths of the longest.
	Share    float64
	Examples []example
	Rest     []line
}

// Unlisted counts the faults that the page has no room for.
func (b bar) Unlisted() int { return b.Faults - len(b.Examples) - len(b.Rest) }

func (p *Page) bars(counts []Count) (bars []bar) {
	longest := 1
	for _, c := range counts {
		longest = max(longest, c.Faults)
	}
	for _, c := range counts {
		c.File = short(c.File)
		bars = append(bars, bar{c, float64(max(1000*c.Faults/longest, 5)) / 10, p.examples[c.kind], p.rest[c.kind]})
	}
	return bars
}

// Write writes the page. The overview must have been given the same results.
func (p *Page) Write(out io.Writer, summary pipeline.Summary, overview *Overview, failures *Failures) error {
	page, err := template.New("").Funcs(template.FuncMap{
		"count": text.Count, "grouped": text.Grouped, "short": short,
		"words": func(code ruling.Code) string { return strings.ReplaceAll(string(code), "-", " ") },
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(out, struct {
		pipeline.Summary
		Clean, Wrong, OtherFiles int
		Kinds, ByFile            []bar
		Failures                 []*failureGroup
	}{
		Summary:    summary,
		Clean:      summary.Records - summary.Invalid - summary.Warned,
		Wrong:      summary.Invalid - summary.Unsupported,
		OtherFiles: max(overview.faultyFiles-filesListed, 0),
		Kinds:      p.bars(overview.ByKind()), ByFile: p.bars(overview.byFile()), Failures: failures.groups,
	})
}
