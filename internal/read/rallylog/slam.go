package rallylog

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"sync"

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

var slamColumns = [fields][]string{
	winnerField: {"PointWinner"}, serverField: {"PointServer"},
	pointsField: {"P1Score", "P2Score"}, gamesField: {"P1GamesWon", "P2GamesWon"},
	setField: {"SetNo"}, gameField: {"GameNo"}, gameWinnerField: {"GameWinner"}, setWinnerField: {"SetWinner"},
}

type slam struct {
	starts []racket.Match
	// narrowed has the starts of each kind of draw that has been met.
	narrowed sync.Map
	// numbers are the columns that every row is read for, and last is the furthest of them.
	numbers [slamNumbers]int
	last    int
	marks   markColumns
}

// The places in slam.numbers. A pair takes two.
const (
	winnerAt = iota
	pointsAt
	_
	gamesAt
	_
	setAt
	gameAt
	gameWinnerAt
	setWinnerAt
	serverAt
	numberAt
	slamNumbers
)

// NewSlam returns such a table, or says what is wrong with its header or options.
// Its player 1 is side A, whoever serves first.
func NewSlam(header *table.Header, sport racket.Sport, options Options) (*Table, error) {
	starts, err := startsOf(sport, options)
	s := &slam{starts: starts, marks: findMarks(header)}
	t := &Table{header: header, options: options, sport: sport, layout: s, keys: indexes(header, "match_id"), number: header.Index("PointNumber")}
	err = cmp.Or(err, header.Unique("match_id"))
	for field, names := range slamColumns {
		err = cmp.Or(err, header.Unique(names...))
		t.fields[field] = indexes(header, names...)
	}
	s.numbers = [slamNumbers]int(append(slices.Concat(t.fields[:]...), t.number))
	s.last = max(slices.Max(s.numbers[:]), s.marks.first-1)
	return t, err
}

func (s *slam) read(m *Match, row *table.Row, r *rally) bool {
	var buffer [32]int16 // any column further along is read the slow way
	smalls := buffer[:min(s.last+1, len(buffer))]
	rest := row.Smalls(smalls)
	small := func(at int) int16 {
		if column := s.numbers[at]; uint(column) < uint(len(smalls)) {
			return smalls[column]
		}
		return table.Unread
	}
	number := func(at int) count {
		switch n := small(at); {
		case n >= 0:
			return count(n)
		case n == table.Empty:
			return absent
		}
		return readCount(row.Cell(s.numbers[at]))
	}
	side := func(at int) sideCell {
		if n := small(at); table.Empty <= n && n <= int16(sideB) {
			return sideCell(max(n, 0))
		}
		return readSide(row.Cell(s.numbers[at]))
	}
	r.number = int32(small(numberAt))
	if r.number <= 0 {
		r.number = readNumber(row.Cell(m.number))
		if string(bytes.TrimRight(record.Whole(row.Cell(s.numbers[numberAt])), "XYxy")) == "0" {
			return false
		}
	}
	r.winner, r.gameWinner, r.setWinner = side(winnerAt), side(gameWinnerAt), side(setWinnerAt)
	r.points[racket.A], r.points[racket.B] = number(pointsAt), number(pointsAt+1)
	r.games[racket.A], r.games[racket.B] = number(gamesAt), number(gamesAt+1)
	r.set, r.game = number(setAt), number(gameAt)
	// Servers 1 and 3 are one pair, and 2 and 4 the other. Only the pair can be
	// checked: the files often write 1 for 3, even in the middle of a game.
	if server := number(serverAt); 1 <= server && server <= 4 {
		r.server = named(racket.Side(server-1) & 1)
	} else if !server.is(0) {
		r.server = unreadable
	}
	r.marks = s.marks.read(row, len(smalls), rest)
	if r.server.isSide() {
		ace, doubleFault := markOf(aceMark, r.server.side()), markOf(doubleFaultMark, r.server.side())
		r.ace, r.doubleFault = r.marks.set&ace != 0, r.marks.set&doubleFault != 0
		r.serveKnown = r.marks.given&(ace|doubleFault) == ace|doubleFault
	}
	return true
}

func (s *slam) prepare(m *Match) []racket.Match {
	m.labels = [2]string{"1", "2"}
	if d, known := drawOf(m.id); known {
		m.tags = record.Tags{{Name: "Event", Value: d.event}, {Name: "Date", Value: strconv.Itoa(d.year) + ".??.??"}}
		kind := d.kind()
		starts, met := s.narrowed.Load(kind)
		if !met {
			starts, _ = s.narrowed.LoadOrStore(kind, kind.narrow(s.starts))
		}
		return starts.([]racket.Match)
	}
	return s.starts
}
