// Package epd judges a line of EPD: a chess position, and operations that say things of it.
package epd

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// An epdPosition is a line being judged. Its text starts after so many characters of indent.
type epdPosition struct {
	text         string
	line, indent int
	options      *read.Options
}

// Judge rules on a line, whose text starts after so many characters of indent.
func Judge(text string, line, indent int, options *read.Options) judge.Judged {
	return epdPosition{strings.ReplaceAll(text, "\u00a0", " "), line, indent, options}.rule()
}

func (p epdPosition) place(word epdWord) read.Placer {
	return func(character int) (int, int) {
		return p.line, p.indent + utf8.RuneCountInString(p.text[:word.at]) + character
	}
}

// rule judges the position, any moves played from it, and then what the operations say of it.
func (p epdPosition) rule() judge.Judged {
	words := splitEPD(p.text)
	for _, command := range [...]string{"position", "fen"} {
		if len(words) > 0 && words[0].text == command {
			words = words[1:]
		}
	}
	fields, rest := cutFEN(p.text, words)
	operations := epdOperations(rest)
	var claimed record.Record
	var play epdWord
	var halfmoves, number string
	for i, operation := range operations {
		switch code, value := operation.code.text, operation.whole(p.text); {
		case code == "id":
			claimed.ID = value.text
		case code == "hmvc":
			halfmoves = value.text
		case code == "fmvn":
			number = value.text
		case code == "moves":
			play = value
		case i == 0 && operation.isPlay():
			play = epdOperation{operands: append([]epdWord{operation.code}, operation.operands...)}.whole(p.text)
		case code == "variant":
			claimed.Tags = claimed.Tags.With("Variant", value.text)
		case p.options.Judging.Keep == judge.KeepNothing:
		case unicode.IsLetter(rune((code + " ")[0])) && value.text != "":
			claimed.Tags = append(claimed.Tags, record.Tag{Name: code, Value: value.text})
		default:
			note := strings.TrimSpace(code + " " + value.text)
			claimed.Tags = append(claimed.Tags, record.Tag{Name: "Note", Value: note})
		}
	}
	if halfmoves+number != "" && len(fields) >= 4 {
		fields = withClocks(fields, halfmoves, number)
	}
	claimed.From, claimed.Play = cmp.Or(strings.Join(fields, " "), p.text), play.text
	verdict := read.Judge(claimed, p.options, p.line, p.place(play))
	if verdict.Valid && play.text == "" {
		for _, operation := range operations {
			p.check(operation, claimed.From, &verdict)
		}
	}
	return verdict
}

// check adds the faults of an operation that names moves, or counts them.
func (p epdPosition) check(operation epdOperation, fen string, verdict *judge.Judged) {
	var lines []epdWord
	switch code := operation.code.text; {
	case code == "bm", code == "am", code == "pm", code == "sm":
		lines = operation.operands
	case code == "pv":
		lines = []epdWord{operation.whole(p.text)}
	case p.options.Judging.Deep && epdPerft().MatchString(code) && len(operation.operands) > 0:
		depth, _ := strconv.Atoi(code[1:]) // one out of range is too deep as well
		count := operation.whole(p.text)
		if fault := judge.Perft(verdict.Game, fen, depth, strings.ReplaceAll(count.text, ",", "")); fault != nil {
			fault.Line, fault.Column = p.place(count)(1)
			fault.Text = text.Shorten(count.text, 40)
			verdict.Add(*fault)
		}
	}
	options := read.Options{Defaults: p.options.Defaults}
	options.Judging = judge.Options{Brief: true, Letters: p.options.Judging.Letters, Strict: p.options.Judging.Strict}
	for _, moves := range lines {
		claimed := record.Record{Game: verdict.Game, From: fen, Play: moves.text}
		for _, fault := range read.Judge(claimed, &options, p.line, p.place(moves)).Faults {
			if fault.Event > 0 || fault.Severity == ruling.Error {
				fault.Event, fault.Message = 0, "in "+operation.code.text+", "+fault.Message
				verdict.Add(fault)
			}
		}
	}
}

// withClocks gives a FEN the half-move clock and the move number that are not "". A counter of checks stays.
func withClocks(fields []string, halfmoves, number string) []string {
	kept, clocks := fields[:4:4], []string(nil)
	for _, field := range fields[4:] {
		if checkCounter().MatchString(field) {
			kept = append(kept, field)
		} else {
			clocks = append(clocks, field)
		}
	}
	clocks = append(clocks, "", "")
	return append(kept, cmp.Or(halfmoves, clocks[0], "0"), cmp.Or(number, clocks[1], "1"))
}
