// Package standings counts the results of engine games, and writes them as engine authors' tools expect.
package standings

import (
	"cmp"
	"slices"

	"github.com/referee/referee/internal/engine/arbiter/stats"
)

// A Game is a result between two players.
type Game struct {
	// Players has White, or X, first. HalfPoints are that player's: 0, 1 or 2.
	Players    [2]string
	HalfPoints int
	// Pair is shared with the game that has the same opening and the colours swapped, if there is one.
	Pair string
}

// A Method says which statistics are drawn from results.
type Method struct {
	// SPRT, if it is set, tests the first player against the second.
	SPRT *stats.SPRT
	// Unpaired takes each game alone, even if it is one of a pair.
	Unpaired bool
	// WholePairs counts a game only once the other of its pair has ended, so that the games and the pairs agree.
	WholePairs bool
}

// A Table holds each player's totals. It remembers a single game only until the other game of its pair ends.
type Table struct {
	Method
	// Lead names the player from whose side a match of two is told. The default is White in the first game.
	Lead    string
	rows    map[string]*Row
	waiting map[half][]int
	counted int
}

// A half is a game that awaits the other of its pair.
type half struct {
	players [2]string
	pair    string
}

// A Row is one player's results.
type Row struct {
	Name string
	// Games counts losses, draws and wins, and Pairs counts pairs by their half points.
	Games [3]int
	Pairs [5]int
	// Split counts the pairs of a win and a loss.
	Split int
}

// New returns an empty table.
func New(method Method) *Table {
	return &Table{Method: method, rows: map[string]*Row{}, waiting: map[half][]int{}}
}

// Add counts a game.
func (t *Table) Add(g Game) {
	t.Lead = cmp.Or(t.Lead, g.Players[0])
	if !t.WholePairs {
		t.addGame(g.Players, g.HalfPoints)
	}
	if g.Pair == "" {
		return
	}
	own, other := half{g.Players, g.Pair}, half{[2]string{g.Players[1], g.Players[0]}, g.Pair}
	earlier := t.waiting[other]
	if len(earlier) == 0 {
		t.waiting[own] = append(t.waiting[own], g.HalfPoints)
		return
	}
	t.waiting[other] = earlier[1:]
	if len(earlier) == 1 {
		delete(t.waiting, other)
	}
	if t.WholePairs {
		t.addGame(g.Players, g.HalfPoints)
		t.addGame(other.players, earlier[0])
	}
	first, second := t.row(g.Players[0]), t.row(g.Players[1])
	halfPoints := g.HalfPoints + 2 - earlier[0]
	first.Pairs[halfPoints]++
	second.Pairs[4-halfPoints]++
	if halfPoints == 2 && g.HalfPoints != 1 {
		first.Split++
		second.Split++
	}
}

func (t *Table) addGame(players [2]string, halfPoints int) {
	t.row(players[0]).Games[halfPoints]++
	t.row(players[1]).Games[2-halfPoints]++
	t.counted++
}

// Carry starts an empty table from one player's results against another.
func (t *Table) Carry(results Row, player, opponent string) {
	mirrored := results
	slices.Reverse(mirrored.Games[:])
	slices.Reverse(mirrored.Pairs[:])
	results.Name, mirrored.Name = player, opponent
	t.rows[player], t.rows[opponent] = &results, &mirrored
	t.counted = results.Played()
}

// Counted returns the number of games in the table.
func (t *Table) Counted() int { return t.counted }

func (t *Table) row(name string) *Row {
	if t.rows[name] == nil {
		t.rows[name] = &Row{Name: name}
	}
	return t.rows[name]
}

// Rows returns the lead and then the opponent, or more than two players by their share of the points.
func (t *Table) Rows() (rows []Row) {
	for _, row := range t.rows {
		rows = append(rows, *row)
	}
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(b.Share(), a.Share()), cmp.Compare(a.Name, b.Name))
	})
	if len(rows) == 2 && rows[1].Name == t.Lead {
		slices.Reverse(rows)
	}
	return rows
}

// Played counts the row's games.
func (r Row) Played() int { return stats.Sample(r.Games[:]).Size() }

// Points gives a win 1 and a draw a half.
func (r Row) Points() float64 { return float64(r.Games[2]) + float64(r.Games[1])/2 }

// Share is the points for each game.
func (r Row) Share() float64 { return r.Points() / float64(r.Played()) }

// sample returns the pairs if most games are in one, and the method can use them. Otherwise it returns the games.
func (m Method) sample(r Row) stats.Sample {
	pairs := stats.Sample(r.Pairs[:])
	if m.Unpaired || m.SPRT != nil && m.SPRT.Model == stats.Bayesian || 4*pairs.Size() <= r.Played() {
		return r.Games[:]
	}
	return pairs
}

// A Test is the state of an SPRT.
type Test struct {
	LLR   float64 `json:"llr"`
	Lower float64 `json:"lower"`
	Upper float64 `json:"upper"`
	// Accepted is "H0" or "H1" once a bound is reached.
	Accepted string `json:"accepted,omitempty"`
}

// Test returns nil unless there is an SPRT, and two players.
func (t *Table) Test() *Test {
	if t.SPRT == nil || len(t.rows) != 2 {
		return nil
	}
	test := &Test{LLR: t.SPRT.LLR(t.sample(t.Rows()[0]))}
	test.Lower, test.Upper = t.SPRT.Bounds()
	test.Accepted = t.SPRT.Accepts(test.LLR)
	return test
}

// percent is how far the ratio has gone towards a bound, and is negative towards H0.
func (t *Test) percent() float64 {
	if t.LLR < 0 {
		return -100 * t.LLR / t.Lower
	}
	return 100 * t.LLR / t.Upper
}
