package write

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
)

// RecordTable writes records as CSV that is read back whole, with a column for each of their tags.
func RecordTable(out io.Writer, records []record.Record) error {
	header := []string{"id", "game", "rules", "from", "play", "player1", "player2", "outcome"}
	fields := len(header)
	for _, record := range records {
		for _, tag := range record.Tags {
			if name := strings.ToLower(tag.Name); !slices.Contains(header, name) {
				header = append(header, name)
			}
		}
	}
	rows := [][]string{header}
	for _, r := range records {
		row := []string{r.ID, r.Game, r.Rules, r.From, r.Play, text.Cell(r.Players[0]), text.Cell(r.Players[1]), r.Declared.String()}
		for _, name := range header[fields:] {
			row = append(row, text.Cell(r.Tags.Get(name)))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(out).WriteAll(rows)
}
