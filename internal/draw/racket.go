package draw

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// scoreAt draws the score at a fault. It marks no server, which a score alone does not always tell.
func scoreAt(v *ruling.Verdict, f *ruling.Fault, style Style) string {
	detail, ok := v.Detail.(*racketgame.Detail)
	if !ok {
		return ""
	}
	match, err := racket.MatchFrom(detail.Match.Format(), f.State)
	if err != nil {
		return ""
	}
	return scoreboard(&match, detail.Players, false, style)
}

// A column is one box of a scoreboard, with a cell for each side.
type column struct {
	cells [2]string
	inks  [2]Ink
	// flushLeft is for names; numbers stand to the right.
	flushLeft bool
}

func scoreboard(match *racket.Match, players [2]string, showServer bool, style Style) string {
	columns := []column{nameColumn(match, players, showServer)}
	for _, set := range match.Sets() {
		columns = append(columns, setColumn(set))
	}
	if match.Outcome().Reason != racket.Completed {
		if match.Format().Sport().HasSets() {
			columns = append(columns, column{cells: numbers(match.Games())})
		}
		columns = append(columns, column{cells: match.PointScore(), inks: [2]Ink{Yellow, Yellow}})
	}
	var rules []string
	var rows [2][]string
	for _, c := range columns {
		width := max(text.Width(c.cells[racket.A]), text.Width(c.cells[racket.B]))
		rules = append(rules, strings.Repeat("─", width+2))
		for side := range rows {
			rows[side] = append(rows[side], " "+c.cell(side, width, style)+" ")
		}
	}
	return "┌" + strings.Join(rules, "┬") + "┐\n" +
		"│" + strings.Join(rows[racket.A], "│") + "│\n" +
		"│" + strings.Join(rows[racket.B], "│") + "│\n" +
		"└" + strings.Join(rules, "┴") + "┘\n"
}

func (c column) cell(side, width int, style Style) string {
	cell, padding := c.cells[side], strings.Repeat(" ", width-text.Width(c.cells[side]))
	if c.inks[side] != "" {
		cell = style.Paint(c.inks[side], cell)
	}
	if c.flushLeft {
		return cell + padding
	}
	return padding + cell
}

// nameColumn marks the winner with a tick, and until there is one, the server with a dot.
func nameColumn(match *racket.Match, players [2]string, showServer bool) column {
	names, marks := column{flushLeft: true}, [2]string{" ", " "}
	if winner, over := match.Winner(); over {
		marks[winner], names.inks[winner] = "✓", Bold
	} else if showServer {
		marks[match.Server()] = "•"
	}
	for side, player := range players {
		names.cells[side] = marks[side] + " " + cmp.Or(text.Safe(text.Shorten(player, 30)), racket.Side(side).String())
	}
	return names
}

// setColumn gives the points of a tiebreak in brackets.
func setColumn(set racket.Set) column {
	c := column{cells: numbers(set.Score), inks: [2]Ink{Faint, Faint}}
	c.inks[set.Winner] = Bold
	if set.Tiebreak != [2]int{} {
		for side, points := range numbers(set.Tiebreak) {
			c.cells[side] += "(" + points + ")"
		}
		c.flushLeft = true
	}
	return c
}

func numbers(pair [2]int) [2]string { return [2]string{strconv.Itoa(pair[0]), strconv.Itoa(pair[1])} }
