package fields

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// Judge rules on the record. It takes the result, start and termination from whichever fields have them,
// and warns of one that it cannot use.
func (w *Written) Judge(options *read.Options, line int, place read.Placer) judge.Judged {
	missing := w.missingPlay()
	w.settleGame(options.Defaults)
	kind := kindOf(cmp.Or(w.Game, options.Defaults.Game))
	if missing != nil && (kind.Family != "" || w.Game == "") {
		verdict := read.Refused(kind.Name, line, 1, missing)
		verdict.ID = w.ID
		return verdict
	}
	warnings := slices.Concat(w.misnamedFields(kind.Family), w.settleStart(kind), w.settleEnd(kind))
	var verdict judge.Judged
	if w.From == "" && w.fen != "" && kind.Family == games.Chess && !strings.HasPrefix(w.Play, "[") {
		verdict = judgeFromFEN(w.Record, w.fen, options, line, place)
	} else {
		verdict = read.Judge(w.Record, options, line, place)
	}
	if (w.status == "mate" || w.status == "stalemate") && verdict.Valid && !verdict.Outcome.Over() {
		warnings = append(warnings, ruling.Warningf(ruling.ResultMismatch,
			"the status is %s, but on the board the game goes on", w.status))
	}
	for _, warning := range warnings {
		warning.Line, warning.Column = line, 1
		verdict.Add(*warning)
	}
	if len(verdict.Faults) > 0 || options.AllTitles {
		verdict.Title = read.Title(cmp.Or(w.Players[0], w.Tags.Get("White")), cmp.Or(w.Players[1], w.Tags.Get("Black")))
	}
	return verdict
}

// settleStart takes a FEN tag for the start, if no field gives one.
func (w *Written) settleStart(kind games.Game) []*ruling.Fault {
	tagged := strings.Trim(w.Tags.Get("FEN"), "? ")
	switch {
	case kind.Family != games.Chess && w.fen != "":
		return []*ruling.Fault{ruling.Warningf(ruling.BadRecord,
			`the field "fen" is ignored: Referee reads one called "from"`)}
	case kind.Family != games.Chess || tagged == "":
	case w.From == "":
		w.From = tagged
	case PlacementOf(tagged) != PlacementOf(w.From):
		return []*ruling.Fault{ruling.Warningf(ruling.BadRecord,
			"the FEN tag and the field from give different starts; from is used")}
	}
	return nil
}

// settleEnd sets what is declared, from the first field that claims an end, and holds the others to it.
func (w *Written) settleEnd(kind games.Game) (warnings []*ruling.Fault) {
	tagged, winner := "", w.winner
	if kind.Family != games.Chess { // the tags of chess are read as PGN
		tagged = w.Tags.Get("Result")
	} else if end, known := lichessEnds[w.status]; known {
		w.Tags = w.Tags.With("Termination", cmp.Or(w.Tags.Get("Termination"), end.termination))
		if end.drawn && winner+w.Result+w.Outcome == "" {
			winner = string(ruling.Draw)
		}
	}
	for i, side := range kind.Sides {
		names := []string{w.Players[i], strconv.Itoa(i + 1), w.Tags.Get(string(side))}
		if winner != "" && slices.Contains(names, winner) {
			winner = string(side)
			break
		}
	}
	for _, written := range []string{w.Outcome, w.Result, tagged, winner} {
		if written == "" {
			continue
		}
		claimed, known := record.ParseResult(written, kind.Sides)
		switch {
		case !known && kind.Family != "":
			warnings = append(warnings, ruling.Warningf(ruling.BadRecord,
				"the result %q is not checked: write 1-0, 0-1, 1/2-1/2 or the side that won",
				text.Shorten(written, 40)))
		case !w.Declared.Over():
			w.Declared = cmp.Or(claimed, w.Declared)
		case claimed.Over() && claimed.Winner != w.Declared.Winner:
			warnings = append(warnings, ruling.Warningf(ruling.ResultMismatch,
				"the record gives its result as %q, and also as %q", w.Declared, claimed))
		}
	}
	if kind.Family != games.Chess {
		w.Reason = cmp.Or(w.Reason, record.ReasonIn([]byte(w.Tags.Get("Termination"))))
	}
	if w.Declared.Over() {
		w.Declared.Reason = cmp.Or(w.Declared.Reason, w.Reason)
	}
	return warnings
}

// Typed rules on a record that comes from no file, with any result that is declared. Its source
// is called "play", and its faults are placed in the play itself.
func Typed(record record.Record, declared string, options *read.Options) read.Result {
	record.Play = text.String([]byte(record.Play))
	play := text.Whole([]byte(record.Play))
	written := Written{Record: record, Result: declared, PlayKey: "play"}
	verdict := written.Judge(options, 1, func(character int) (int, int) {
		runes := []rune(record.Play)
		place := play.From(len(string(runes[:min(character-1, len(runes))])))
		return place.Line, place.Column
	})
	verdict.Source, verdict.Record = "play", 1
	result := read.NewResult(&verdict, play)
	for i, fault := range verdict.Faults {
		if fault.Event == 0 && fault.Column == 1 && !strings.HasPrefix(record.Play, cmp.Or(fault.Text, "\n")) {
			result.Excerpts[i] = text.Excerpt{}
		}
	}
	return *result
}
