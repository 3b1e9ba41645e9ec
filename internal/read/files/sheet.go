package files

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"

	"github.com/referee/referee/internal/read/unpack"
	"github.com/referee/referee/internal/read/xlsx"
)

// listSheets gives each sheet that has rows as a table. If there is only one, it has the workbook's own name.
func listSheets(workbook Source, index *zip.Reader) (lister, error) {
	sheets, err := xlsx.Sheets(index)
	return func(visit func(Source) bool) error {
		for _, sheet := range sheets {
			source := Stream(workbook.Name, sheet.Open())
			source.InFolder, source.IsSheet = workbook.InFolder, true
			if len(sheets) > 1 {
				source.Name, source.InFolder = workbook.Name+"/"+sheet.Name, true
			}
			if !visit(source) {
				break
			}
		}
		return nil
	}, err
}

// Sheets returns each sheet of an .xlsx file that has rows, as CSV. Together they may have limit bytes.
func Sheets(workbook []byte, limit int64) (tables [][]byte, err error) {
	index, err := zip.NewReader(bytes.NewReader(workbook), int64(len(workbook)))
	if err != nil {
		return nil, unpack.Explain("xlsx", err)
	}
	if unpackedSize(index.File) > freeExpansion {
		return nil, errExpansion
	}
	sheets, err := xlsx.Sheets(index)
	left := limit
	for _, sheet := range sheets {
		table, err := io.ReadAll(io.LimitReader(sheet.Open(), left+1))
		left -= int64(len(table))
		switch {
		case err != nil:
			return nil, err
		case left < 0:
			return nil, fmt.Errorf("its sheets are over the limit of %d KiB", limit>>10)
		case bytes.Contains(table, []byte(xlsx.Uncalculated)):
			return nil, fmt.Errorf(
				"the sheet %q has a formula with no value: save it again in a spreadsheet", sheet.Name)
		}
		tables = append(tables, table)
	}
	return tables, err
}
