package arbiter

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/ruling"
)

// A Result is a finished game.
type Result struct {
	Number int
	Record record.Record
	// Score has the points of White, or X, first. Comment says how the game ended, in the words of other arbiters.
	Score, Comment string
	// State is the last position.
	State  string
	Plies  int
	Faults []Fault

	written []byte
}

// BrokeDown reports whether the game was lost because an engine crashed, hung or broke the protocol.
func (r *Result) BrokeDown() bool {
	return slices.ContainsFunc(r.Faults, func(f Fault) bool { return endings[f.Kind].event == "forfeit" })
}

// endings has the faults that the arbiter ends a game for: the event, the Termination tag, and what is said of the loser.
var endings = map[FaultKind]struct{ event, termination, words string }{
	IllegalMove: {"illegal", "illegal move", " makes an illegal move"},
	Overtime:    {"flag", "time forfeit", " loses on time"},
	Crash:       {"forfeit", "abandoned", " disconnects"},
	Hang:        {"forfeit", "abandoned", "'s connection stalls"},
	BadOutput:   {"forfeit", "abandoned", " disconnects"},
}

var drawWords = map[ruling.Reason]string{
	chess.ThreefoldRepetition:  "3-fold repetition",
	chess.FiftyMoves:           "fifty moves rule",
	chess.InsufficientMaterial: "insufficient mating material",
	ruling.Timeout:             "timeout against a side that cannot mate",
	ruling.Infraction:          "an illegal move against a side that cannot mate",
}

func (g *engineGame) closingComment() string {
	title := func(side ruling.Side) string { return strings.ToUpper(string(side[:1])) + string(side[1:]) }
	reason := strings.ReplaceAll(string(g.end.Reason), "-", " ")
	switch {
	case g.end.Status == ruling.Draw:
		return "Draw by " + cmp.Or(drawWords[g.end.Reason], reason)
	case g.ending != "":
		return title(g.kind.Sides[g.loser]) + endings[g.ending].words
	case g.end.Reason == chess.Checkmate:
		return title(g.end.Winner) + " mates"
	}
	return title(g.end.Winner) + " wins by " + reason
}

func (g *engineGame) result(p pairing, started time.Time) (*Result, error) {
	r := &Result{Number: p.number, Score: string(record.ScoreOf(g.end, g.kind.Sides)), Comment: g.closingComment(), State: g.game.Verdict().State, Plies: len(g.turns), Faults: g.faults}
	record := g.start
	record.Declared, record.Tags = g.end, g.tags(p, started)
	r.Record = record
	if g.kind.Family != games.Chess {
		record.Play = g.play.String()
		r.written = write.AppendJSONLine(nil, &record)
		return r, nil
	}
	moves, illegalLines, err := g.review()
	if err != nil {
		return nil, err
	}
	r.Faults = append(illegalLines, r.Faults...)
	withoutMoves, err := write.AppendPGN(nil, record)
	tags, _, _ := bytes.Cut(withoutMoves, []byte("\n\n"))
	r.written = slices.Concat(tags, []byte("\n\n"), moves.close(r.Comment, r.Score))
	return r, err
}

func (g *engineGame) tags(p pairing, started time.Time) (tags record.Tags) {
	add := func(name, value string) { tags = tags.With(name, value) }
	const stamp = "2006-01-02T15:04:05 -0700"
	add("Event", g.Event)
	add("Site", g.Site)
	add("Date", started.Format("2006.01.02"))
	add("Round", strconv.Itoa(p.round))
	add("GameStartTime", started.Format(stamp))
	add("GameEndTime", time.Now().Format(stamp))
	add("GameDuration", time.Time{}.Add(time.Since(started)).Format(time.TimeOnly))
	add("PlyCount", strconv.Itoa(len(g.turns)))
	if first, second := g.seats[0].Time.String(), g.seats[1].Time.String(); first == second {
		add("TimeControl", first)
	} else {
		add("WhiteTimeControl", first)
		add("BlackTimeControl", second)
	}
	if g.ending != "" {
		fault := g.faults[len(g.faults)-1]
		if fault.Refusal != nil {
			fault.Message = fault.Refusal.Text + ": " + fault.Message
		}
		add("Termination", endings[g.ending].termination)
		add("EngineFault", fmt.Sprintf("%s: %s", fault.Engine, fault.Message))
	}
	add(tagMatch, g.id)
	add(tagNumber, strconv.Itoa(p.number))
	add(tagLead, g.Players[0].Name)
	if p.pair > 0 {
		add(tagPair, strconv.Itoa(p.pair))
	}
	if g.Book.Random || g.Book.File == "" && g.Game == "chess960" {
		add(tagSeed, strconv.FormatUint(g.Book.Seed, 10))
	}
	return tags
}
