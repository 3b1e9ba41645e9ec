package cli

import (
	"encoding/csv"
	"io"

	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/tester/contract"
)

// writeListing writes the same things as JSON lines, as rows of CSV, or as text.
func writeListing[Line any](out io.Writer, format report.Format, lines []Line, rows [][]string, asText func() string) (err error) {
	switch format {
	case report.JSONLines:
		var all []byte
		for _, line := range lines {
			all = append(append(all, contract.JSON(line)...), '\n')
		}
		_, err = out.Write(all)
	case report.CSV:
		err = csv.NewWriter(out).WriteAll(rows)
	default:
		_, err = io.WriteString(out, asText())
	}
	return cannotWrite(err)
}
