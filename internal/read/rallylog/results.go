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
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// maxResult is the most bytes in a result.
const maxResult = 200

// IsTourResults reports whether a table has a tennis result on each row, as the files
// of Jeff Sackmann's tennis_atp and tennis_wta have.
func IsTourResults(header *table.Header) bool {
	return header.Has("score") && (header.Has("best_of") || header.Has("tourney_id")) &&
		header.Index("winner_name", "winner1_name", "winner_id") >= 0
}

// IsResults reports whether a table may have a result of some racket sport on each row.
func IsResults(header *table.Header) bool {
	return IsTourResults(header) || header.Has("score") && header.Index("winner", "winner_name") >= 0 && header.Index("loser", "loser_name") >= 0
}

// Results audits a table with a result on each row, on any number of goroutines.
type Results struct {
	header  *table.Header
	options Options
	formats []racket.Format
	// byLength has the formats that each best_of allows.
	byLength      map[int][]racket.Format
	score, bestOf int
	// names has the columns of each side's players, and id those that name the match.
	names [2][]int
	id    []int
}

// NewResults returns the auditor of a table whose results, each with the winner first,
// are in a column. Or it says what is wrong with the header or the options.
func NewResults(header *table.Header, column string, sport racket.Sport, options Options) (*Results, error) {
	formats, err := parseFormats(sport, options, racketgame.ResultFormats(sport))
	err = cmp.Or(err, header.Unique(column, "best_of"))
	if err != nil {
		return nil, err
	}
	r := &Results{header: header, options: options, formats: formats, score: header.Index(column), bestOf: -1}
	for side, role := range [2]string{"winner", "loser"} {
		r.names[side] = []int{header.Index(role+"_name", role+"1_name", role), header.Index(role + "2_name")}
	}
	if header.Has("tourney_id", "match_num") {
		r.id = []int{header.Index("tourney_id"), header.Index("match_num")}
	}
	if options.Rules == "" {
		r.bestOf, r.byLength = header.Index("best_of"), map[int][]racket.Format{}
		for n := 1; n <= 9; n += 2 {
			r.byLength[n] = withLength(formats, n)
		}
	}
	return r, nil
}

// Audit rules on one sound row. The winner is A.
func (r *Results) Audit(row *table.Row) judge.Judged {
	written := row.String(r.score)
	line := scoreline.Read(written)
	match, fault := r.read(row, written, line)
	var faults []ruling.Fault
	if fault != nil {
		faults = append(faults, *fault)
	}
	players := func() [2]string {
		return [2]string{joinCells(row, r.names[0], " / "), joinCells(row, r.names[1], " / ")}
	}
	scored := newScoring(&match, false, false)
	audited := judge.Judged{Verdict: scored.verdict(faults, r.options, players)}
	audited.Line, audited.ID = row.Line, joinCells(row, r.id, "/")
	if line.Ending != scoreline.Abandoned {
		audited.Declared = ruling.WonBy(ruling.A, reasons[line.Ending])
	}
	if fault != nil && players()[0] != "" {
		audited.Title = players()[0] + " - " + players()[1]
	}
	if r.options.Keep {
		claimed := record.Record{From: written, Players: players()}
		if audited.Valid {
			claimed.From = match.Score() + closingWords[line.Ending]
		}
		claimed.Tags = tagsOf(r.header, row, slices.Concat(r.names[0], r.names[1], []int{r.score}))
		audited.Played = scored.played(claimed, &audited.Verdict, nil)
	}
	return audited
}

var closingWords = map[scoreline.Ending]string{scoreline.Retired: " RET", scoreline.Walkover: " W/O", scoreline.Defaulted: " DEF"}

// read returns the match under the first format that fits. If none does, it returns
// the fault of the format that fits the most, and the match before that fault.
func (r *Results) read(row *table.Row, written string, line scoreline.Line) (racket.Match, *ruling.Fault) {
	formats := r.formats
	if cell := row.Cell(r.bestOf); !isMissing(cell) {
		n, _ := record.ParseInt(cell)
		formats = r.byLength[n]
	}
	switch {
	case len(formats) == 0:
		return racket.NewMatch(r.formats[0]), row.At(r.bestOf, ruling.Errorf(ruling.BadRecord, "a match is the best of 1, 3, 5, 7 or 9, not of %q", row.Cell(r.bestOf)))
	case len(written) > maxResult:
		return racket.NewMatch(formats[0]), row.At(r.score, ruling.Errorf(ruling.LimitExceeded, "a result may have %d characters", maxResult))
	case isMissing([]byte(written)) || strings.EqualFold(written, "UNK") || len(line.Parts) == 0 && line.Ending == scoreline.NoEnding:
		return racket.NewMatch(formats[0]), row.At(r.score, ruling.Errorf(ruling.BadRecord, "the row has no score in %s", r.header.Names[r.score]))
	}
	var best ruling.Fault
	var bestFormat racket.Format
	for i, format := range formats {
		match, err := racket.ResultFrom(format, written)
		if err == nil {
			return match, nil
		}
		fault := ruling.FaultOf(err)
		if fault.Code == ruling.ResultMismatch && line.Ending == scoreline.Abandoned {
			return matchAt(format, fault.State), nil
		}
		if i == 0 || soundUntil(&fault, written) > soundUntil(&best, written) {
			best, bestFormat = fault, format
		}
	}
	offset := len(string([]rune(written)[:max(best.Column-1, 0)]))
	best.Text = written
	if best.Column > 0 {
		best.Text, _, _ = strings.Cut(written[offset:], " ")
	}
	best.Text = text.Shorten(best.Text, 60)
	best.Line, best.Column = row.PlaceIn(r.score, offset)
	return matchAt(bestFormat, best.State), &best
}

// soundUntil returns the place of a fault in a result. One about the whole result is past its end.
func soundUntil(fault *ruling.Fault, result string) int { return cmp.Or(fault.Column, len(result)+1) }

func matchAt(format racket.Format, state string) racket.Match {
	match, _ := racket.MatchFrom(format, state) // a score that the scorer has written
	return match
}

func joinCells(row *table.Row, columns []int, separator string) string {
	var cells []string
	for _, column := range columns {
		if cell := record.Whole(row.Cell(column)); len(cell) > 0 {
			cells = append(cells, string(cell))
		}
	}
	return strings.Join(cells, separator)
}
