package present

import (
	"fmt"
	"strings"

	"github.com/referee/referee/internal/text"
)

// columns is the width to which prose is wrapped.
const columns = 96

// Field wraps a paragraph, and writes its label in a margin of this width.
func Field(label string, margin int, paragraph string) string {
	var lines []string
	line := ""
	for word := range strings.FieldsSeq(paragraph) {
		if line != "" && margin+text.Width(line)+1+text.Width(word) > columns {
			lines = append(lines, line)
			line = ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	return fmt.Sprintf("%-*s%s\n", margin, label, strings.Join(append(lines, line), "\n"+strings.Repeat(" ", margin)))
}

// Table lines up the cells of rows in columns. Only the last cell of a row may be painted.
func Table(rows [][]string) string {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			widths[i] = max(widths[i], text.Width(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			table.WriteString(cell + strings.Repeat(" ", widths[i]-text.Width(cell)+2))
		}
		table.WriteString(row[len(row)-1] + "\n")
	}
	return table.String()
}
