package rallylog

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
)

// IsSlam reports whether a table has a point on each row, as the files of Jeff
// Sackmann's tennis_slam_pointbypoint have.
func IsSlam(header *table.Header) bool { return header.Has("match_id", "PointWinner") }

// IsSlamIndex reports whether a table is the list of matches that goes with such a file.
func IsSlamIndex(header *table.Header) bool {
	return header.Has("match_id", "slam", "player1", "player2")
}

var slamColumns = Columns{
	Match: []string{"match_id"}, Winner: "PointWinner", Server: "PointServer",
	Score: []string{"P1Score", "P2Score"}, Games: []string{"P1GamesWon", "P2GamesWon"},
	Set: "SetNo", game: "GameNo", gameWinner: "GameWinner", setWinner: "SetWinner",
}

type slam struct {
	marks markColumns
	// width is how many of each row's first cells are read.
	width int
	// codes has the format of each of the table's starts.
	codes []string
}

// NewSlam returns such a table, or says what is wrong with its header or options.
// Its player 1 is side A, whoever serves first.
func NewSlam(header *table.Header, sport racket.Sport, options Options) (*Table, error) {
	t, err := NewTable(header, slamColumns, sport, options)
	s := &slam{marks: findMarks(header)}
	t.number, t.read, t.complete = header.Index("PointNumber"), s.read, s.complete
	s.width = max(slices.Max(slices.Concat(t.fields[:]...))+1, t.number+1, s.marks.first)
	for _, start := range t.starts {
		s.codes = append(s.codes, start.Format().Code())
	}
	return t, err
}

// A numberRow is a row whose first cells have been read as small numbers, all in one pass.
type numberRow struct {
	*table.Row
	smalls []int16
}

func (r *numberRow) small(column int) int16 {
	if uint(column) < uint(len(r.smalls)) {
		return r.smalls[column]
	}
	return table.Unread
}

func (r *numberRow) count(column int) count {
	switch n := r.small(column); {
	case n >= 0:
		return count(n)
	case n == table.Empty:
		return absent
	}
	return readCount(r.Cell(column))
}

func (r *numberRow) side(column int) sideCell {
	if n := r.small(column); table.Empty <= n && n <= int16(sideB) {
		return sideCell(max(n, 0))
	}
	return readSide(r.Cell(column))
}

func (s *slam) read(m *Match, whole *table.Row, r *rally) bool {
	var buffer [32]int16 // any column further along is read the slow way
	row, f := numberRow{whole, buffer[:min(s.width, len(buffer))]}, &m.fields
	rest := row.Smalls(row.smalls)
	if r.number = int32(row.small(m.number)); r.number <= 0 {
		r.number = readNumber(row.Cell(m.number))
		if string(bytes.TrimRight(record.Whole(row.Cell(m.number)), "XYxy")) == "0" {
			return false
		}
	}
	r.winner = row.side(f[winnerField][0])
	r.gameWinner, r.setWinner = row.side(f[gameWinnerField][0]), row.side(f[setWinnerField][0])
	for side := range 2 {
		r.points[side], r.games[side] = row.count(f[pointsField][side]), row.count(f[gamesField][side])
	}
	r.set, r.game = row.count(f[setField][0]), row.count(f[gameField][0])
	r.marks = s.marks.read(whole, len(row.smalls), rest)
	// Servers 1 and 3 are one pair, and 2 and 4 the other. Only the pair can be
	// checked: the files often write 1 for 3, even in the middle of a game.
	if server := row.count(f[serverField][0]); 1 <= server && server <= 4 {
		r.server = named(racket.Side(server-1) & 1)
		ace, doubleFault := markOf(aceMark, r.server.side()), markOf(doubleFaultMark, r.server.side())
		r.ace, r.doubleFault = r.marks.set&ace != 0, r.marks.set&doubleFault != 0
		r.serveKnown = r.marks.given&(ace|doubleFault) == ace|doubleFault
	} else if !server.is(0) {
		r.server = unreadable
	}
	return true
}

// complete goes by an id such as 2019-wimbledon-1101 or 2021-ausopen-MD101. It puts the usual format of that draw
// first, to settle what the points leave open. Organisers shorten doubles, but singles may differ only in the last set.
func (s *slam) complete(m *Match) []racket.Match {
	m.labels = [2]string{"1", "2"}
	parts := strings.Split(strings.ToLower(m.id), "-")
	year, err := strconv.Atoi(parts[0])
	if err != nil || len(parts) != 3 || !slices.Contains(slamEvents, parts[1]) {
		return m.starts
	}
	d := draw{year, parts[1], parts[2]}
	m.tags = record.Tags{{Name: "Event", Value: d.event}, {Name: "Date", Value: strconv.Itoa(year) + ".??.??"}}
	usual := slices.Index(s.codes, d.code())
	if usual < 0 {
		return m.starts
	}
	earlierSets := ""
	if d.is('1', "ms") || d.is('2', "ws") {
		earlierSets, _, _ = strings.Cut(s.codes[usual], "-F:")
	}
	starts := append(make([]racket.Match, 0, len(m.starts)), m.starts[usual])
	for i, code := range s.codes {
		if i != usual && strings.HasPrefix(code, earlierSets) {
			starts = append(starts, m.starts[i])
		}
	}
	return starts
}

var slamEvents = []string{"ausopen", "frenchopen", "wimbledon", "usopen"}

// A draw is the three parts of a match's id.
type draw struct {
	year          int
	event, number string
}

// is reports whether the match is of a draw, which the files name by a first digit or by two letters.
func (d draw) is(digit byte, letters string) bool {
	return len(d.number) == 4 && d.number[0] == digit || strings.HasPrefix(d.number, letters)
}

// code returns the draw's usual format.
func (d draw) code() string {
	sets := "SET3"
	switch {
	case d.is('5', "xd") && d.event != "wimbledon":
		return "SET3-S:6NOAD/TB7-F:TB10"
	case d.is('1', "ms"), d.is('3', "md") && d.event == "wimbledon" && d.year <= 2022:
		sets = "SET5"
	}
	switch {
	case d.year >= 2022, d.event == "ausopen" && d.year >= 2019:
		return sets + "-S:6/TB7-F:6/TB10"
	case d.event == "wimbledon" && d.year >= 2019:
		return sets + "-S:6/TB7-F:6/TB7@12"
	case d.event == "usopen":
		return sets + "-S:6/TB7"
	}
	return sets + "-S:6/TB7-F:6"
}
