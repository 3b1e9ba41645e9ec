// Package fields says what the fields of a JSON object and the columns of a table mean, as Referee and
// others name them. It judges the record that they make up.
package fields

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// PlayKeys are the names that the play may have. Of several, the first is read.
var PlayKeys = []string{"play", "pgn", "moves", "movetext"}

// NearMisses are names that we do not read, each with the field that it may have been meant for.
var NearMisses = map[string]string{
	"format": "rules", "rule": "rules", "position": "from", "board": "from", "setup": "from",
	"line": "play", "san": "play", "uci": "play", "movelist": "play",
	"history": "play", "rallies": "play", "points": "play",
}

// TagNames spells as PGN does the fields that are one of its tags.
var TagNames = map[string]string{
	"event": "Event", "site": "Site", "date": "Date", "round": "Round", "white": "White", "black": "Black",
	"variant": "Variant", "termination": "Termination", "setup": "SetUp", "eco": "ECO", "timecontrol": "TimeControl",
	"whiteid": "White", "whiteusername": "White", "whiteelo": "WhiteElo", "whiterating": "WhiteElo",
	"blackid": "Black", "blackusername": "Black", "blackelo": "BlackElo", "blackrating": "BlackElo",
}

// A Written is a record from a JSON object or a row, with the fields that cannot be read until its game is known.
type Written struct {
	record.Record
	// Result, Outcome and winner each have a score such as 1-0, a side, or the words of [ruling.Outcome.String].
	Result, Outcome, winner string
	// Reason is why the game ended, where no other field says so.
	Reason ruling.Reason
	// PlayKey names the field that has the play, if there is one.
	PlayKey string
	// fen is the position before the play, or after it.
	fen string
	// status is how Lichess says that a game ended.
	status string
	// FromSite means that it has players as Lichess or chess.com writes them, and so is a game and no mere position.
	FromSite bool
	// Unread are the names of the fields that mean nothing to us.
	Unread []string
}

// Set takes any field but the play, and reports whether its key has a meaning.
func (w *Written) Set(key, value string) bool {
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
		w.Result = value
	case "outcome":
		w.Outcome = value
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

// kindOf returns the zero Game for a name that is none.
func kindOf(name string) (kind games.Game) {
	if name != "" {
		kind, _ = games.Named(name)
	}
	return kind
}

// settleGame takes a record for chess if it names no game and has fields that only chess has.
func (w *Written) settleGame(defaults record.Record) {
	if w.PlayKey == "pgn" && kindOf(w.Game).Family == "" {
		w.ID, w.Game = cmp.Or(w.ID, w.Game), "" // it is the game's number or title
	}
	looksLikeChess := func() bool {
		return IsFEN(w.From) || w.Tags.Get("Variant") != "" || FirstChessMove().MatchString(w.Play)
	}
	switch {
	case w.Game != "", kindOf(defaults.Game).Family == games.Chess:
	case w.PlayKey == "pgn", w.PlayKey == "movetext", w.fen != "" && w.PlayKey != "play":
		w.Game = "chess"
	case defaults.Game == "" && w.PlayKey == "moves" && looksLikeChess():
		w.Game = "chess"
	}
	if w.PlayKey == "pgn" && w.Rules != "" {
		if w.Rules != "chess" {
			w.Tags = w.Tags.With("Variant", w.Rules) // as chess.com names it
		}
		w.Rules = ""
	}
}

// missingPlay refuses a record with neither play nor position, unless it plainly means a game that has not begun.
func (w *Written) missingPlay() *ruling.Fault {
	_, hasStatus := lichessEnds[w.status]
	hasPosition := w.From != "" || w.fen != "" || w.Tags.Get("FEN") != ""
	switch {
	case w.PlayKey == "pgn" && strings.TrimSpace(w.Play) == "":
		return ruling.Errorf(ruling.BadRecord, "the record's pgn is empty")
	case w.PlayKey != "":
		return nil
	case hasStatus && w.Game == "" || w.FromSite:
		return ruling.Errorf(ruling.BadRecord, "the game has no moves or pgn: export it again with them")
	case hasPosition, w.Game != "" && len(w.Unread) == 0:
		return nil
	case len(w.Unread) > 0:
		return ruling.Errorf(ruling.BadRecord,
			"the record has no play, moves, pgn or position, and its field %q means nothing to Referee",
			text.Shorten(w.Unread[0], 40))
	default:
		return ruling.Errorf(ruling.BadRecord, "the record has no play, moves, pgn or position")
	}
}

// misnamedFields warns of each field that was ignored, where it may have been meant for one that is missing.
func (w *Written) misnamedFields(family games.Family) (warnings []*ruling.Fault) {
	if len(w.Unread) == 0 {
		return nil
	}
	missing := map[string]bool{
		"rules": w.Rules == "" && family != games.Chess,
		"from":  w.From == "" && w.fen == "",
		"play":  w.PlayKey == "",
	}
	for _, name := range w.Unread {
		key := table.Key(name)
		if meant := NearMisses[key]; missing[meant] || key == "fen" && missing["from"] {
			warnings = append(warnings, ruling.Warningf(ruling.BadRecord,
				"the field %q is ignored: Referee reads one called %q", name, cmp.Or(meant, "from")))
		}
	}
	return warnings
}

// judgeFromFEN takes the field fen for the start, unless the play leads to it from the usual
// start. Where the play is illegal from both, the reading that gets further is the one reported.
func judgeFromFEN(record record.Record, fen string, options *read.Options, line int, place read.Placer) judge.Judged {
	fromFEN := record
	fromFEN.From = fen
	verdict := read.Judge(fromFEN, options, line, place)
	if verdict.Valid || !slices.ContainsFunc(verdict.Faults, func(f ruling.Fault) bool { return f.Event > 0 }) {
		return verdict
	}
	full := *options
	full.Judging.Brief = false
	usual := read.Judge(record, &full, line, place)
	if usual.Valid && PlacementOf(usual.State) == PlacementOf(fen) || !usual.Valid && usual.Events > verdict.Events {
		return usual
	}
	return verdict
}

// lichessEnds has each status of a game at Lichess: its Termination in PGN, and whether it is a draw if nobody wins.
var lichessEnds = map[string]struct {
	termination string
	drawn       bool
}{
	"mate": {"Normal", false}, "resign": {"Normal", false}, "variantEnd": {"Normal", true},
	"draw": {"Normal", true}, "stalemate": {"Normal", true},
	"insufficientMaterialClaim": {"Insufficient material", true}, "unknownFinish": {"Unknown", false},
	"outoftime": {"Time forfeit", true}, "timeout": {"Time forfeit", true}, "cheat": {"Rules infraction", false},
	"noStart": {"Abandoned", false}, "aborted": {"Abandoned", false},
	"created": {"Unterminated", false}, "started": {"Unterminated", false},
}

// OwnKeys are the fields of Referee's own records.
var OwnKeys = []string{"id", "game", "rules", "from", "play"}
