// Package psq reads the games of Piskvork and Gomocup.
package psq

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// A .psq file, as Piskvork and Gomocup write it, has a header with the board's size,
// a line "x,y,milliseconds" for each move, and a trailer that may name the engines.
var (
	psqHeader = lazy.Regexp(`(?i)^[\s"]*piskvorky\s+([^,;\t"]*)`)
	psqMove   = lazy.Regexp(`^(-?\d+)\s*[,;\t]\s*(-?\d+)(\s*[,;\t]\s*-?[\d.]+)*$`)
	// psqBrokenMove starts as a move does; psqResult is the one line of a trailer that also does.
	psqBrokenMove = lazy.Regexp(`^-?\d*\s*,|^\d+[ .]\d+`)
	psqResult     = lazy.Regexp(`^[012],\pL{2}[^,]*$`)
	// Gomocup ends a file's name with the winning colour.
	gomocupName = lazy.Regexp(`(?i)^\d+_\d+_\d+_([012])\.psq`)
)

// maxPSQ is the most bytes in one game. The largest board fills in under 16 KB.
const maxPSQ = 1 << 20

// Read starts a game at each header, so files that were joined together are read too.
func Read(in *read.Input) error {
	if in.Extension() != ".psq" && !psqHeader().Match(in.Head[:min(len(in.Head), 256)]) {
		return read.ErrOtherFormat
	}
	if !fields.IsFiveInARow(in.Options.Defaults.Game) {
		return errors.New("a .psq file does not state its rule: " + fields.AskForRule)
	}
	declared := declaredByName(in.Name)
	submit := func(passage text.Passage) error {
		return in.Submit(func(deliver read.Deliver) { deliver.Add(judgePSQ(passage, declared, in.Options), passage) })
	}
	reader, passage, started := bufio.NewReader(in.Text()), text.Whole(nil), false
	for number, startsLine := 1, true; ; {
		part, err := reader.ReadSlice('\n')
		if startsLine && !startsWithDigit(part) && psqHeader().Match(part) {
			if started {
				if err := submit(passage); err != nil {
					return err
				}
				passage = text.Passage{Line: number, Column: 1}
			}
			started = true
		}
		if len(passage.Text) <= maxPSQ {
			passage.Text = append(passage.Text, part...)
		}
		startsLine = err == nil
		switch {
		case startsLine:
			number++
		case errors.Is(err, io.EOF):
			return submit(passage)
		case !errors.Is(err, bufio.ErrBufferFull):
			return err
		}
	}
}

func startsWithDigit(line []byte) bool { return len(line) > 0 && '0' <= line[0] && line[0] <= '9' }

func declaredByName(path string) ruling.Outcome {
	if match := gomocupName().FindStringSubmatch(filepath.Base(path)); match != nil {
		outcomes := [...]ruling.Outcome{ruling.Drawn(""), ruling.WonBy(ruling.X, ""), ruling.WonBy(ruling.O, "")}
		return outcomes[match[1][0]-'0']
	}
	return ruling.Outcome{}
}

// A psqLine is a line with something on it, less the spaces and separators around that.
type psqLine struct {
	text         string
	line, column int
}

func psqLines(passage text.Passage) (lines []psqLine) {
	number := passage.Line
	for line := range strings.Lines(string(passage.Text)) {
		trimmed := strings.TrimLeft(line, " \t")
		if content := strings.TrimRight(trimmed, " \t\n,;\x1a\u00a0"); content != "" {
			endsAtFirstComma := !strings.Contains(content, ",") && strings.TrimSpace(trimmed) == content+","
			if endsAtFirstComma && startsWithDigit([]byte(content)) {
				content += "," // a move that was cut short, not the trailer's status
			}
			lines = append(lines, psqLine{content, number, len(line) - len(trimmed) + 1})
		}
		number++
	}
	return lines
}

func (l psqLine) place(fault *ruling.Fault) {
	fault.Line, fault.Column, fault.Text = l.line, l.column, text.Shorten(l.text, 40)
}

func judgePSQ(passage text.Passage, declared ruling.Outcome, options *read.Options) judge.Judged {
	name, lines := options.Defaults.Game, psqLines(passage)
	if len(passage.Text) > maxPSQ {
		return read.Refused(name, passage.Line, 1,
			ruling.Errorf(ruling.LimitExceeded, "the game is longer than the limit of %d MiB", maxPSQ>>20))
	}
	// A title may stand above the header, but a move may not.
	at := slices.IndexFunc(lines, func(l psqLine) bool {
		return psqHeader().MatchString(l.text) || psqMove().MatchString(l.text)
	})
	if at < 0 || !psqHeader().MatchString(lines[at].text) {
		return read.Refused(name, passage.Line, 1,
			ruling.Errorf(ruling.Syntax, `a .psq game starts with its size, as in "Piskvorky 15x15, 11:11, 0"`))
	}
	header, lines := lines[at], lines[at+1:]
	rules, err := grid.ParseRules(name, cmp.Or(strings.TrimSpace(psqHeader().FindStringSubmatch(header.text)[1]), "?"))
	if err != nil {
		return read.Refused(name, header.line, header.column, err)
	}

	play, moves, stop := psqPlay(lines, rules)
	full := *options
	full.Judging.Brief = options.Judging.Brief && stop == nil
	unplaced := func(int) (int, int) { return 0, 0 } // each fault is given its move's line below
	verdict := read.Judge(record.Record{Rules: rules.String(), Play: play}, &full, header.line, unplaced)
	if stop != nil && verdict.Valid {
		verdict.Add(*stop)
	}
	for i := range verdict.Faults {
		if fault := &verdict.Faults[i]; fault.Event > 0 {
			lines[fault.Event-1].place(fault)
			fault.State = verdict.State
		}
	}
	verdict.Declared = declared
	if over := verdict.Outcome; over.Over() && declared.Over() && over.Winner != declared.Winner {
		fault := ruling.Warningf(ruling.ResultMismatch,
			"the file's name gives the result as %q, but on the board it is %q", declared, over)
		header.place(fault)
		verdict.Add(*fault)
	}
	if trailer := lines[moves:]; stop == nil && len(trailer) > 2 {
		verdict.Title = trailer[0].text + " and " + trailer[1].text // the engines
	}
	return verdict
}

// psqPlay writes the moves in our notation, up to the trailer or a line that it
// cannot write. In the file, 1,1 is the top left.
func psqPlay(lines []psqLine, rules grid.Rules) (play string, moves int, stop *ruling.Fault) {
	var cells []string
	for i, line := range lines {
		match := psqMove().FindStringSubmatch(line.text)
		if match == nil {
			// A line is no trailer if moves follow it.
			if psqBrokenMove().MatchString(line.text) && !psqResult().MatchString(line.text) ||
				slices.ContainsFunc(lines[i:], func(l psqLine) bool { return psqMove().MatchString(l.text) }) {
				stop = ruling.Errorf(ruling.Syntax,
					"%q is not a move: write x,y or x,y,milliseconds", text.Shorten(line.text, 40))
			}
			break
		}
		// A number out of range reads as the nearest int, which is off the board too.
		x, _ := strconv.Atoi(match[1])
		y, _ := strconv.Atoi(match[2])
		if x < 1 || x > rules.Width() || y < 1 || y > rules.Height() {
			stop = ruling.Errorf(grid.OffBoard, "%s is off the board, which runs from 1,1 to %d,%d",
				text.Shorten(match[1]+","+match[2], 40), rules.Width(), rules.Height())
			break
		}
		cells = append(cells, grid.Cell{Col: x - 1, Row: rules.Height() - y}.String())
	}
	if stop != nil {
		stop.Event = len(cells) + 1
	}
	return strings.Join(cells, " "), len(cells), stop
}
