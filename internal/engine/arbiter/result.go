package arbiter

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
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
	State string
	Plies int
	// Faults ends with the one that ended the game, if one did.
	Faults []Fault
	// Checksum and Latencies are set only if the match's Output asks for them.
	Checksum  uint32
	Latencies []Latency

	// written is the game as it is saved, and lastPosition its line of EPD.
	written      []byte
	lastPosition string
}

// A Latency compares the time that a search took with the time that its engine reported.
type Latency struct {
	Engine            string
	Elapsed, Reported time.Duration
}

// IsBreakdown reports whether the engine crashed, hung or broke the protocol.
func (f Fault) IsBreakdown() bool { return endings[f.Kind].reason == ruling.Forfeit }

// endings says how each fault that ends a game is shown and recorded.
var endings = map[FaultKind]struct {
	event  string
	reason ruling.Reason
	// termination is the value of that tag, and words are what the closing comment says of the loser.
	termination, words string
}{
	IllegalMove: {"illegal", ruling.Infraction, "illegal move", " makes an illegal move"},
	Overtime:    {"flag", ruling.Timeout, "time forfeit", " loses on time"},
	Crash:       {"forfeit", ruling.Forfeit, "abandoned", " disconnects"},
	Hang:        {"forfeit", ruling.Forfeit, "abandoned", "'s connection stalls"},
	BadOutput:   {"forfeit", ruling.Forfeit, "abandoned", " disconnects"},
}

var drawWords = map[ruling.Reason]string{
	chess.ThreefoldRepetition:  "3-fold repetition",
	chess.FiftyMoves:           "fifty moves rule",
	chess.InsufficientMaterial: "insufficient mating material",
	ruling.Timeout:             "timeout against a side that cannot mate",
	ruling.Infraction:          "an illegal move against a side that cannot mate",
}

func titleOf(side ruling.Side) string { return strings.ToUpper(string(side[:1])) + string(side[1:]) }

func (g *engineGame) closingComment() string {
	reason := strings.ReplaceAll(string(g.end.Reason), "-", " ")
	switch {
	case g.end.Status == ruling.Draw:
		return "Draw by " + cmp.Or(drawWords[g.end.Reason], reason)
	case g.ending != nil:
		comment := titleOf(g.kind.Sides[g.loser]) + endings[g.ending.Kind].words
		if g.ending.Kind == Overtime {
			comment += fmt.Sprintf(" (%dms overrun)", g.ending.Overrun.Milliseconds())
		}
		return comment
	case g.end.Reason == chess.Checkmate:
		return titleOf(g.end.Winner) + " mates"
	}
	return titleOf(g.end.Winner) + " wins by " + reason
}

func (g *engineGame) result() *Result {
	r := &Result{
		Number:  g.pairing.number,
		Record:  g.start,
		Score:   string(record.ScoreOf(g.end, g.kind.Sides)),
		Comment: g.closingComment(),
		Plies:   len(g.turns),
	}
	r.Record.Declared, r.Record.Tags = g.end, g.tags()
	if g.isChess() {
		g.reviewSearches()
		r.State, r.written = g.line.Position().FEN(), g.writePGN(r)
		r.lastPosition = epdOf(r.State)
	} else {
		saved := r.Record
		saved.ID, saved.Play = fmt.Sprint(g.id, "-", r.Number), g.moves.String()
		r.State, r.written = g.grid.Verdict().State, write.AppendJSONLine(nil, &saved)
	}
	if r.Faults = g.faults; g.ending != nil {
		r.Faults = append(r.Faults, *g.ending)
	}
	if g.Output.Latencies {
		r.Latencies = g.latencies()
	}
	return r
}

// epdOf writes a FEN's two counters as operations.
func epdOf(fen string) string {
	fields := strings.Fields(fen)
	rest, counters := fields[:len(fields)-2], fields[len(fields)-2:]
	return fmt.Sprintf("%s hmvc %s; fmvn %s;\n", strings.Join(rest, " "), counters[0], counters[1])
}

func (g *engineGame) latencies() (all []Latency) {
	for _, t := range g.turns {
		if elapsed := t.Elapsed.Truncate(time.Millisecond); !t.book {
			all = append(all, Latency{g.start.Players[t.limits.Turn], elapsed, elapsed - t.Latency()})
		}
	}
	return all
}

// tags returns the game's tags, apart from those for its players, start and result.
func (g *engineGame) tags() (tags record.Tags) {
	add := func(name, value string) {
		if value != "" {
			tags = append(tags, record.Tag{Name: name, Value: value})
		}
	}
	add("Event", g.Event)
	add("Site", g.Site)
	add("Date", g.started.Format("2006.01.02"))
	add("Round", strconv.Itoa(g.pairing.round))
	add(tagMatch, g.id)
	add(tagNumber, strconv.Itoa(g.pairing.number))
	add(tagLead, g.Players[0].Name)
	if g.pairing.pair > 0 {
		add(tagPair, strconv.Itoa(g.pairing.pair))
	}
	if g.Book.Random || g.Book.File == "" && g.Game == "chess960" || len(g.books) > 0 {
		add(tagSeed, strconv.FormatUint(g.Book.Seed, 10))
	}
	if !g.Output.Minimal {
		for side, colour := range []string{"White", "Black"} {
			profile := g.Engines[g.pairing.players[side]]
			add("Engine"+colour+"Name", profile.Name)
			add("Engine"+colour+"Author", profile.Author)
		}
		const stamp = "2006-01-02T15:04:05 -0700"
		add("GameDuration", time.Time{}.Add(time.Since(g.started)).Format(time.TimeOnly))
		add("GameStartTime", g.started.Format(stamp))
		add("GameEndTime", time.Now().Format(stamp))
	}
	add("PlyCount", strconv.Itoa(len(g.turns)))
	if fault := g.ending; fault != nil {
		add("Termination", endings[fault.Kind].termination)
		cause := fault.Message
		if fault.Move != "" {
			cause = fault.Move + ": " + cause
		}
		add("EngineFault", fault.Engine+": "+text.Safe(cause))
	} else if g.isChess() {
		termination, details := record.Termination(g.end)
		add("Termination", termination)
		add("TerminationDetails", details)
	}
	if first, second := g.seats[0].Time.String(), g.seats[1].Time.String(); first == second {
		add("TimeControl", first)
	} else {
		add("WhiteTimeControl", first)
		add("BlackTimeControl", second)
	}
	return tags
}
