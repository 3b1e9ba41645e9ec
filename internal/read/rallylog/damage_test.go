package rallylog_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/racket"
)

// A soundTable is one valid match, in a table that is to be damaged and mended.
type soundTable struct {
	header string
	rows   [][]string
	// checked are the columns in which a cell may be made wrong.
	checked []int
	open    func(*table.Header) (*rallylog.Table, error)
}

// A damagedRow is a row as it now stands, and as it was.
type damagedRow struct{ cells, truth []string }

// A slip damages the rows at a place.
type slip func(random *rand.Rand, t *soundTable, rows []damagedRow, at int) []damagedRow

func wrongCell(random *rand.Rand, t *soundTable, rows []damagedRow, at int) []damagedRow {
	cells, column := slices.Clone(rows[at].cells), t.checked[random.IntN(len(t.checked))]
	for cells[column] == "" {
		column = t.checked[random.IntN(len(t.checked))]
	}
	for cells[column] == rows[at].cells[column] {
		cells[column] = t.rows[random.IntN(len(t.rows))][column]
		if random.IntN(8) == 0 {
			cells[column] = "x"
		}
	}
	rows[at].cells = cells
	return rows
}

func lostRow(_ *rand.Rand, _ *soundTable, rows []damagedRow, at int) []damagedRow {
	return slices.Delete(rows, at, at+1)
}

func lostRows(random *rand.Rand, _ *soundTable, rows []damagedRow, at int) []damagedRow {
	return slices.Delete(rows, at, min(at+2+random.IntN(3), len(rows)))
}

func doubledRow(_ *rand.Rand, _ *soundTable, rows []damagedRow, at int) []damagedRow {
	return slices.Insert(rows, at, rows[at])
}

func swappedRows(_ *rand.Rand, _ *soundTable, rows []damagedRow, at int) []damagedRow {
	other := max(at-1, 0)
	rows[at], rows[other] = rows[other], rows[at]
	return rows
}

func twoSlips(random *rand.Rand, t *soundTable, rows []damagedRow, at int) []damagedRow {
	slips := []slip{wrongCell, wrongCell, lostRow, doubledRow}
	rows = slips[random.IntN(len(slips))](random, t, rows, at)
	return slips[random.IntN(len(slips))](random, t, rows, random.IntN(len(rows)))
}

// mendOnce damages a table, and reports whether it is mended and whether each changed row is the true one.
func mendOnce(tb testing.TB, random *rand.Rand, t *soundTable, damage slip) (isMended bool, wrong string) {
	tb.Helper()
	var rows []damagedRow
	for _, cells := range t.rows {
		rows = append(rows, damagedRow{cells, cells})
	}
	rows = damage(random, t, rows, random.IntN(len(rows)))
	var damaged [][]string
	for _, row := range rows {
		damaged = append(damaged, row.cells)
	}
	header, reader := open(joined(t.header, damaged), func(*table.Header) bool { return true })
	rallies, err := t.open(header)
	if err != nil {
		tb.Fatal(err)
	}
	for match := range rallies.Matches(reader) {
		mended, changes := match.Mend()
		if mended == nil || !mended.Audit().Valid {
			return false, ""
		}
		for i, line := range strings.Split(strings.TrimSpace(string(mended.Text())), "\n") {
			if line != strings.Join(rows[i].cells, ",") && line != strings.Join(rows[i].truth, ",") {
				return true, fmt.Sprintf("row %d was %v, but: %v", i+1, rows[i].truth, changes)
			}
		}
	}
	return true, ""
}

var triesOfEachKind = flag.Int("damage", 160, "how many tables to give each kind of damage")

// holdMendsToTheTruth fails if, for any kind of damage, more than 1 mend in 500 is wrong.
func holdMendsToTheTruth(t *testing.T, random *rand.Rand, tables []soundTable) {
	tries := *triesOfEachKind
	for _, kind := range []struct {
		name   string
		damage slip
	}{
		{"wrong cell", wrongCell}, {"lost row", lostRow}, {"lost rows", lostRows},
		{"doubled row", doubledRow}, {"swapped rows", swappedRows}, {"two slips", twoSlips},
	} {
		mends, wrongs := 0, []string(nil)
		for range tries {
			isMended, wrong := mendOnce(t, random, &tables[random.IntN(len(tables))], kind.damage)
			mends += one(isMended)
			if wrong != "" {
				wrongs = append(wrongs, wrong)
			}
		}
		t.Logf("%s: %d tried, %d mended, %d wrongly", kind.name, tries, mends, len(wrongs))
		if 500*len(wrongs) > mends {
			t.Errorf("%s: %d of %d mends are wrong:\n%s", kind.name, len(wrongs), mends, strings.Join(wrongs, "\n"))
		}
		if kind.name == "wrong cell" && mends < tries*2/3 {
			t.Errorf("only %d of %d wrong cells are mended", mends, tries)
		}
	}
}

var brieflyJudged = rallylog.Options{Brief: true}

func openSlam(h *table.Header) (*rallylog.Table, error) {
	return rallylog.NewSlam(h, racket.Tennis, brieflyJudged)
}

func openCharting(h *table.Header) (*rallylog.Table, error) {
	return rallylog.NewCharting(h, racket.Tennis, brieflyJudged)
}

func openPlain(sport racket.Sport) func(*table.Header) (*rallylog.Table, error) {
	return func(h *table.Header) (*rallylog.Table, error) {
		return rallylog.NewTable(h, plainColumns, sport, brieflyJudged)
	}
}

// barest keeps only the winner and the points of a match of tennis, which leaves the most room for doubt.
func barest(t soundTable) soundTable {
	names := strings.Split(strings.TrimSpace(t.header), ",")
	bare := soundTable{header: plainHeader, checked: []int{1, 2, 3}, open: openPlain(racket.Tennis)}
	for _, row := range t.rows {
		cell := func(name string) string { return row[slices.Index(names, name)] }
		bare.rows = append(bare.rows, []string{"m", cell("PointWinner"), cell("P1Score"), cell("P2Score")})
	}
	return bare
}

func TestACertainMendIsRight(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	var tables []soundTable
	for i := range 20 {
		tennis := randomMatch(t, random, racket.Tennis, []string{"", "", "", "tour-doubles"}[i%4])
		slam := soundTable{slamHeader, slamRows(tennis, i%3), []int{1, 2, 3, 4, 5, 6, 7, 8}, openSlam}
		charting := soundTable{chartingHeader, chartingRows(tennis), []int{2, 3, 4, 5, 6, 7, 8}, openCharting}
		sport := []racket.Sport{racket.Badminton, racket.TableTennis, racket.Pickleball}[i%3]
		plain := soundTable{plainHeader, plainRows(randomMatch(t, random, sport, "")), []int{1, 2, 3}, openPlain(sport)}
		tables = append(tables, slam, barest(slam), charting, plain)
	}
	holdMendsToTheTruth(t, random, tables)
}

func TestACertainMendOfARealMatchIsRight(t *testing.T) {
	var whole, bare []soundTable
	for _, path := range corpus.Glob(t, "racket/tennis-points/*-points*.csv") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		header, reader := open(string(text), rallylog.IsSlam)
		rallies, _ := openSlam(header)
		for match := range rallies.Matches(reader) {
			sound := soundTable{header: string(header.Text()) + "\n", open: openSlam}
			const checked = "SetNo,GameNo,P1GamesWon,P2GamesWon,PointWinner,PointServer,P1Score,P2Score"
			for name := range strings.SplitSeq(checked, ",") {
				sound.checked = append(sound.checked, header.Index(name))
			}
			for line := range strings.Lines(string(match.Text())) {
				if cells := strings.Split(strings.TrimSpace(line), ","); cells[header.Index("PointWinner")] != "0" {
					sound.rows = append(sound.rows, cells)
				}
			}
			if match.Audit().Valid {
				whole, bare = append(whole, sound), append(bare, barest(sound))
			}
		}
	}
	random := rand.New(rand.NewPCG(11, 11))
	t.Run("all columns", func(t *testing.T) { holdMendsToTheTruth(t, random, whole) })
	t.Run("winner and points", func(t *testing.T) { holdMendsToTheTruth(t, random, bare) })
}
