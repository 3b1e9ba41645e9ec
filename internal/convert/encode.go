package convert

import (
	"cmp"
	"slices"

	"github.com/referee/referee/chess/pgn"
	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/convert/selection"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// needsTree reports whether more of a chess game is written than its tags and its main line.
func (c *Converter) needsTree() bool {
	return !c.AsWritten && (c.To == PGN || c.To == JSONLines || c.To.isTable() && c.Rows == EventRows)
}

// encode writes a valid record, or else gives it an error and writes nothing.
func (c *Converter) encode(dst []byte, j *judge.Judged, written []byte, match selection.Match) []byte {
	if c.needsTree() {
		j.ReadTree()
	}
	switch {
	case !j.Valid:
	case c.AsWritten && j.Mended != nil:
		return append(dst, j.Mended...)
	case c.AsWritten && (isMended(j) || len(written) == 0):
		j.Refuse(ruling.Unsupported, "this record cannot be written back in its own format: give --to in place of --as-written")
	case c.AsWritten:
		return append(dst, written...)
	case c.To.isTable() && c.Rows == EventRows:
		return columns.AppendEvents(dst, j)
	case c.To.isTable():
		return columns.AppendGame(dst, j)
	case c.To == JSONLines:
		return c.appendJSONLine(dst, j)
	case j.Kept != nil:
		j.Refuse(ruling.Unsupported, "only chess can be converted to %s, and this record is of %s: give --to jsonl, csv or parquet", c.To, j.Game)
	case c.To == UCI:
		return read.AppendUCILine(dst, j)
	case c.To == EPD:
		return read.AppendEPD(dst, j, c.Rows == EventRows)
	default:
		if c.StripComments || c.StripVariations {
			j.Tree.MainLine.Walk(c.strip)
		}
		if c.Mark != "" {
			c.mark(&j.Tree.MainLine, match.Plies)
		}
		return j.Tree.Append(dst)
	}
	return dst
}

func (c *Converter) strip(line *pgn.Line) {
	if c.StripComments {
		line.Comments, line.Postscript = nil, nil
	}
	for i := range line.Nodes {
		node := &line.Nodes[i]
		if c.StripComments {
			node.Comments = nil
		}
		if c.StripVariations {
			for _, variation := range node.Variations {
				if !c.StripComments {
					node.Comments = append(node.Comments, variation.Postscript...)
				}
			}
			node.Variations = nil
		}
	}
}

// mark puts a comment after so many moves.
func (c *Converter) mark(line *pgn.Line, plies []int) {
	for _, count := range plies {
		comments := &line.Comments
		if count > 0 {
			comments = &line.Nodes[count-1].Comments
		}
		if !slices.Contains(*comments, c.Mark) {
			*comments = append(*comments, c.Mark)
		}
	}
}

func (c *Converter) appendJSONLine(dst []byte, j *judge.Judged) []byte {
	if j.Kept != nil {
		record := games.Replay(*j.Kept, nil)
		record.ID, record.Declared = j.ID, j.Declared
		return read.AppendJSONLine(dst, &record)
	}
	dst = read.BeginJSONLine(dst, &record.Record{ID: j.ID, Game: j.Game, From: read.StartOf(j), Play: columns.PlayOf(j)})
	dst = append(dst, `,"uci":"`...)
	position := j.Start()
	for i := range j.Events {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = position.AppendUCI(dst, j.MoveAt(i)) // its spelling turns on the rules alone
	}
	dst = text.AppendJSONString(append(dst, `","result":`...), j.Tree.Result)
	dst = read.AppendJSONTags(append(dst, `,"tags":`...), j.Tags())
	if c.Clocks {
		for i, notes := range columns.Notes(j) {
			dst = appendList(dst, [...]string{"clocks", "evals", "mates"}[i], notes)
		}
	}
	return append(c.appendFENs(dst, j), "}\n"...)
}

// appendFENs adds the position after each ply of a chess game, if that is asked for.
func (c *Converter) appendFENs(fields []byte, j *judge.Judged) []byte {
	if !c.FENs {
		return fields
	}
	fields = append(fields, `,"fens":[`...)
	position := j.Start()
	for i := range j.Events {
		if i > 0 {
			fields = append(fields, ',')
		}
		position.Apply(j.MoveAt(i))
		fields = append(position.AppendFEN(append(fields, '"')), '"')
	}
	return append(fields, ']')
}

// appendList adds a field with numbers, of which some may be unknown.
func appendList(fields []byte, name string, numbers []string) []byte {
	fields = append(fields, `,"`+name+`":[`...)
	for i, number := range numbers {
		if i > 0 {
			fields = append(fields, ',')
		}
		fields = append(fields, cmp.Or(number, "null")...)
	}
	return append(fields, ']')
}
