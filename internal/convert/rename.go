package convert

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/text/charset"
)

// readRenamings reads a table of from and to. A row with no to changes nothing. Where a new name
// is itself renamed, the last one holds, so that a second run has nothing left to do.
func readRenamings(path string) (map[string]string, error) {
	saved, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	content, err := charset.Text(saved)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	header, found := table.Sniff(content, func(h *table.Header) bool { return h.Has("from", "to") })
	if !found {
		return nil, fmt.Errorf("%s is not a CSV table with the columns from and to", path)
	}
	renamed := map[string]string{}
	rows := table.NewReader(bytes.NewReader(content), header)
	for rows.Next() {
		row := rows.Row()
		from, to := text.FromCell(row.String(header.Index("from"))), text.FromCell(row.String(header.Index("to")))
		switch earlier := renamed[nameKey(from)]; {
		case row.Fault != nil:
			return nil, fmt.Errorf("%s:%d: %w; a name with a comma needs quotes", path, row.Line, row.Fault)
		case to == "" || to == from || from == "":
		case earlier != "" && earlier != to:
			return nil, fmt.Errorf("%s:%d: %q is renamed both to %q and to %q", path, row.Line, from, earlier, to)
		default:
			renamed[nameKey(from)] = to
		}
	}
	return renamed, cmp.Or(rows.Err(), followRenamings(renamed))
}

// nameKey is the same for names that look the same, however their accents and spaces are encoded.
func nameKey(name string) string { return strings.Join(strings.Fields(norm.NFC.String(name)), " ") }

func followRenamings(renamed map[string]string) error {
	for from, to := range renamed {
		for steps := 0; cmp.Or(renamed[nameKey(to)], to) != to; steps++ {
			if steps > len(renamed) {
				return fmt.Errorf("%q is renamed in a circle", from)
			}
			to = renamed[nameKey(to)]
		}
		renamed[from] = to
	}
	return nil
}
