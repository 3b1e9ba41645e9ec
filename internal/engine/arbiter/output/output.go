// Package output tells how a match goes: in the lines of fastchess or cutechess-cli, or as JSON lines.
package output

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/text"
)

// A Format is a way to tell a match.
type Format string

// The formats.
const (
	Fastchess Format = "fastchess"
	Cutechess Format = "cutechess"
	JSONLines Format = "jsonl"
)

// Options say what is told.
type Options struct {
	Format Format
	// The statistics follow every RatingInterval games, and cutechess-cli's score every ScoreInterval. 0 means only at the end.
	RatingInterval, ScoreInterval int
}

// A Printer is an [arbiter.Observer] that writes.
type Printer struct {
	Options
	Match *arbiter.Match
	Out   io.Writer
	Style draw.Style
	// Terminal, if it is set, has a line of progress below the output.
	Terminal io.Writer

	// AtFault is set once an engine has made an illegal move, or broken down.
	AtFault bool
	// Err is the first failure to write, which does not stop the match.
	Err error

	// started is when the first game of this run did, and finished counts those since.
	started  time.Time
	finished int
	// told is set while the last statistics that were written are the latest.
	told bool
}

// Started implements [arbiter.Observer].
func (p *Printer) Started(number int, players [2]string) {
	if p.started.IsZero() {
		p.started = time.Now()
	}
	if p.Format != JSONLines {
		p.write(fmt.Sprintf("Started game %d of %d (%s)\n", number, p.Match.Total, versus(players)))
	}
}

// Finished implements [arbiter.Observer].
func (p *Printer) Finished(r *arbiter.Result) {
	p.finished++
	var b strings.Builder
	if p.Format == JSONLines {
		b.WriteString(jsonLine(gameOf(r)))
	} else {
		for _, fault := range r.Faults {
			b.WriteString(p.explain(r, fault))
		}
		fmt.Fprintf(&b, "Finished game %d (%s): %s {%s}\n", r.Number, versus(r.Record.Players), r.Score, r.Comment)
	}
	for _, fault := range r.Faults {
		p.AtFault = p.AtFault || fault.Kind == arbiter.IllegalMove || r.BrokeDown()
	}
	p.told = p.isDue(p.RatingInterval)
	if p.told {
		b.WriteString(p.statistics())
	} else if p.Format == Cutechess && p.isDue(p.ScoreInterval) {
		b.WriteString(p.Match.Table.Score())
	}
	p.write(b.String())
}

func (p *Printer) isDue(interval int) bool { return interval > 0 && p.Match.Played%interval == 0 }

// End writes the last statistics, and takes the line of progress away.
func (p *Printer) End() {
	p.clear()
	p.Terminal = nil
	if !p.told && p.Match.Played > 0 {
		p.write(p.statistics())
	}
	if p.Format == JSONLines || !p.Match.Finished() {
		return
	}
	if test := p.Match.Table.Test(); test != nil && test.Accepted != "" && p.Format == Fastchess {
		p.write(fmt.Sprintf("SPRT ([%.2f, %.2f]) completed - %s was accepted\n", p.Match.Method.SPRT.Elo0, p.Match.Method.SPRT.Elo1, test.Accepted))
	}
	p.write("Finished match\n")
}

func (p *Printer) statistics() string {
	switch table := p.Match.Table; p.Format {
	case JSONLines:
		return jsonLine(table)
	case Cutechess:
		return table.Score() + table.Cutechess()
	default:
		return table.Fastchess(p.conditions())
	}
}

// conditions words the limits and the book of a match of two.
func (p *Printer) conditions() string {
	conditions, other := limitOf(p.Match.Players[0]), limitOf(p.Match.Players[1])
	if other != conditions {
		conditions += " - " + other
	}
	if book := p.Match.Book.File; book != "" {
		conditions += ", " + filepath.Base(book)
	}
	return conditions
}

func limitOf(player arbiter.Player) string {
	switch control := player.Time.String(); {
	case control == "-" && player.Depth > 0:
		return fmt.Sprint(player.Depth, " plies")
	case control == "-" && player.Nodes > 0:
		return fmt.Sprint(player.Nodes, " nodes")
	default:
		return control
	}
}

func (p *Printer) write(lines string) {
	p.clear()
	_, err := io.WriteString(p.Out, lines)
	p.Err = cmp.Or(p.Err, err)
	if p.Terminal == nil {
		return
	}
	line := fmt.Sprintf("%d of %d games", p.Match.Played, p.Match.Total)
	if brief := p.Match.Table.Brief(); brief != "" {
		line += ": " + brief
	}
	if p.finished > 0 {
		each := time.Since(p.started).Seconds() / float64(p.finished)
		left := time.Duration(min(each*float64(p.Match.Total-p.Match.Played), 1e9)) * time.Second
		line += fmt.Sprintf(", %s left", left)
	}
	const noWrap, wrap = "\x1b[?7l", "\x1b[?7h" // a line that wrapped could not be cleared
	_, _ = io.WriteString(p.Terminal, noWrap+p.Style.Paint(draw.Bold, line)+wrap)
}

func (p *Printer) clear() {
	if p.Terminal != nil {
		_, _ = io.WriteString(p.Terminal, "\r\x1b[K") // the line is only a convenience
	}
}

func versus(players [2]string) string { return text.Safe(players[0] + " vs " + players[1]) }
