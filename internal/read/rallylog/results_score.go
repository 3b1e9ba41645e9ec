package rallylog

import (
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/scoreline"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// maxResult is the most bytes in a result.
const maxResult = 200

// scoreColumns say where a table of results has its scores.
type scoreColumns struct {
	// whole is the column of the whole score, or -1.
	whole int
	// sets are then W1, L1, W2, L2 and so on, and comment is the column of words such as "Retired".
	sets    []int
	comment int
}

func hasColumnPerSet(header *table.Header) bool {
	return header.Has("Winner", "Loser", "W1", "L1") && !header.Has("score")
}

func findScore(header *table.Header, column string) scoreColumns {
	columns := scoreColumns{whole: header.Index(column), comment: header.Index("Comment")}
	for set := 1; columns.whole < 0 && header.Has("W"+strconv.Itoa(set)); set++ {
		columns.sets = append(columns.sets, indexes(header, "W"+strconv.Itoa(set), "L"+strconv.Itoa(set))...)
	}
	return columns
}

// A writtenScore is a row's score as one text, with the cells that it was made from.
type writtenScore struct {
	text string
	scoreline.Line
	cells []scoreCell
}

// A scoreCell is a column whose cell starts at an offset in that text.
type scoreCell struct{ offset, column int }

func (c *scoreColumns) read(row *table.Row) (score writtenScore) {
	if c.whole >= 0 {
		score.text, score.cells = row.String(c.whole), []scoreCell{{0, c.whole}}
	} else {
		score = c.joinSets(row)
	}
	score.Line = scoreline.Read(score.text)
	return score
}

func (c *scoreColumns) joinSets(row *table.Row) (score writtenScore) {
	games := func(column int) string { return string(record.Whole(row.Cell(column))) }
	isPlayed := func(column int) bool { return !readCount(row.Cell(column)).is(0) }
	for i := 0; i < len(c.sets); i += 2 {
		score.cells = append(score.cells, scoreCell{len(score.text), c.sets[i]})
		if !slices.ContainsFunc(c.sets[i:], isPlayed) {
			break
		}
		score.text += games(c.sets[i]) + "-" + games(c.sets[i+1]) + " "
	}
	comment := scoreline.Read(row.String(c.comment))
	if len(comment.Parts) == 0 && comment.Ending != scoreline.NoEnding {
		score.cells = append(score.cells, scoreCell{len(score.text), c.comment})
		score.text += row.String(c.comment)
	}
	score.text = strings.TrimSpace(score.text)
	return score
}

// refusal says why there is no score to rule on, or is nil.
func (s *writtenScore) refusal(header *table.Header) *ruling.Fault {
	isEmpty := len(s.Parts) == 0 && s.Ending == scoreline.NoEnding
	switch {
	case len(s.text) > maxResult:
		return ruling.Errorf(ruling.LimitExceeded, "a result may have %d characters", maxResult)
	case isEmpty || isMissing([]byte(s.text)) || strings.EqualFold(s.text, "UNK"):
		return ruling.Errorf(ruling.BadRecord, "the row has no score in %s", header.Names[s.cells[0].column])
	}
	return nil
}

// place moves a fault from its column in the score to its place in the file.
func (s *writtenScore) place(fault *ruling.Fault, row *table.Row) {
	offset := len(string([]rune(s.text)[:max(fault.Column-1, 0)]))
	fault.Text = s.text
	if fault.Column > 0 {
		fault.Text, _, _ = strings.Cut(s.text[offset:], " ")
	}
	fault.Text = text.Shorten(fault.Text, 60)
	for _, cell := range s.cells {
		if cell.offset <= offset {
			fault.Line, fault.Column = row.PlaceIn(cell.column, offset-cell.offset)
		}
	}
}
