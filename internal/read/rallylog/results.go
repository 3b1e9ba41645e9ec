package rallylog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/scoreline"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// IsTourResults reports whether a table has a tennis result on each row, as the files of
// Jeff Sackmann's tennis_atp and tennis_wta have, or those of tennis-data.co.uk.
func IsTourResults(header *table.Header) bool {
	if hasColumnPerSet(header) {
		return header.Index("ATP", "WTA") >= 0
	}
	return header.Has("score") && header.Index("best_of", "tourney_id") >= 0 &&
		header.Index("winner_name", "winner1_name", "winner_id") >= 0
}

// IsResults reports whether a table may have a result of some racket sport on each row.
func IsResults(header *table.Header) bool {
	namesBoth := header.Index("winner", "winner_name") >= 0 && header.Index("loser", "loser_name") >= 0
	return IsTourResults(header) || hasColumnPerSet(header) ||
		header.Has("score") && (namesBoth || header.Has("player1", "player2"))
}

// Results audits a table with a result on each row, on any number of goroutines.
type Results struct {
	header  *table.Header
	options Options
	formats []racket.Format
	// byLength has the formats that each best_of allows.
	byLength map[int][]racket.Format
	bestOf   int
	score    scoreColumns
	// names has the columns of each side's players, and id those that name the match.
	names [2][]int
	id    []int
	// isListed means that names are player1 and player2, rather than the winners and the losers.
	// The column winner may then say which of them won.
	isListed bool
	winner   int
	// used are the columns that need no tag, whatever the score.
	used   []int
	serves serveColumns
}

// NewResults returns the auditor of a table whose scores are in a column, or in two for each set
// if it lacks that one. Or it says what is wrong with the header or the options.
func NewResults(header *table.Header, column string, sport racket.Sport, options Options) (*Results, error) {
	formats, err := parseFormats(sport, options, racketgame.ResultFormats(sport))
	err = cmp.Or(err, header.Unique(column, "best_of"))
	if err != nil {
		return nil, err
	}
	r := &Results{header: header, options: options, formats: formats, bestOf: -1}
	r.score, r.serves = findScore(header, column), findServeCounts(header)
	for side, role := range [2]string{"winner", "loser"} {
		r.names[side] = []int{header.Index(role+"_name", role+"1_name", role), header.Index(role + "2_name")}
	}
	r.winner, r.used = r.names[racket.A][0], slices.Concat(r.names[:]...)
	if r.isListed = r.names[racket.B][0] < 0 && header.Has("player1", "player2"); r.isListed {
		r.names = [2][]int{indexes(header, "player1"), indexes(header, "player2")}
	}
	if header.Has("tourney_id", "match_num") {
		r.id = indexes(header, "tourney_id", "match_num")
	}
	if options.Rules == "" {
		r.bestOf, r.byLength = header.Index("best_of"), map[int][]racket.Format{}
		for n := 1; n <= 9; n += 2 {
			r.byLength[n] = withLength(formats, n)
		}
	}
	return r, nil
}

// reasons are those that a score's closing words declare, and closingWords the standard ways to write them.
var (
	reasons = [scoreline.Abandoned + 1]ruling.Reason{
		scoreline.Retired: racket.Retirement, scoreline.Walkover: racket.WalkedOver,
		scoreline.Defaulted: racket.Defaulted,
	}
	closingWords = [len(reasons)]string{
		scoreline.Retired: " RET", scoreline.Walkover: " W/O", scoreline.Defaulted: " DEF",
	}
)

// Audit rules on one sound row. In its verdict the winner is A.
func (r *Results) Audit(row *table.Row) judge.Judged {
	score := r.score.read(row)
	match, winner, fault := r.rule(row, &score)
	var faults []ruling.Fault
	if fault != nil {
		faults = append(faults, *fault)
	} else if !r.isListed {
		faults = r.serves.audit(row, &match)
	}
	players := func() [2]string { return seenBy(winner, r.players(row)) }
	scored := newScoring(&match, scoreOnly)
	audited := scored.verdict(faults, r.options, players)
	audited.Line, audited.ID = row.Line, joinCells(row, r.id, "/")
	if score.Ending != scoreline.Abandoned {
		audited.Declared = ruling.WonBy(ruling.A, reasons[score.Ending])
	}
	if len(faults) > 0 && players()[0] != "" {
		audited.Title = players()[0] + " - " + players()[1]
	}
	if r.options.Keep {
		claimed, used := record.Record{From: score.text, Players: players()}, r.used
		if audited.Valid {
			claimed.From = match.Score() + closingWords[score.Ending]
		}
		if score.Duration == "" && score.Ending != scoreline.Abandoned { // the record then holds all of the score
			used = slices.Concat(used, r.score.sets, []int{r.score.whole})
		}
		claimed.Tags = tagsOf(r.header, row, used)
		scored.addRecord(&audited, claimed, nil)
	}
	return audited
}

func (r *Results) players(row *table.Row) [2]string {
	return [2]string{joinCells(row, r.names[racket.A], " / "), joinCells(row, r.names[racket.B], " / ")}
}

// rule returns a row's match, with the winner's games first, and says which of its players won.
// Beside player1 and player2, a score may have the winner's games first or player1's.
// If the row names no winner, they are player1's.
func (r *Results) rule(row *table.Row, score *writtenScore) (racket.Match, racket.Side, *ruling.Fault) {
	if !r.isListed {
		match, fault := r.reach(row, score, false)
		return match, racket.A, fault
	}
	names := r.players(row)
	winner := sideNamed(string(record.Whole(row.Cell(r.winner))), names)
	match, fault := r.reach(row, score, winner != sideA)
	if side, _ := match.Winner(); side == racket.B && fault == nil {
		match = matchAt(match.Format(), match.ScoreFor(racket.B))
		winner = cmp.Or(winner, sideB)
	}
	if winner == unreadable {
		fault = row.At(r.winner, ruling.Errorf(ruling.BadRecord,
			"the winner must be %q, %q, 1 or 2, not %q", names[0], names[1], row.Cell(r.winner)))
	}
	if winner != sideB {
		return match, racket.A, fault
	}
	if isCutShort := len(score.Parts) > 0 && reasons[score.Ending] != ""; isCutShort && fault == nil {
		fault = row.At(r.score.whole, ruling.Warningf(ruling.BadRecord,
			"the score of an unfinished match does not show whose games come first: it is read with those of %s first",
			names[1]))
	}
	return match, racket.B, fault
}

// sideNamed reads a cell that has one of two names, in full or in part, or else 1 or 2.
func sideNamed(cell string, names [2]string) sideCell {
	if i := slices.Index(names[:], cell); i >= 0 && cell != "" {
		return named(racket.Side(i))
	}
	name := record.ParseName(cell)
	byName := onlySide(func(side racket.Side) bool { return name.MayBe(record.ParseName(names[side])) })
	return cmp.Or(byName, readSide([]byte(cell)))
}

// reach returns the match under the first format that fits the score. If none does, it returns
// the fault of the format that fits the most of it, and the match before that fault.
func (r *Results) reach(row *table.Row, score *writtenScore, eitherWins bool) (racket.Match, *ruling.Fault) {
	formats := r.formats
	if cell := row.Cell(r.bestOf); !isMissing(cell) {
		n, _ := record.ParseInt(cell)
		formats = r.byLength[n]
	}
	if len(formats) == 0 {
		return racket.NewMatch(r.formats[0]), row.At(r.bestOf,
			ruling.Errorf(ruling.BadRecord, "a match is the best of 1, 3, 5, 7 or 9, not of %q", row.Cell(r.bestOf)))
	}
	if fault := score.refusal(r.header); fault != nil {
		return racket.NewMatch(formats[0]), row.At(score.cells[0].column, fault)
	}
	var best ruling.Fault
	var bestFormat racket.Format
	for i, format := range formats {
		match, err := racket.ResultFrom(format, score.text)
		var fault ruling.Fault
		if err != nil {
			fault = ruling.FaultOf(err)
		}
		fits := err == nil
		if fault.Code == ruling.ResultMismatch {
			match = matchAt(format, fault.State)
			fits = score.Ending == scoreline.Abandoned || eitherWins && match.Over()
		}
		switch {
		case fits && i > 0 && racketgame.TakesSetForTiebreak(&match, score.Line):
		case fits:
			return match, nil
		case i == 0 || soundUntil(&fault, score.text) > soundUntil(&best, score.text):
			best, bestFormat = fault, format
		}
	}
	score.place(&best, row)
	return matchAt(bestFormat, best.State), &best
}

// soundUntil returns the place of a fault in a result. One about the whole result is past its end.
func soundUntil(fault *ruling.Fault, result string) int { return cmp.Or(fault.Column, len(result)+1) }

func joinCells(row *table.Row, columns []int, separator string) string {
	var cells []string
	for _, column := range columns {
		if cell := record.Whole(row.Cell(column)); len(cell) > 0 {
			cells = append(cells, string(cell))
		}
	}
	return strings.Join(cells, separator)
}
