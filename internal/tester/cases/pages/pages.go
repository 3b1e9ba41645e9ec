// Package pages writes the catalogue as static pages, which need no script and load nothing from elsewhere.
package pages

import (
	"bytes"
	"embed"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/present"
)

//go:embed pages.html style.css
var files embed.FS

// Write puts an index, a page for each case, and the JSON document into a folder, which it makes if need be.
func Write(folder string, export cases.Export) error {
	templates, err := template.New("").Funcs(template.FuncMap{"highlight": highlight, "bytes": func(b []byte) string { return string(b) }}).ParseFS(files, "pages.html")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(folder, "cases"), 0o777); err != nil {
		return err
	}
	save := func(name string, write func(*bytes.Buffer) error) error {
		var content bytes.Buffer
		if err := write(&content); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(folder, name), content.Bytes(), 0o666)
	}
	for _, o := range export.Cases {
		if err := save("cases/"+o.ID+".html", func(out *bytes.Buffer) error { return templates.ExecuteTemplate(out, "case", pageOf(o, export)) }); err != nil {
			return err
		}
	}
	for name, write := range map[string]func(*bytes.Buffer) error{
		"index.html":     func(out *bytes.Buffer) error { return templates.ExecuteTemplate(out, "index", indexOf(export)) },
		"catalogue.json": func(out *bytes.Buffer) error { return export.WriteJSON(out) },
		"style.css": func(out *bytes.Buffer) error {
			style, err := files.ReadFile("style.css")
			out.Write(style)
			return err
		},
	} {
		if err := save(name, write); err != nil {
			return err
		}
	}
	return nil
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
			i, page.Domains = len(page.Domains), append(page.Domains, domain{Name: o.Domain})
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
	Rows   []row
	Figure *figure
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
	// Score stands in for the cells of a game with no board.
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
			s.Rows = append(s.Rows, row{o.Fixtures[i], result.Outcome, want, got})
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
			cells = append(cells, cell{name, strings.TrimSpace(draw.Figurines.Replace(string(mark))), slices.Contains(picture.Marked, name)})
		}
		f.Cells = append(f.Cells, cells)
	}
	return f
}
