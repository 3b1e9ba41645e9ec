package read

import (
	"cmp"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// judgeEachRow serves the tables with a record on each row. It calls judgeRow, on the
// workers, for each row that is sound; a bad one is refused under its id and game.
func judgeEachRow(in *input, header *table.Header, judgeRow func(*table.Row) judge.Judged) error {
	id, game := header.Index("pbp_id", "id"), header.Index("game")
	reader := table.NewReader(in.text(), header)
	tasks := taskFiller{in: in}
	for reader.Next() {
		row := reader.Row().Clone()
		err := tasks.add(len(row.Text()), func(deliver Deliver) {
			var verdict judge.Judged
			if row.Fault == nil {
				verdict = judgeRow(row)
			} else {
				verdict = refusedRow(row, gameOfRow(row, game, in.options), row.Fault)
			}
			verdict.ID = cmp.Or(verdict.ID, idOfRow(row, id))
			result := newResult(&verdict, text.Passage{Text: row.Text(), Line: row.Line, Column: 1})
			result.Header = header.Text()
			deliver(result)
		})
		if err != nil {
			return err
		}
	}
	return cmp.Or(tasks.flush(), reader.Err())
}

// rowOverhead stands for a row's verdict, so that tiny rows do not make a huge task.
const rowOverhead = 64

// refusedRow returns the verdict on a row that has a fault with a place.
func refusedRow(row *table.Row, game string, fault *ruling.Fault) judge.Judged {
	verdict := ruling.NewVerdict(game)
	verdict.Line = row.Line
	verdict.Add(*fault)
	return judge.Judged{Verdict: verdict}
}

// idOfRow undoes what a spreadsheet makes of a numeric id, such as "7.0".
func idOfRow(row *table.Row, column int) string { return string(record.Whole(row.Cell(column))) }

// gameOfRow returns the game that a row names in a column, or else the default.
// It is empty if that is no game.
func gameOfRow(row *table.Row, column int, options *Options) string {
	kind, _ := games.Named(cmp.Or(row.String(column), options.Defaults.Game))
	return kind.Name
}
