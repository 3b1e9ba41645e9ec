package conform_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/contract"
)

// These have bugs that the catalogue does not.
func init() {
	children["knights cannot capture"] = func([]string) {
		serve(plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			return b.Safe(m) && (b.Squares[m.From].Role() != chess.Knight || b.Squares[m.To] == chess.NoPiece)
		}}.Implementation())
	}
	children["loses the third rally"] = func([]string) {
		lose := func(in contract.Rallies) contract.Rallies {
			if len(in.Play) >= 3 {
				in.Play = in.Play[:2] + in.Play[3:]
			}
			return in
		}
		serve(contract.Implementation{"tennis-match": contract.TennisMatch.Implement(func(in contract.Rallies) (contract.Standing, error) {
			return contract.TennisMatch.Rules(lose(in))
		})})
	}
	children["White castles through check"] = func([]string) {
		c, _ := catalogue.Named("castling-through-check")
		serve(contract.Implementation{"chess-moves": func(input json.RawMessage) (json.RawMessage, error) {
			if lineOf(input).Setup().Turn == chess.White {
				return c.Failure["chess-moves"](input)
			}
			return contract.ChessMoves.Answer(input)
		}})
	}
}

func standardChess(o *conform.Options) { o.Games = []string{"chess"} }

func TestOneBugIsOneFailure(t *testing.T) {
	for name, row := range map[string]struct {
		change   change
		headline string
	}{
		"knights cannot capture": {standardChess, "a legal move is missing"},
		"loses the third rally":  {only(contract.TennisMatch.Contract), "the score is wrong"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := run(t, child(name), row.change)
			if len(report.Findings) != 1 || report.Findings[0].Headline != row.headline || report.Findings[0].Resembles != nil {
				t.Error(told(report))
			}
		})
	}
}

func TestAResemblanceIsNoMatch(t *testing.T) {
	t.Parallel()
	report := run(t, child("White castles through check"), only(contract.ChessMoves.Contract), standardChess)
	var lines strings.Builder
	if err := report.WriteJSONLines(&lines); err != nil {
		t.Fatal(err)
	}
	isMissing := func(part string) bool { return !strings.Contains(lines.String(), part) }
	if len(report.Findings) != 1 || slices.ContainsFunc([]string{`"case":null`, `"resembles":"castling-through-check"`}, isMissing) || !says(report, "a hint, not a match") {
		t.Error(told(report))
	}
}
