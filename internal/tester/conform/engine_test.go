package conform_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/contract"
)

func from(fen string) change {
	return func(o *conform.Options) { o.Input = contract.JSON(contract.Line{FEN: fen, Moves: []string{}}) }
}

func gomocup(games ...string) change {
	return func(o *conform.Options) { o.Gomocup, o.Games, o.Count = true, games, 60 }
}

func TestPlantedEngines(t *testing.T) {
	// Neither en passant is on the board at the root: both lie two plies down.
	twoPliesDown := from("4k3/3p4/8/8/4P3/8/8/4K3 w - - 0 1")
	briefly := func(o *conform.Options) { from("startpos")(o); o.Timeout = 3 * time.Second }
	for _, c := range []struct {
		traits string
		how    change
		want   string
	}{
		{"go-perft", twoPliesDown, "PASS"},
		{"go-perft no-en-passant", twoPliesDown, `"moves":["e4e5","d7d5"]}` + "\n  expected  e5d6"},
		{"divide miscounts", twoPliesDown, "perft 2 is wrong under d7d5"},
		{"perft", twoPliesDown, "PASS"},
		{"perft no-en-passant", twoPliesDown, "perft 1 is out by -1"},
		{"go-perft mute", briefly, "no search was tested"},
		{"go-perft a1a8", quick, "a search gives an illegal move"},
		{"plain", quick, "PASS"},
		{"searchmoves", quick, "PASS"},
		{"repeats", from("startpos"), "a search gives an illegal move (no-piece)"},
		{"stalemate-is-mate", from("7k/8/5K2/6Q1/8/8/8/8 b - - 0 1"), "PASS"},
		{"stalemate-is-mate", from("7k/8/8/6Q1/8/8/8/K7 w - - 0 1"), "a mate is claimed that is not one"},
		{"blind", from("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), "a1a8 mates"},
		// A busy machine makes any engine behave like this one.
		{"slow", from("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), "PASS"},
		{"slow", from("startpos"), "PASS"},
		{"dies-when-mated", from("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"), "the process crashes"},
		{"impatient", from("startpos"), "go infinite ends by itself"},
		{"deaf", briefly, "after `go infinite, stop`, no reply came"},
		{"castling-through-check failure", noFixtures, "a search gives an illegal move (castling-through-check)"},
		{"castling-through-check failure searchmoves", quick, "case      castling-through-check"},
		{"promotion-only-to-queen failure searchmoves", quick, "case      promotion-only-to-queen"},
	} {
		t.Run(c.traits, func(t *testing.T) {
			t.Parallel()
			report := run(t, child("engine", strings.Fields(c.traits)...), uci, c.how)
			if !strings.Contains(told(report), c.want) {
				t.Errorf("want %s:\n%s", c.want, told(report))
			}
		})
	}
}

func TestPlantedBrains(t *testing.T) {
	for _, c := range []struct{ traits, game, want string }{
		{"plain", "renju", "PASS"},
		{"twenty", "gomoku", "PASS"},
		{"forgetful", "gomoku", "a move is illegal (occupied)"},
		{"overline-foul-in-freestyle failure", "gomoku", "a win in one is not played"},
		{"double-three-missed failure", "renju", "(double-three)"},
	} {
		t.Run(c.traits, func(t *testing.T) {
			t.Parallel()
			report := run(t, child("brain", strings.Fields(c.traits)...), gomocup(c.game))
			if !strings.Contains(told(report), c.want) {
				t.Errorf("want %s:\n%s", c.want, told(report))
			}
		})
	}
}

// BenchmarkPlantedGenerators counts the wrong move generators of the catalogue that are caught with no perft.
// One is named if its case is among those that are reported, as a match or as a hint.
func BenchmarkPlantedGenerators(b *testing.B) {
	for _, trait := range []string{"searchmoves", "plain"} {
		b.Run(trait, func(b *testing.B) {
			var planted, caught, named float64
			for _, c := range catalogue.All() {
				for _, role := range []catalogue.Role{catalogue.Failure, catalogue.Attempt} {
					if c.Contract != contract.ChessMoves.Contract {
						continue
					}
					options := conform.Defaults()
					options.UCI, options.Command = true, child("engine", c.ID, string(role), trait)
					report, err := conform.Run(b.Context(), options)
					if err != nil {
						b.Fatal(err)
					}
					planted++
					if !report.Passed() {
						caught++
					}
					if strings.Contains(told(report), "referee cases show "+c.ID+"\n") {
						named++
					} else {
						fmt.Printf("the %s of %s is not named; it passes: %t\n", role, c.ID, report.Passed())
					}
				}
			}
			b.ReportMetric(planted, "planted")
			b.ReportMetric(caught, "caught")
			b.ReportMetric(named, "named")
		})
	}
}
