package read

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// This file says what the fields of a JSON object and the columns of a table mean, as we and others name them.

// playKeys are the names that the play may have. Of several, the first is read.
var playKeys = []string{"play", "pgn", "moves", "movetext"}

// nearMisses are names that we do not read, each with the field that it may have been meant for.
var nearMisses = map[string]string{
	"format": "rules", "rule": "rules", "position": "from", "board": "from", "setup": "from",
	"line": "play", "san": "play", "uci": "play", "movelist": "play", "history": "play", "rallies": "play", "points": "play",
}

// tagNames spells as PGN does the fields that are one of its tags.
var tagNames = map[string]string{
	"event": "Event", "site": "Site", "date": "Date", "round": "Round", "white": "White", "black": "Black",
	"variant": "Variant", "termination": "Termination", "setup": "SetUp", "eco": "ECO", "timecontrol": "TimeControl",
	"whiteid": "White", "whiteusername": "White", "whiteelo": "WhiteElo", "whiterating": "WhiteElo",
	"blackid": "Black", "blackusername": "Black", "blackelo": "BlackElo", "blackrating": "BlackElo",
}

// keyOf is a name without its letter case, spaces, hyphens and underscores.
func keyOf(name string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsSpace(c) || c == '_' || c == '-' {
			return -1
		}
		return unicode.ToLower(c)
	}, name)
}

// A writtenRecord is a record from a JSON object or a row, with the fields that cannot be read until its game is known.
type writtenRecord struct {
	record.Record
	// result, outcome and winner each have a score such as 1-0, a side, or the words of [ruling.Outcome.String].
	result, outcome, winner string
	// playKey names the field that has the play, if there is one.
	playKey string
	// fen is the position before the play, or after it.
	fen string
	// status is how Lichess says that a game ended.
	status string
	// fromSite means that it has players as Lichess or chess.com writes them, and so is a game and no mere position.
	fromSite bool
	// unread are the names of the fields that mean nothing to us.
	unread []string
}

// set takes any field but the play, and reports whether its key has a meaning.
func (w *writtenRecord) set(key, value string) bool {
	switch key {
	case "id":
		w.ID = cmp.Or(value, w.ID)
	case "puzzleid", "gameid", "uuid":
		w.ID = cmp.Or(w.ID, value)
	case "game":
		w.Game = value
	case "rules":
		w.Rules = value
	case "from":
		w.From = cmp.Or(value, w.From)
	case "initialfen", "initialsetup", "startfen":
		w.From = cmp.Or(w.From, strings.TrimPrefix(value, "startpos"))
	case "fen", "epd":
		w.fen = cmp.Or(w.fen, value)
	case "player1":
		w.Players[0] = value
	case "player2":
		w.Players[1] = value
	case "result":
		w.result = value
	case "outcome":
		w.outcome = value
	case "winner":
		w.winner = value
	case "status", "victorystatus":
		w.status = value
		_, known := lichessEnds[value]
		return known
	default:
		return false
	}
	return true
}

// firstChessMove matches movetext that opens a game of chess, in SAN or UCI.
var firstChessMove = regexp.MustCompile(`^(1\.\s*)?([a-h][34]|N[acfh]3|[a-h]2-?[a-h][34]|N?[bg]1-?[acfh]3)\b`)

// kindOf returns the zero Game for a name that is none.
func kindOf(name string) (kind games.Game) {
	if name != "" {
		kind, _ = games.Named(name)
	}
	return kind
}

// settleGame takes a record for chess if it names no game and has fields that only chess has.
func (w *writtenRecord) settleGame(defaults record.Record) {
	if w.playKey == "pgn" && kindOf(w.Game).Family == "" {
		w.ID, w.Game = cmp.Or(w.ID, w.Game), "" // it is the game's number or title
	}
	switch {
	case w.Game != "", kindOf(defaults.Game).Family == games.Chess:
	case w.playKey == "pgn", w.playKey == "movetext", w.fen != "" && w.playKey != "play":
		w.Game = "chess"
	case defaults.Game == "" && w.playKey == "moves" && (isFEN(w.From) || w.Tags.Get("Variant") != "" || firstChessMove.MatchString(w.Play)):
		w.Game = "chess"
	}
	if w.playKey == "pgn" && w.Rules != "" {
		if w.Rules != "chess" {
			w.Tags = w.Tags.With("Variant", w.Rules) // as chess.com names it
		}
		w.Rules = ""
	}
}

// missingPlay refuses a record with neither play nor position, unless it plainly means a game that has not begun.
func (w *writtenRecord) missingPlay() *ruling.Fault {
	_, hasStatus := lichessEnds[w.status]
	hasPosition := w.From != "" || w.fen != "" || w.Tags.Get("FEN") != ""
	switch {
	case w.playKey == "pgn" && strings.TrimSpace(w.Play) == "":
		return ruling.Errorf(ruling.BadRecord, "the record's pgn is empty")
	case w.playKey != "":
		return nil
	case hasStatus && w.Game == "" || w.fromSite:
		return ruling.Errorf(ruling.BadRecord, "the game has no moves or pgn: export it again with them")
	case hasPosition, w.Game != "" && len(w.unread) == 0:
		return nil
	case len(w.unread) > 0:
		return ruling.Errorf(ruling.BadRecord, "the record has no play, moves, pgn or position, and its field %q means nothing to Referee", text.Shorten(w.unread[0], 40))
	default:
		return ruling.Errorf(ruling.BadRecord, "the record has no play, moves, pgn or position")
	}
}

// misnamedFields warns of each field that was ignored, where it may have been meant for one that is missing.
func (w *writtenRecord) misnamedFields(family games.Family) (warnings []*ruling.Fault) {
	if len(w.unread) == 0 {
		return nil
	}
	missing := map[string]bool{"rules": w.Rules == "" && family != games.Chess, "from": w.From == "" && w.fen == "", "play": w.playKey == ""}
	for _, name := range w.unread {
		key := keyOf(name)
		if meant := nearMisses[key]; missing[meant] || key == "fen" && missing["from"] {
			warnings = append(warnings, ruling.Warningf(ruling.BadRecord, "the field %q is ignored: Referee reads one called %q", name, cmp.Or(meant, "from")))
		}
	}
	return warnings
}

// judgeFromFEN takes the field fen for the start, unless the play leads to it from the usual
// start. Where the play is illegal from both, the reading that gets further is the one reported.
func judgeFromFEN(record record.Record, fen string, options *Options, line int, place placer) judge.Judged {
	fromFEN := record
	fromFEN.From = fen
	verdict := judgeRecord(fromFEN, options, line, place)
	if verdict.Valid || !slices.ContainsFunc(verdict.Faults, func(f ruling.Fault) bool { return f.Event > 0 }) {
		return verdict
	}
	full := *options
	full.Judging.Brief = false
	usual := judgeRecord(record, &full, line, place)
	if usual.Valid && placementOf(usual.State) == placementOf(fen) || !usual.Valid && usual.Events > verdict.Events {
		return usual
	}
	return verdict
}

func placementOf(fen string) string {
	placement, _, _ := strings.Cut(strings.TrimSpace(fen), " ")
	return placement
}
