package read

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/text/charset"
	"github.com/referee/referee/ruling"
)

// Rows serves the tables with a record on each row. It calls judgeRow, on the
// workers, for each row that is sound; a bad one is refused under its id and game.
func (in *Input) Rows(header *table.Header, judgeRow func(*table.Row) judge.Judged) error {
	if err := CheckHeader(header); err != nil {
		return err
	}
	id, game := header.Index("pbp_id", "id"), header.Index("game")
	reader := table.NewReader(in.Text(), header)
	for reader.Next() {
		row := reader.Row().Clone()
		err := in.Add(len(row.Text()), func(deliver Deliver) {
			var verdict judge.Judged
			if row.Fault == nil {
				verdict = judgeRow(row)
			} else {
				verdict = RefusedRow(row, GameOfRow(row, game, in.Options), row.Fault)
			}
			verdict.ID = cmp.Or(verdict.ID, IDOfRow(row, id))
			result := NewResult(&verdict, text.Passage{Text: row.Text(), Line: row.Line, Column: 1})
			result.Header = header.Text()
			deliver(result)
		})
		if err != nil {
			return err
		}
	}
	return reader.Err()
}

// CheckHeader refuses a table whose header has a byte that could not be decoded.
func CheckHeader(header *table.Header) error {
	return charset.Check(text.Passage{Text: header.Text(), Line: header.Line, Column: 1})
}

// RefusedRow returns the verdict on a row that has a fault with a place.
func RefusedRow(row *table.Row, game string, fault *ruling.Fault) judge.Judged {
	verdict := ruling.NewVerdict(game)
	verdict.Line = row.Line
	verdict.Add(*fault)
	return judge.Judged{Verdict: verdict}
}

// IDOfRow undoes what a spreadsheet makes of a numeric id, such as "7.0".
func IDOfRow(row *table.Row, column int) string {
	return text.FromCell(string(record.Whole(row.Cell(column))))
}

// GameOfRow returns the game that a row names in a column, or else the default.
// It is empty if that is no game.
func GameOfRow(row *table.Row, column int, options *Options) string {
	kind, _ := games.Named(cmp.Or(row.String(column), options.Defaults.Game))
	return kind.Name
}

// Describe lists the names in a header, for a message.
func Describe(header *table.Header) string {
	return fmt.Sprintf("the header on line %d has %s", header.Line, text.Shorten(strings.Join(header.Names, ", "), 400))
}
