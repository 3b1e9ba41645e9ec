package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// csvHeader has the leading fault in columns of its own, and all of them in "faults".
var csvHeader = []string{
	"source", "record", "line", "id", "game", "valid", "events", "state", "status", "winner", "reason", "declared",
	"code", "severity", "fault_line", "fault_column", "event", "text", "message", "faults",
	"detail", "suggestions", "title",
}

// A csvTable writes its header before its first row.
type csvTable struct {
	buffer bytes.Buffer
	writer *csv.Writer
}

func (t *csvTable) appendRow(dst []byte, r *read.Result) (_ []byte, err error) {
	var rows [][]string
	if t.writer == nil {
		t.writer, rows = csv.NewWriter(&t.buffer), append(rows, csvHeader)
	}
	var detail []byte
	if r.Detail != nil {
		detail, err = text.AppendJSON(nil, r.Detail)
		if err != nil {
			return dst, err
		}
	}
	var leading ruling.Fault
	all := make([]string, len(r.Faults))
	for i, fault := range r.Faults {
		if i == 0 || fault.Severity == ruling.Error && leading.Severity != ruling.Error {
			leading = fault
		}
		all[i] = fmt.Sprintf("%d:%d: %s: %s [%s]", fault.Line, fault.Column, fault.Severity, fault.Message, fault.Code)
	}
	row := []string{
		r.Source, strconv.Itoa(r.Record), strconv.Itoa(r.Line), r.ID, r.Game,
		strconv.FormatBool(r.Valid), strconv.Itoa(r.Events), r.State,
		string(r.Outcome.Status), string(r.Outcome.Winner), string(r.Outcome.Reason), r.Declared.String(),
		string(leading.Code), string(leading.Severity),
		blankIfZero(leading.Line), blankIfZero(leading.Column), blankIfZero(leading.Event),
		leading.Text, leading.Message, strings.Join(all, " | "), string(detail),
		strings.Join(suggestionsOf(&leading), " | "), r.Title,
	}
	for i, cell := range row {
		// A lone hyphen, which names standard input, is no formula.
		if cell != "-" {
			row[i] = text.Cell(cell)
		}
	}
	t.buffer.Reset()
	err = t.writer.WriteAll(append(rows, row))
	return append(dst, t.buffer.Bytes()...), err
}

func blankIfZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func suggestionsOf(fault *ruling.Fault) (messages []string) {
	for _, edit := range fault.Suggestions {
		messages = append(messages, edit.Message)
	}
	return messages
}
