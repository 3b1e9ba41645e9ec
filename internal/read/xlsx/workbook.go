// Package xlsx reads the values in a workbook's cells, and gives each sheet as CSV.
//
// Only the shared texts and the kinds of number formats are held in memory. Sheets are read as streams.
package xlsx

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/text"
)

// The limits on what is held in memory. Excel itself allows 65,490 cell styles.
const (
	maxHeldPart = 64 << 20
	maxItems    = 1 << 17
)

const mainPart = "xl/workbook.xml"

// IsWorkbook reports whether a zip archive is an .xlsx file.
func IsWorkbook(index *zip.Reader) bool {
	return slices.ContainsFunc(index.File, func(f *zip.File) bool { return f.Name == mainPart })
}

// A workbook has what all sheets share.
type workbook struct {
	// parts are the members of the archive, by their names in lower case.
	parts map[string]*zip.File
	// The shared texts stand end to end in texts. The one with number i runs from textEnds[i] to textEnds[i+1].
	texts    []byte
	textEnds []int32
	// styles has the number format of each cell style.
	styles   []numberFormat
	from1904 bool
}

// Sheets returns the sheets of a workbook that are not empty.
func Sheets(index *zip.Reader) ([]Sheet, error) {
	book := &workbook{parts: map[string]*zip.File{}, textEnds: []int32{0}}
	for _, part := range index.File {
		book.parts[strings.ToLower(part.Name)] = part
	}
	sheets, err := book.readSheets()
	if err != nil {
		return nil, fmt.Errorf("the workbook cannot be read: %w", err)
	}
	return slices.DeleteFunc(sheets, Sheet.isEmpty), nil
}

func (b *workbook) readSheets() (sheets []Sheet, err error) {
	targets, err := b.readRelations()
	if err != nil {
		return nil, err
	}
	err = b.walk(mainPart, func(_ *part, element xml.StartElement) error {
		switch element.Name.Local {
		case "workbookPr":
			b.from1904, _ = strconv.ParseBool(attribute(element, "date1904"))
		case "sheet":
			name, target := attribute(element, "name"), targets[attribute(element, "id")]
			if b.parts[target] == nil {
				return fmt.Errorf("the sheet %q is missing", text.Shorten(name, 40))
			}
			sheets = append(sheets, Sheet{Name: name, book: b, file: b.parts[target]})
			delete(b.parts, target) // so that no part is read twice
		}
		return nil
	})
	return sheets, err
}

// readRelations returns the name of each part by its id, and reads the shared texts and the styles.
func (b *workbook) readRelations() (targets map[string]string, err error) {
	targets = map[string]string{}
	var texts, styles string
	err = b.walk("xl/_rels/workbook.xml.rels", func(_ *part, element xml.StartElement) error {
		target := strings.ToLower(attribute(element, "Target"))
		if !path.IsAbs(target) {
			target = path.Join("/xl", target)
		}
		targets[attribute(element, "Id")] = target[1:]
		switch path.Base(attribute(element, "Type")) {
		case "sharedStrings":
			texts = target[1:]
		case "styles":
			styles = target[1:]
		}
		return limit(len(targets), "parts")
	})
	// Some programs list shared texts that they do not write. A cell that needs one then fails.
	if err == nil && b.parts[texts] != nil {
		err = b.readTexts(texts)
	}
	if err == nil && styles != "" {
		err = b.readStyles(styles)
	}
	return targets, err
}

func (b *workbook) readTexts(name string) error {
	return b.walk(name, func(p *part, element xml.StartElement) error {
		if element.Name.Local != "si" {
			return nil
		}
		value, _, err := p.value()
		b.texts = append(b.texts, value...)
		b.textEnds = append(b.textEnds, int32(len(b.texts)))
		return err
	})
}

func (b *workbook) readStyles(name string) error {
	custom, section := map[string]numberFormat{}, ""
	return b.walk(name, func(p *part, element xml.StartElement) error {
		switch id, kind := attribute(element, "numFmtId"), element.Name.Local; {
		case p.depth == 2:
			section = kind
		case section == "numFmts" && kind == "numFmt":
			custom[id] = parseNumberFormat(attribute(element, "formatCode"))
		case section == "cellXfs" && kind == "xf":
			b.styles = append(b.styles, cmp.Or(custom[id], builtInFormat(id)))
		}
		return limit(len(custom)+len(b.styles), "styles")
	})
}

func limit(count int, what string) error {
	if count > maxItems {
		return fmt.Errorf("it has more than the limit of %s %s: save it as CSV", text.Grouped(maxItems), what)
	}
	return nil
}

// walk visits each element of a part that is held in memory.
func (b *workbook) walk(name string, visit func(*part, xml.StartElement) error) error {
	file := b.parts[name]
	switch {
	case file == nil:
		return fmt.Errorf("its part %s is missing", name)
	case file.UncompressedSize64 > maxHeldPart:
		return fmt.Errorf("its part %s expands past the limit of %d MiB: save it as CSV", name, maxHeldPart>>20)
	}
	p, err := openPart(file)
	for err == nil {
		var element xml.StartElement
		if element, err = p.nextElement(); err == nil {
			err = visit(p, element)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return fmt.Errorf("in %s, %w", name, err)
}
