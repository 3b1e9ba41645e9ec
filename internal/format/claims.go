package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/games"
	"github.com/referee/referee/internal/judge"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// rule counts a result, start or termination wherever it is written, and warns of one that it cannot use.
func (w *writtenRecord) rule(options *Options, line int, place placer) judge.Judged {
	missing := w.missingPlay()
	w.settleGame(options.Defaults)
	kind := kindOf(cmp.Or(w.Game, options.Defaults.Game))
	if missing != nil && (kind.Family != "" || w.Game == "") {
		verdict := refused(kind.Name, line, 1, missing)
		verdict.ID = w.ID
		return verdict
	}
	warnings := slices.Concat(w.misnamedFields(kind.Family), w.settleStart(kind), w.settleEnd(kind))
	var verdict judge.Judged
	if w.From == "" && w.fen != "" && kind.Family == games.Chess && !strings.HasPrefix(w.Play, "[") {
		verdict = judgeFromFEN(w.Record, w.fen, options, line, place)
	} else {
		verdict = judgeRecord(w.Record, options, line, place)
	}
	if (w.status == "mate" || w.status == "stalemate") && verdict.Valid && !verdict.Outcome.Over() {
		warnings = append(warnings, ruling.Warningf(ruling.ResultMismatch, "the status is %s, but on the board the game goes on", w.status))
	}
	for _, warning := range warnings {
		warning.Line, warning.Column = line, 1
		verdict.Add(*warning)
	}
	if len(verdict.Faults) > 0 || options.AllTitles {
		verdict.Title = titleOf(cmp.Or(w.Players[0], w.Tags.Get("White")), cmp.Or(w.Players[1], w.Tags.Get("Black")))
	}
	return verdict
}

// titleOf names the players, if both are known.
func titleOf(first, second string) string {
	if first == "" || second == "" || first+second == "??" {
		return ""
	}
	return first + " - " + second
}

// settleStart takes a FEN tag for the start, if no field gives one.
func (w *writtenRecord) settleStart(kind games.Game) []*ruling.Fault {
	tagged := strings.Trim(w.Tags.Get("FEN"), "? ")
	switch {
	case kind.Family != games.Chess && w.fen != "":
		return []*ruling.Fault{ruling.Warningf(ruling.BadRecord, `the field "fen" is ignored: Referee reads one called "from"`)}
	case kind.Family != games.Chess || tagged == "":
	case w.From == "":
		w.From = tagged
	case placementOf(tagged) != placementOf(w.From):
		return []*ruling.Fault{ruling.Warningf(ruling.BadRecord, "the FEN tag and the field from give different starts; from is used")}
	}
	return nil
}

// settleEnd sets what is declared, from the first field that claims an end, and holds the others to it.
func (w *writtenRecord) settleEnd(kind games.Game) (warnings []*ruling.Fault) {
	tagged, winner := "", w.winner
	if kind.Family != games.Chess { // the tags of chess are read as PGN
		tagged = w.Tags.Get("Result")
	} else if end, known := lichessEnds[w.status]; known {
		w.Tags = w.Tags.With("Termination", cmp.Or(w.Tags.Get("Termination"), end.termination))
		if end.drawn && winner+w.result+w.outcome == "" {
			winner = string(ruling.Draw)
		}
	}
	for i, side := range kind.Sides {
		if winner != "" && (winner == w.Players[i] || winner == strconv.Itoa(i+1) || winner == w.Tags.Get(string(side))) {
			winner = string(side)
			break
		}
	}
	for _, written := range []string{w.outcome, w.result, tagged, winner} {
		if written == "" {
			continue
		}
		claimed, known := parseResult(written, kind.Sides)
		switch {
		case !known && kind.Family != "":
			warnings = append(warnings, ruling.Warningf(ruling.BadRecord, "the result %q is not checked: write 1-0, 0-1, 1/2-1/2 or the side that won", text.Shorten(written, 40)))
		case !w.Declared.Over():
			w.Declared = cmp.Or(claimed, w.Declared)
		case claimed.Over() && claimed.Winner != w.Declared.Winner:
			warnings = append(warnings, ruling.Warningf(ruling.ResultMismatch, "the record gives its result as %q, and also as %q", w.Declared, claimed))
		}
	}
	if kind.Family != games.Chess && w.Declared.Over() && w.Declared.Reason == "" {
		w.Declared.Reason = replay.ReasonIn(w.Tags.Get("Termination"))
	}
	return warnings
}

// parseResult reads a score with the first side's points first, a side, or an outcome
// in words, such as "white won (timeout)". Nothing, or a question mark, claims nothing.
func parseResult(written string, sides [2]ruling.Side) (claimed ruling.Outcome, known bool) {
	if score, isScore := scan.ParseScore([]byte(written)); isScore {
		claimed = replay.OutcomeOf(score)
		claimed.Winner = map[ruling.Side]ruling.Side{ruling.White: sides[0], ruling.Black: sides[1]}[claimed.Winner]
		return claimed, true
	}
	words, reason, _ := strings.Cut(strings.ToLower(strings.Trim(written, "?) ")), " (")
	for _, side := range sides {
		if side != "" && strings.EqualFold(strings.TrimSuffix(words, " won"), string(side)) {
			return ruling.WonBy(side, ruling.Reason(reason)), true
		}
	}
	switch ruling.Status(words) {
	case ruling.Draw:
		return ruling.Drawn(ruling.Reason(reason)), true
	case ruling.Playing:
		return ruling.InPlay(), true
	}
	return ruling.Outcome{}, words == ""
}

// ScoreOf writes an outcome as a score, with the first side's points first.
func ScoreOf(outcome ruling.Outcome, sides [2]ruling.Side) string {
	outcome.Winner = map[ruling.Side]ruling.Side{sides[0]: ruling.White, sides[1]: ruling.Black}[outcome.Winner]
	return string(replay.ScoreOf(outcome))
}
