// Package lines reads text with one play or position on each line, EPD among it.
package lines

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/epd"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// plainLines is text with one play or position on each line, of the game that the
// options name. A line that starts with # is a comment, as is a Markdown fence.
type plainLines struct {
	options *read.Options
	family  games.Family
	// scored means that Connect Four moves are followed by a solver's score.
	scored bool
}

// sampleLines returns the first lines that should be records.
func sampleLines(head []byte) (lines []string) {
	const most = 30
	for line := range bytes.Lines(head) {
		line = bytes.TrimSpace(line)
		if len(line) > 0 && line[0] != '#' && len(lines) < most {
			lines = append(lines, string(line))
		}
	}
	return lines
}

func newPlainLines(in *read.Input) plainLines {
	kind, _ := games.Named(in.Options.Defaults.Game) // no game has no family
	p := plainLines{options: in.Options, family: kind.Family}
	if kind.Family != games.Chess && listsPositions(in) {
		options := *in.Options
		options.Defaults.Game = "chess"
		return plainLines{options: &options, family: games.Chess}
	}
	rules, err := grid.ParseRules(kind.Name, in.Options.Defaults.Rules)
	if err == nil && rules.Gravity() && rules.Width() <= 9 {
		// "4 4" is two moves, unless the lines around it are like "4455 4".
		votes := 0
		for _, line := range sampleLines(in.Head) {
			if moves, scored := cutScore(line); scored && len(moves) > 1 {
				votes++
			} else if len(strings.FieldsFunc(line, partsFields)) > 2 {
				votes--
			}
		}
		p.scored = votes > 0
	}
	return p
}

// fenStart matches a board of eight ranks and the side to move.
var fenStart = lazy.Regexp(`^"?(position )?(fen )?([\w~]+/){7}\S+\s+[wb]\b`)

// listsPositions reports whether a file is EPD or a list of FENs, by its name or by most of its first lines.
func listsPositions(in *read.Input) bool {
	lines := sampleLines(in.Head)
	others := len(slices.DeleteFunc(slices.Clone(lines), fenStart().MatchString))
	return in.IsNamedEPD() || len(lines) > 0 && 2*others <= len(lines)
}

func partsFields(c rune) bool { return unicode.IsSpace(c) || c == ',' || c == ';' }

// cutScore splits a line of the form "MOVES SCORE".
func cutScore(line string) (moves string, scored bool) {
	end := strings.IndexFunc(line, partsFields)
	if end < 0 {
		return line, false
	}
	_, scored = record.ParseInt([]byte(strings.TrimFunc(line[end:], partsFields)))
	if !scored {
		return line, false
	}
	return line[:end], true
}

// isPlainLines accepts nearly any text that the user has named. In a file that was found in a folder,
// or that is named as a table or JSON, a third of the first lines must read as play, legal or not.
func isPlainLines(in *read.Input) bool {
	p := newPlainLines(in)
	lines, readable := sampleLines(in.Head), 0
	switch {
	case listsPositions(in) && !in.IsNamedPGN():
		return true
	case p.family == "", in.ClaimsRecords(), len(lines) == 0 && len(in.Head) < read.HeadSize/2:
		return false
	}
	for _, line := range lines {
		verdict, isRecord := p.rule(text.Whole([]byte(line)))
		if isRecord && !slices.ContainsFunc(verdict.Faults, isUnreadable) {
			readable++
		}
	}
	if in.InFolder || in.IsNamedTable() || in.Extension() == ".json" {
		return readable > 0 && 3*readable >= len(lines)
	}
	return true
}

func isUnreadable(fault ruling.Fault) bool {
	return slices.Contains([]ruling.Code{ruling.Syntax, ruling.BadPosition, racket.InvalidPoint}, fault.Code)
}

// Read reads a record from each line that is not blank or a comment.
func Read(in *read.Input) error {
	if !isPlainLines(in) {
		return read.ErrOtherFormat
	}
	p := newPlainLines(in)
	return in.Lines(func(deliver read.Deliver, line text.Passage) {
		if verdict, isRecord := p.rule(line); isRecord {
			deliver.Add(verdict, line)
		}
	})
}

func (p plainLines) rule(line text.Passage) (verdict judge.Judged, isRecord bool) {
	whole := string(line.Text)
	play := strings.TrimLeftFunc(whole, unicode.IsSpace)
	indent := utf8.RuneCountInString(whole[:len(whole)-len(play)])
	// A spreadsheet pads a line with separators, and may quote it.
	play = strings.TrimRightFunc(play, func(c rune) bool { return partsFields(c) || c == 0 || c == '\x1a' })
	if play == "" || play[0] == '#' || strings.HasPrefix(play, "```") {
		return verdict, false
	}
	if len(play) > 1 && play[0] == '"' && play[len(play)-1] == '"' {
		play, indent = play[1:len(play)-1], indent+1
	}
	if p.scored {
		play, _ = cutScore(play)
	}
	isCommand := strings.HasPrefix(strings.TrimPrefix(play, "position "), "fen ")
	if p.family == games.Chess && (isCommand || fields.IsFEN(play)) {
		return epd.Judge(play, line.Line, indent, p.options), true
	}
	claimed := record.Record{Play: play}
	if p.family == games.Grid && fields.IsSpacedBoard(line.Text) {
		claimed = record.Record{From: whole}
	} else if p.family == games.Grid && isDiagram(play) {
		claimed = record.Record{From: play}
	}
	place := func(character int) (int, int) { return line.Line, indent + character }
	return read.Judge(claimed, p.options, line.Line, place), true
}

// isDiagram tells a board of k in a row from moves.
func isDiagram(line string) bool {
	return strings.Contains(line, "/") || line != "" && !strings.ContainsFunc(line, func(c rune) bool {
		_, isMark := grid.ParseMark(c)
		return !isMark && c != '|' && c != ','
	})
}
