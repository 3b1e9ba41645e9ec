// Package pages writes the catalogue as static pages, which need no script and load nothing from elsewhere.
package pages

import (
	"bytes"
	_ "embed"
	"html/template"
	"slices"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/bundle"
	"github.com/referee/referee/internal/tester/cases/present"
	"github.com/referee/referee/internal/write/disk"
)

//go:embed pages.html
var layout string

//go:embed style.css
var style []byte

// Write puts the site into a folder, which it makes if need be. The site is an index, the JSON
// document, and for each case a page and its programs. It replaces only the unchanged files of an earlier site.
func Write(path string, export cases.Export) error {
	site, err := render(export)
	if err != nil {
		return err
	}
	folder, err := disk.OpenFolder(path, disk.Run{Inputs: "cases"})
	if err != nil {
		return err
	}
	defer folder.Discard()
	for _, page := range site {
		file, err := folder.Create(page.Name)
		if err != nil {
			return err
		}
		if _, err := file.Write(page.Data); err != nil {
			return err
		}
	}
	return folder.Commit()
}

func render(export cases.Export) (site []bundle.File, err error) {
	templates, err := template.New("").Funcs(template.FuncMap{
		"highlight": highlight,
		"diffClass": diffClass,
		"bytes":     func(b []byte) string { return string(b) },
	}).Parse(layout)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	if err := templates.ExecuteTemplate(&page, "index", indexOf(export)); err != nil {
		return nil, err
	}
	site = []bundle.File{
		{Name: "index.html", Data: page.Bytes()},
		{Name: "catalogue.json", Data: cases.Indented(export)},
		{Name: "style.css", Data: style},
	}
	for _, o := range export.Cases {
		var page bytes.Buffer
		if err := templates.ExecuteTemplate(&page, "case", pageOf(o, export)); err != nil {
			return nil, err
		}
		for _, file := range append(bundle.Programs(o), bundle.File{Name: o.ID + ".html", Data: page.Bytes()}) {
			site = append(site, bundle.File{Name: "cases/" + file.Name, Data: file.Data})
		}
	}
	return site, nil
}

// diffClass returns the class that colours a line of a diff.
func diffClass(line string) string {
	return map[string]string{"+": "added", "-": "removed", "@": "comment"}[line[:min(1, len(line))]]
}

type index struct {
	cases.Export
	Domains []domain
}

type domain struct {
	Name  games.Family
	Cases []cases.Observation
}

func indexOf(export cases.Export) index {
	page := index{Export: export}
	for _, o := range export.Cases {
		i := slices.IndexFunc(page.Domains, func(d domain) bool { return d.Name == o.Domain })
		if i < 0 {
			i = len(page.Domains)
			page.Domains = append(page.Domains, domain{Name: o.Domain})
		}
		page.Domains[i].Cases = append(page.Domains[i].Cases, o)
	}
	return page
}

type casePage struct {
	cases.Observation
	Sections []section
	// Related are the other cases of the group.
	Related []cases.Entry
}

type section struct {
	cases.Run
	// Rows has the results of variant 1, and More those of the others.
	Rows, More []row
	Figure     *figure
}

type row struct {
	cases.Fixture
	Outcome   cases.Outcome
	Want, Got string
}

type figure struct {
	Caption string
	Chess   bool
	Cells   [][]cell
	// Score is shown when the game has no board.
	Score string
}

type cell struct {
	Name, Glyph string
	Marked      bool
}

func pageOf(o cases.Observation, export cases.Export) casePage {
	page := casePage{Observation: o}
	for _, run := range o.Runs {
		s := section{Run: run}
		for i, result := range run.Results {
			want, got := result.Brief(o.Fixtures[i])
			if r := (row{o.Fixtures[i], result.Outcome, want, got}); r.Variant == 1 {
				s.Rows = append(s.Rows, r)
			} else {
				s.More = append(s.More, r)
			}
		}
		if fixture, picture, ok := o.FirstFailure(run); ok {
			s.Figure = figureOf(fixture.Name, picture, o.Domain == games.Chess)
		}
		page.Sections = append(page.Sections, s)
	}
	for _, other := range export.Cases {
		if other.Group == o.Group && other.ID != o.ID {
			page.Related = append(page.Related, other.Entry)
		}
	}
	return page
}

func figureOf(name string, picture present.Picture, isChess bool) *figure {
	f := &figure{Caption: strings.TrimSuffix(name+"; "+picture.Caption, "; "), Chess: isChess}
	if picture.Rows == nil {
		f.Score = picture.Draw(draw.Style{})
	}
	for i, marks := range picture.Rows {
		var cells []cell
		for col, mark := range marks {
			name := grid.Cell{Col: col, Row: len(picture.Rows) - 1 - i}.String()
			glyph := strings.TrimSpace(draw.Figurines.Replace(string(mark)))
			cells = append(cells, cell{name, glyph, slices.Contains(picture.Marked, name)})
		}
		f.Cells = append(f.Cells, cells)
	}
	return f
}
