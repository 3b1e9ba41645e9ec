package files

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/referee/referee/internal/read/unpack"
	"github.com/xuri/excelize/v2"
)

// The library holds all of a workbook in memory, and makes much larger trees of its shared texts and styles.
const (
	maxWorkbook = 256 << 20
	maxShared   = 32 << 20
)

// listSheets gives each sheet that has rows as a table. If there is only one, it has the workbook's own name.
func listSheets(workbook Source, data io.Reader, index *zip.Reader) (lister, error) {
	shared := slices.DeleteFunc(slices.Clone(index.File), func(f *zip.File) bool {
		return strings.HasPrefix(f.Name, "xl/worksheets/sheet") || strings.HasPrefix(f.Name, "xl/media/") || f.Name == "xl/calcChain.xml"
	})
	if unpackedSize(index.File) > maxWorkbook || unpackedSize(shared) > maxShared {
		return nil, fmt.Errorf("the workbook expands past the limit of %d MiB, or its texts and styles past %d MiB: save it as CSV", maxWorkbook>>20, maxShared>>20)
	}
	// With both limits the same, the library puts nothing on disk.
	book, err := excelize.OpenReader(data, excelize.Options{UnzipSizeLimit: maxWorkbook, UnzipXMLSizeLimit: maxWorkbook, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return nil, unpack.Explain("xlsx", err)
	}
	sheets := slices.DeleteFunc(book.GetSheetList(), func(sheet string) bool {
		rows, err := book.Rows(sheet)
		return err == nil && !rows.Next()
	})
	return func(visit func(Source) bool) error {
		for _, sheet := range sheets {
			source := Source{File: workbook.File, Open: func() (io.ReadCloser, error) {
				rows, err := book.Rows(sheet)
				return io.NopCloser(unpack.Explained(&sheetReader{rows: rows}, "xlsx")), err
			}}
			source.IsSheet = true
			if len(sheets) > 1 {
				source.Name, source.InFolder = workbook.Name+"/"+sheet, true
			}
			if !visit(source) {
				break
			}
		}
		return book.Close()
	}, nil
}

// Sheets returns each sheet of an .xlsx file that has rows, as CSV of at most limit bytes.
func Sheets(workbook []byte, limit int64) (tables [][]byte, err error) {
	index, err := zip.NewReader(bytes.NewReader(workbook), int64(len(workbook)))
	if err != nil {
		return nil, unpack.Explain("xlsx", err)
	}
	list, err := listSheets(Source{}, bytes.NewReader(workbook), index)
	if err != nil {
		return nil, err
	}
	closing := list(func(sheet Source) bool {
		var table []byte
		table, err = readAtMost(sheet, limit)
		tables = append(tables, table)
		return err == nil
	})
	return tables, cmp.Or(err, closing)
}

func readAtMost(sheet Source, limit int64) ([]byte, error) {
	rows, err := sheet.Open()
	if err != nil {
		return nil, err
	}
	table, err := io.ReadAll(io.LimitReader(rows, limit+1))
	if int64(len(table)) > limit {
		return nil, fmt.Errorf("a sheet is over the limit of %d KiB", limit>>10)
	}
	return table, err
}

// A sheetReader reads a sheet as the CSV that saving it would give, with a line for each row.
type sheetReader struct {
	rows *excelize.Rows
	// width is that of the widest row so far. The library leaves out empty cells at the end of a row.
	width  int
	unread bytes.Buffer
}

var oneLine = strings.NewReplacer("\r\n", " ", "\n", " ")

func (r *sheetReader) Read(p []byte) (int, error) {
	if r.unread.Len() > 0 {
		return r.unread.Read(p)
	}
	if !r.rows.Next() {
		return 0, cmp.Or(r.rows.Error(), io.EOF)
	}
	cells, err := r.rows.Columns()
	if err != nil {
		return 0, err
	}
	for i, cell := range cells {
		if !strings.Contains(cell, ";") { // in PGN, a line end closes such a comment
			cells[i] = oneLine.Replace(cell)
		}
	}
	r.width = max(r.width, len(cells))
	if err := csv.NewWriter(&r.unread).WriteAll([][]string{append(cells, make([]string, r.width-len(cells))...)}); err != nil {
		return 0, err
	}
	return r.unread.Read(p)
}
