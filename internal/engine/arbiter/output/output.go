// Package output prints a match's progress: in the lines of fastchess or cutechess-cli, or as JSON lines.
// It never prints an empty line, which OpenBench takes for the end of the match.
package output

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/text"
)

// A Format is a layout of the output.
type Format string

// The formats.
const (
	Fastchess Format = "fastchess"
	Cutechess Format = "cutechess"
	JSONLines Format = "jsonl"
)

// Options say what is printed.
type Options struct {
	Format Format
	// The statistics follow every RatingInterval results, which are pairs if only whole pairs are counted.
	// cutechess-cli's score follows every ScoreInterval games. An interval of 0 means only at the end.
	RatingInterval, ScoreInterval int
	// Debug prints all that is sent to the engines and read from them.
	Debug bool
}

// A Printer is an [arbiter.Observer] that writes.
type Printer struct {
	Options
	// Out gets the output, and Err what cannot go among JSON lines.
	Out, Err io.Writer
	Style    draw.Style
	// Terminal, if it is set, has a line of progress below the output.
	Terminal io.Writer
	// Log, if it is set, gets a copy of the output.
	Log *Log

	// AtFault is set once an engine has made an illegal move, or broken down.
	AtFault bool
	// Failure is the first failure to write, which does not stop the match.
	Failure error

	match *arbiter.Match
	// began is when this run started, and finished counts the games that have ended since.
	began    time.Time
	finished int
	// counted is the size of the table after the last game, and told is its size at the last report.
	counted, told int
	// losses has each engine's losses on time and breakdowns in this run.
	losses map[string]losses

	// mutex guards the writers, which a transcript uses from any goroutine.
	mutex sync.Mutex
}

type losses struct{ onTime, breakdowns int }

// Begin takes the match to report on, and warns of its engines' options.
func (p *Printer) Begin(match *arbiter.Match) {
	p.match, p.began, p.counted, p.losses = match, time.Now(), match.Table.Counted(), map[string]losses{}
	p.Log.Add(Info, fmt.Sprintf("The seed is %d", match.Book.Seed))
	for _, fault := range match.Faults {
		p.warn(nil, fault)
	}
}

// Started implements [arbiter.Observer].
func (p *Printer) Started(number int, players [2]string) {
	line := fmt.Sprintf("Started game %d of %d (%s)\n", number, p.match.Total, versus(players))
	p.Log.Add(Trace, line)
	if p.Format != JSONLines {
		p.write(line)
	}
}

// Finished implements [arbiter.Observer].
func (p *Printer) Finished(r *arbiter.Result) {
	p.finished++
	for _, fault := range r.Faults {
		p.count(fault)
		p.warn(r, fault)
	}
	p.showLatencies(r.Latencies)
	lines := fmt.Sprintf("Finished game %d (%s): %s {%s}\n", r.Number, versus(r.Record.Players), r.Score, r.Comment)
	p.Log.Add(Info, lines)
	p.Log.Flush()
	if p.Format == JSONLines {
		lines = jsonLine(p.gameOf(r))
	} else if p.match.Output.Checksum && p.match.Output.Games.Path != "" {
		lines = fmt.Sprintf("File %s has CRC32: %#x\n", text.Safe(p.match.File), r.Checksum) + lines
	}
	if p.areStatisticsDue() {
		lines += p.statistics()
	} else if p.Format == Cutechess && isDue(p.match.Played, p.ScoreInterval) {
		lines += p.match.Table.Score()
	}
	p.write(lines)
}

func (p *Printer) count(fault arbiter.Fault) {
	p.AtFault = p.AtFault || fault.Kind == arbiter.IllegalMove || fault.IsBreakdown()
	lost := p.losses[fault.Engine]
	if fault.Kind == arbiter.Overtime {
		lost.onTime++
	} else if fault.IsBreakdown() {
		lost.breakdowns++
	}
	p.losses[fault.Engine] = lost
}

// showLatencies writes to the log if that takes the lines, as fastchess does, and otherwise to the output.
func (p *Printer) showLatencies(latencies []arbiter.Latency) {
	var b strings.Builder
	for _, l := range latencies {
		elapsed, reported := l.Elapsed.Milliseconds(), l.Reported.Milliseconds()
		fmt.Fprintf(&b, "Engine %s latency: %dms (elapsed: %d, reported: %d)\n",
			text.Safe(l.Engine), elapsed-reported, elapsed, reported)
	}
	if p.Log.takes(Info) {
		p.Log.Add(Info, b.String())
	} else if b.Len() > 0 {
		p.writeAside(b.String())
	}
}

func (p *Printer) areStatisticsDue() bool {
	before := p.counted
	p.counted = p.match.Table.Counted()
	results := p.counted
	if p.match.Method.WholePairs {
		results /= 2
	}
	return p.counted > before && isDue(results, p.RatingInterval)
}

func isDue(count, interval int) bool { return interval > 0 && count%interval == 0 }

// End writes the last statistics, and takes the line of progress away.
func (p *Printer) End() {
	p.clear()
	p.Terminal = nil
	if p.told < p.match.Table.Counted() {
		p.write(p.statistics())
	}
	if p.Format == JSONLines {
		return
	}
	var b strings.Builder
	if test := p.match.Table.Test(); test != nil && test.Accepted != "" && p.Format == Fastchess {
		sprt := p.match.Method.SPRT
		fmt.Fprintf(&b, "SPRT ([%.2f, %.2f]) completed - %s was accepted\n", sprt.Elo0, sprt.Elo1, test.Accepted)
	}
	for _, player := range p.match.Players {
		if lost := p.losses[player.Name]; lost != (losses{}) && p.Format == Fastchess {
			const format = "Player: %s\n  Timeouts: %d\n  Crashed: %d\n"
			fmt.Fprintf(&b, format, text.Safe(player.Name), lost.onTime, lost.breakdowns)
		}
	}
	if p.match.Finished() || p.match.Worker {
		taken := int(time.Since(p.began).Seconds())
		b.WriteString(LastLine)
		fmt.Fprintf(&b, "Total Time: %02d:%02d:%02d (hours:minutes:seconds)\n", taken/3600, taken/60%60, taken%60)
	}
	p.write(b.String())
}

// LastLine says that no more games follow. A worker prints it even after a
// failure, since only then does Fishtest check that every game was played.
const LastLine = "Finished match\n"

func (p *Printer) statistics() string {
	table := p.match.Table
	p.told = table.Counted()
	switch p.Format {
	case JSONLines:
		return jsonLine(table)
	case Cutechess:
		return table.Score() + table.Cutechess()
	default:
		return table.Fastchess(p.conditions())
	}
}

// conditions describes the limits, threads, hash tables and book of a match of two.
func (p *Printer) conditions() string {
	players, engines := p.match.Players, p.match.Engines
	parts := []string{either(limitOf(players[0]), limitOf(players[1]))}
	if !engine.PlaysGomocup(p.match.Game) {
		threads := either(withUnit(engines[0].Threads, "t"), withUnit(engines[1].Threads, "t"))
		parts = append(parts, threads, either(withUnit(engines[0].Hash, "MB"), withUnit(engines[1].Hash, "MB")))
	}
	if book := p.match.Book.File; book != "" {
		parts = append(parts, filepath.Base(book))
	}
	return strings.Join(parts, ", ")
}

func either(first, second string) string {
	if first == second {
		return first
	}
	return first + " - " + second
}

func withUnit(value, unit string) string {
	if value == "" {
		return "NULL"
	}
	return value + unit
}

func limitOf(player arbiter.Player) string {
	switch control := player.Time.String(); {
	case control == "-" && player.Depth > 0:
		return fmt.Sprint(player.Depth, " plies")
	case control == "-" && player.Nodes > 0:
		return fmt.Sprint(player.Nodes, " nodes")
	case player.Time.Increment > 0:
		base, _, _ := strings.Cut(control, "+")
		return fmt.Sprintf("%s+%.2g", base, player.Time.Increment.Seconds())
	default:
		return control
	}
}

// Transcript returns the function for [arbiter.Config.Transcript], which is nil if none is wanted.
func (p *Printer) Transcript() func(board int, engine string, sent bool, lines string) {
	if !p.Debug && (p.Log == nil || !p.Log.Engines) {
		return nil
	}
	began := time.Now()
	return func(board int, engine string, sent bool, lines string) {
		for line := range strings.Lines(lines) {
			line = text.Safe(strings.TrimRight(line, "\r\n"))
			p.Log.addExchange(board, engine, sent, line)
			if p.Debug {
				arrow := map[bool]string{true: ">", false: "<"}[sent]
				elapsed := time.Since(began).Milliseconds()
				p.put(p.aside(), fmt.Sprintf("%d %s%s(%d): %s\n", elapsed, arrow, text.Safe(engine), board, line))
			}
		}
	}
}

// aside returns where text goes that is neither a game nor statistics.
func (p *Printer) aside() io.Writer {
	if p.Format == JSONLines {
		return p.Err
	}
	return p.Out
}

func (p *Printer) write(lines string) { p.writeTo(p.Out, lines) }

func (p *Printer) writeAside(lines string) { p.writeTo(p.aside(), lines) }

// writeTo writes some lines, and then the line of progress below them.
func (p *Printer) writeTo(out io.Writer, lines string) {
	if p.match.Worker && p.Format != JSONLines {
		lines = toASCII(lines)
	}
	p.put(out, lines)
	if p.Terminal == nil {
		return
	}
	line := fmt.Sprintf("%d of %d games", p.match.Played, p.match.Total)
	if brief := p.match.Table.Brief(); brief != "" {
		line += ": " + brief
	}
	if p.finished > 0 {
		each := time.Since(p.began).Seconds() / float64(p.finished)
		left := time.Duration(min(each*float64(p.match.Total-p.match.Played), 1e9)) * time.Second
		line += fmt.Sprintf(", %s left", left)
	}
	const noWrap, wrap = "\x1b[?7l", "\x1b[?7h" // a line that wrapped could not be cleared
	p.put(p.Terminal, noWrap+p.Style.Paint(draw.Bold, line)+wrap)
}

func (p *Printer) put(out io.Writer, lines string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.clear()
	_, err := io.WriteString(out, lines)
	p.Failure = cmp.Or(p.Failure, err)
}

func (p *Printer) clear() {
	if p.Terminal != nil {
		_, _ = io.WriteString(p.Terminal, "\r\x1b[K") // the line is only a convenience
	}
}

func versus(players [2]string) string { return text.Safe(players[0] + " vs " + players[1]) }
