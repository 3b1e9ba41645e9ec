package xlsx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/read/unpack"
)

// Uncalculated stands in the CSV before a formula whose value was not saved with it.
const Uncalculated = "#UNCALCULATED!"

// The size of a sheet, and the most bytes in one of its rows.
const (
	maxRows    = 1 << 20
	maxColumns = 1 << 14
	maxRow     = 16 << 20
)

// A Sheet is one table of a workbook.
type Sheet struct {
	Name string
	book *workbook
	file *zip.File
}

// Open reads the sheet as CSV in UTF-8, in which each row is on the line with its number.
// An error in reading says where the sheet is damaged.
func (s Sheet) Open() io.Reader {
	r := &sheetReader{Sheet: s}
	r.csv = csv.NewWriter(&r.unread)
	r.part, r.err = openPart(s.file)
	return r
}

// isEmpty does not hold for a damaged sheet, so that the damage is reported.
func (s Sheet) isEmpty() bool {
	_, err := s.Open().Read(make([]byte, 1))
	return errors.Is(err, io.EOF)
}

type sheetReader struct {
	Sheet
	part *part
	// row is the number of the last row that was read whole, and lines that of the last one that has been written.
	row, lines int
	// width is that of the widest row so far. A workbook leaves out empty cells.
	width  int
	csv    *csv.Writer
	unread bytes.Buffer
	err    error
}

func (r *sheetReader) Read(p []byte) (int, error) {
	for r.unread.Len() == 0 && r.err == nil {
		var element xml.StartElement
		if element, r.err = r.part.nextElement(); r.err == nil && element.Name.Local == "row" {
			r.err = r.readRow(element)
		}
	}
	switch {
	case r.unread.Len() > 0:
		return r.unread.Read(p)
	case errors.Is(r.err, io.EOF):
		return 0, io.EOF
	default:
		return 0, unpack.Error(fmt.Sprintf("the sheet %q is damaged after row %d: %v", r.Name, r.row, r.err))
	}
}

func (r *sheetReader) readRow(row xml.StartElement) error {
	number := r.row + 1
	if written := attribute(row, "r"); written != "" {
		number, _ = strconv.Atoi(written)
	}
	if number <= r.row || number > maxRows {
		return errors.New("the next row's number is out of order")
	}
	cells, err := r.readCells()
	if err != nil {
		return err
	}
	r.row = number
	if len(cells) == 0 {
		return nil
	}
	r.unread.WriteString(strings.Repeat("\n", r.row-r.lines-1))
	r.lines, r.width = r.row, max(r.width, len(cells))
	return r.csv.WriteAll([][]string{append(cells, make([]string, r.width-len(cells))...)})
}

var oneLine = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ")

// readCells reads the rest of a row, and returns its cells up to the last that has a value.
func (r *sheetReader) readCells() (cells []string, err error) {
	column, size := 0, 0
	for outside := r.part.depth - 1; r.part.depth > outside; {
		token, err := r.part.next()
		if err != nil {
			return nil, err
		}
		cell, _ := token.(xml.StartElement)
		if cell.Name.Local != "c" {
			continue
		}
		column = cmp.Or(columnOf(attribute(cell, "r")), column+1)
		value, err := r.readCell(cell)
		size += len(value)
		switch {
		case err != nil:
			return nil, err
		case column <= len(cells) || column > maxColumns:
			return nil, errors.New("the next row's cells are out of order")
		case size > maxRow:
			return nil, errTooComplex
		case value == "":
			continue
		case !strings.Contains(value, ";"): // in PGN, a line end closes such a comment
			value = oneLine.Replace(value)
		}
		cells = append(cells, make([]string, column-len(cells))...)
		cells[column-1] = value
	}
	return cells, nil
}

// columnOf gives 2 for a cell such as B7, and 0 if it has no letters.
func columnOf(cell string) (column int) {
	for i := 0; i < len(cell) && column <= maxColumns && 'A' <= cell[i] && cell[i] <= 'Z'; i++ {
		column = 26*column + int(cell[i]-'A') + 1
	}
	return column
}

func (r *sheetReader) readCell(cell xml.StartElement) (string, error) {
	value, formula, err := r.part.value()
	switch kind := attribute(cell, "t"); {
	case err != nil:
		return "", err
	case value == "" && formula != "" && kind != "str":
		return Uncalculated + formula, nil
	case value == "":
		return "", nil
	case kind == "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(r.book.textEnds)-1 {
			return "", errors.New("a cell's text is missing")
		}
		return string(r.book.texts[r.book.textEnds[i]:r.book.textEnds[i+1]]), nil
	case kind == "b":
		return strings.ToUpper(strconv.FormatBool(value == "1" || value == "true")), nil
	case kind == "d":
		return strings.TrimSuffix(strings.Replace(value, "T", " ", 1), " 00:00:00"), nil
	case kind == "" || kind == "n":
		return r.writeNumber(value, attribute(cell, "s")), nil
	default:
		return value, nil
	}
}

func (r *sheetReader) writeNumber(written, style string) string {
	number, err := strconv.ParseFloat(written, 64)
	if err != nil {
		return written
	}
	var format numberFormat
	if i, _ := strconv.Atoi(style); 0 <= i && i < len(r.book.styles) {
		format = r.book.styles[i]
	}
	return format.write(number, r.book.from1904)
}
