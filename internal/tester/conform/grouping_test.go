package conform_test

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

// These have bugs that the catalogue does not.
func init() {
	children["knights cannot capture"] = func([]string) {
		serve(plain.ImplementationOf(plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			return plain.Legal(b, m) && (b.Squares[m.From].Role() != plain.Knight || b.Squares[m.To] == plain.Empty)
		}}))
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
				return c.Implementation(catalogue.Failure)["chess-moves"](input)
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
		"knights cannot capture":   {standardChess, "a legal move is missing"},
		"anything goes":            {only(contract.ChessTry.Contract), "illegal moves of almost every kind are accepted"},
		"the first rival is taken": {only(contract.ChessReadSAN.Contract), "an ambiguous SAN is accepted"},
		"undo does nothing":        {standardChess, "no move is taken back"},
		"a castling is refused":    {standardChess, "a legal castling is refused"},
		"e2e4 gets an error":       {standardChess, "a legal input gets an error"},
		"loses the third rally":    {only(contract.TennisMatch.Contract), "the score is wrong"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := run(t, child(name), row.change)
			if len(report.Findings) != 1 || report.Findings[0].Headline != row.headline {
				t.Error(told(report))
			}
		})
	}
}

// wrongWhen serves one contract, and spoils the right answer to some inputs.
func wrongWhen[In, Out any](c contract.Of[In, Out], spoil func(In, Out) Out) func([]string) {
	return func([]string) {
		serve(contract.Implementation{c.Name: c.Implement(func(in In) (Out, error) {
			answer, err := c.Rules(in)
			return spoil(in, answer), err
		})})
	}
}

func init() {
	children["a pawn's check is unseen"] = wrongWhen(contract.ChessStatus,
		func(line contract.Line, status contract.Status) contract.Status {
			game, err := line.Game()
			if err == nil && game.Position().Checkers()&^game.Position().ByRole(chess.Pawn) == 0 {
				status.Check = false
			}
			return status
		})
	children["Black's long castling is not taken back"] = wrongWhen(contract.ChessUndo,
		func(in contract.UndoLine, fen string) string {
			if slices.Contains(in.Moves[len(in.Moves)-in.Undo:], "e8c8") {
				return strings.Replace(fen, "r", "1", 1)
			}
			return fen
		})
	children["a pinned knight moves"] = wrongWhen(contract.ChessTry, func(in contract.TryLine, fen string) string {
		from, _ := chess.ParseSquare(in.Try[:2])
		_, refusal := in.Then(in.Try).Position()
		if refusal != nil && ruling.FaultOf(refusal).Code == chess.Pinned && in.Setup().Board[from].Role() == chess.Knight {
			return in.FEN
		}
		return fen
	})
	children["undo does nothing"] = wrongWhen(contract.ChessUndo, func(in contract.UndoLine, fen string) string {
		last, _ := contract.ChessFEN.Rules(in.Line)
		placement, _, _ := strings.Cut(last, " ")
		_, rest, _ := strings.Cut(fen, " ")
		return placement + " " + rest
	})
	children["a castling is refused"] = wrongWhen(contract.ChessTry, func(in contract.TryLine, fen string) string {
		if in.Try == "e1g1" && in.Setup().Board[4].Letter() == 'K' {
			return contract.Illegal
		}
		return fen
	})
	children["e2e4 gets an error"] = func([]string) {
		own := contract.Implementation{}
		for _, name := range []string{"chess-fen", "chess-try", "chess-undo"} {
			own[name] = func(input json.RawMessage) (json.RawMessage, error) {
				if slices.Contains(contract.LineIn(input).Moves, "e2e4") {
					return nil, errors.New("refused")
				}
				return contract.Own()[name](input)
			}
		}
		serve(own)
	}
	children["anything goes"] = wrongWhen(contract.ChessTry, func(in contract.TryLine, fen string) string {
		return strings.Replace(fen, contract.Illegal, in.FEN, 1)
	})
	children["the first rival is taken"] = wrongWhen(contract.ChessReadSAN, func(in contract.SANLine, uci string) string {
		all, _ := contract.ChessSAN.Rules(in.Line)
		for _, move := range slices.Sorted(maps.Keys(all)) {
			if san := all[move]; uci == contract.Illegal && len(san) == 4 && san[:1]+san[2:] == in.SAN && san[1] != 'x' {
				return move
			}
		}
		return uci
	})
}

func TestAFailureWithNoNameSaysWhatItsInputsShare(t *testing.T) {
	for name, want := range map[string][]string{
		"White castles through check":             {"White is to move", "the move castles through check"},
		"a pawn's check is unseen":                {"the king is in check from a pawn"},
		"Black's long castling is not taken back": {"a move that is taken back castles long"},
		"a pinned knight moves":                   {"the move is by a knight", "the move uncovers its own king"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := run(t, child(name), standardChess, func(o *conform.Options) { o.Count = 3000 })
			var lines strings.Builder
			if err := report.WriteJSONLines(&lines); err != nil {
				t.Fatal(err)
			}
			var first struct {
				OnlyWhen []string `json:"only_when"`
			}
			if err := json.NewDecoder(strings.NewReader(lines.String())).Decode(&first); err != nil {
				t.Fatal(err)
			}
			for _, trait := range want {
				if !slices.Contains(first.OnlyWhen, trait) || !says(report, "only when "+first.OnlyWhen[0]) {
					t.Errorf("want %q:\n%s", trait, told(report))
				}
			}
		})
	}
}
