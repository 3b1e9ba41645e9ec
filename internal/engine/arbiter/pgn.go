package arbiter

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/text"
)

// writePGN writes a game in the layout that tools for engine games match by pattern. Unlike
// in the export format, a comment has no space inside its braces, and stays on its move's line.
func (g *engineGame) writePGN(r *Result) []byte {
	position := g.line.PositionAt(0)
	w := scan.NewMovetextWriter(g.appendTags(make([]byte, 0, 1024+48*len(g.turns)), r, position))
	closing := r.Comment
	if g.ending != nil && g.ending.Move != "" {
		closing += ": " + commentText(g.ending.Move)
	}
	firstPly := 2*position.MoveNumber() + int(position.Turn())
	for i := range g.turns {
		start, move := w.Begin(), g.line.MoveAt(i)
		w.Text = scan.AppendNumber(w.Text, firstPly+i, i == 0)
		w.Text = g.Output.Notation.append(w.Text, position, move)
		position.Apply(move)
		if !g.Output.Minimal {
			w.Text = g.Output.appendComment(append(w.Text, " {"...), &g.turns[i])
			if i == len(g.turns)-1 {
				w.Text = append(w.Text, ", "+closing...)
			}
			w.Text = append(w.Text, '}')
		}
		w.End(start)
	}
	if len(g.turns) == 0 && !g.Output.Minimal {
		w.Word("{" + closing + "}")
	}
	return w.Close(r.Score)
}

// appendTags writes the seven tags that come first, and then the match's id before any other.
func (g *engineGame) appendTags(dst []byte, r *Result, start anychess.Position) []byte {
	leading := []string{"Event", "Site", "Date", "Round"}
	for _, name := range leading {
		dst = scan.AppendTag(dst, name, cmp.Or(r.Record.Tags.Get(name), "?"))
	}
	dst = scan.AppendTag(dst, "White", r.Record.Players[0])
	dst = scan.AppendTag(dst, "Black", r.Record.Players[1])
	dst = scan.AppendTag(dst, "Result", r.Score)
	for _, tag := range r.Record.Tags {
		if !slices.Contains(leading, tag.Name) {
			dst = scan.AppendTag(dst, tag.Name, tag.Value)
		}
	}
	if g.start.From != "" {
		dst = scan.AppendTag(dst, "SetUp", "1")
		dst = scan.AppendTag(dst, "FEN", g.start.From)
	}
	if title := start.Rules().Title(); title != "" {
		dst = scan.AppendTag(dst, "Variant", title)
	}
	return dst
}

// headerStarts lists how each of the first lines that appendTags writes can start, up to the one with the match's id.
func (m *Match) headerStarts() [][]string {
	whole := func(name, value string) []string { return []string{string(scan.AppendTag(nil, name, value))} }
	var white, black []string
	for _, p := range m.Players {
		white = append(white, whole("White", p.Name)...)
		black = append(black, whole("Black", p.Name)...)
	}
	return [][]string{
		whole("Event", cmp.Or(m.Event, "?")), whole("Site", cmp.Or(m.Site, "?")), {`[Date "`}, {`[Round "`},
		white, black, {`[Result "`}, whole(tagMatch, m.id),
	}
}

func (n Notation) append(dst []byte, position anychess.Position, move chess.Move) []byte {
	switch n {
	case LAN:
		return appendLAN(dst, anychess.SAN(position, move), move)
	case UCI:
		return position.AppendUCI(dst, move)
	}
	return position.AppendSAN(dst, move)
}

// appendLAN writes a move with the square that it comes from, as in Ng1f3 or e4xd5. Castling and drops stay as in SAN.
func appendLAN(dst []byte, san string, move chess.Move) []byte {
	if move.Dropped() != chess.NoRole || move.IsCastling() {
		return append(dst, san...)
	}
	if 'A' <= san[0] && san[0] <= 'Z' {
		dst = append(dst, san[0])
	}
	dst = append(dst, move.From().String()...)
	if strings.Contains(san, "x") {
		dst = append(dst, 'x')
	}
	return append(dst, san[strings.LastIndex(san, move.To().String()):]...)
}

// appendComment gives a move's score, depth and time, as in "+0.31/12 0.105s", and then the fields that are asked for.
func (o *Output) appendComment(dst []byte, t *turn) []byte {
	if t.book {
		return append(dst, "book"...)
	}
	final, wanted := &t.final, o.Comment
	if final.Score.Unit != "" {
		dst = append(final.Score.Append(dst), '/')
		dst = append(strconv.AppendInt(dst, int64(final.Depth), 10), ' ')
	}
	dst = appendSeconds(dst, t.Elapsed)
	if wanted.TimeLeft {
		dst = appendSeconds(append(dst, ", tl="...), t.left)
	}
	if wanted.Latency {
		dst = appendSeconds(append(dst, ", latency="...), t.Latency())
	}
	count := func(isWanted bool, label string, value int) {
		if isWanted {
			dst = strconv.AppendInt(append(dst, label...), int64(value), 10)
		}
	}
	count(wanted.Nodes, ", n=", final.Nodes)
	count(wanted.SelDepth, ", sd=", final.SelDepth)
	count(wanted.NPS, ", nps=", final.NPS)
	count(wanted.HashFull, ", hashfull=", final.HashFull)
	count(wanted.TBHits, ", tbhits=", final.TBHits)
	if wanted.PV {
		dst = appendQuoted(dst, "pv", strings.Join(final.PV, " "))
	}
	for _, line := range t.Kept {
		if line != "" {
			dst = appendQuoted(dst, "line", line)
		}
	}
	return dst
}

// appendSeconds rounds down to whole milliseconds, as the clock does.
func appendSeconds(dst []byte, d time.Duration) []byte {
	seconds := float64(d.Milliseconds()) / 1000
	return append(strconv.AppendFloat(dst, seconds, 'f', 3, 64), 's')
}

func appendQuoted(dst []byte, name, printed string) []byte {
	return append(dst, ", "+name+`="`+commentText(printed)+`"`...)
}

// commentText makes what an engine printed fit to stand in a comment.
func commentText(printed string) string { return scan.EscapeComment(text.Safe(printed)) }
