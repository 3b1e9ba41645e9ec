package conform_test

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/contract"
)

// serveBut replies to each request as an implementation does, unless change replies otherwise.
func serveBut(implementation contract.Implementation, change func(contract.Request, *contract.Reply)) {
	for in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout); in.More(); {
		var request contract.Request
		if err := in.Decode(&request); err != nil {
			panic(err)
		}
		reply := implementation.Reply(request)
		change(request, &reply)
		if err := out.Encode(reply); err != nil {
			panic(err)
		}
	}
}

// startOnly plays a case's role, and refuses any FEN but the start in the way that is named.
func startOnly(args []string) {
	c, _ := catalogue.Named(args[1])
	serveBut(c.Implementation(catalogue.Role(args[2])), func(request contract.Request, reply *contract.Reply) {
		line, _ := contract.ChessMoves.Decode(request.Input)
		switch {
		case line.FEN == chess.Start().FEN() && line.Variant == "":
		case args[0] == "crash":
			panic(errors.New("no FENs"))
		default:
			*reply = contract.Reply{ID: request.ID, Unsupported: args[0] == "unsupported", Error: strings.TrimPrefix(args[0], "unsupported")}
		}
	})
}

func init() {
	children["start only"] = startOnly
	children["reads no game"] = func([]string) {
		serve(contract.Implementation{"chess-moves": contract.ChessMoves.Implement(func(line contract.Line) ([]string, error) {
			line.Variant = ""
			return contract.ChessMoves.Rules(line)
		})})
	}
	children["one board"] = func([]string) {
		serveBut(contract.Own(), func(request contract.Request, reply *contract.Reply) {
			if !strings.Contains(string(request.Input), `"mnk","rules":"6x4k4"`) {
				*reply = contract.Reply{ID: request.ID, Unsupported: true}
			}
		})
	}
}

var every = flag.Bool("every", false, "name every case that can be reached from the start, which takes minutes")

// reachableCases are those of repetition, castling and en passant in standard chess that need no FEN.
func reachableCases() []*catalogue.Case {
	return slices.DeleteFunc(catalogue.All(), func(c *catalogue.Case) bool {
		isOfTheKind := regexp.MustCompile(`castling|passant|passed|repetition|threefold`).MatchString(c.ID)
		return !isOfTheKind || c.ID == "fen-en-passant-ignored"
	})
}

func TestCasesAreNamedFromTheStart(t *testing.T) {
	for _, c := range reachableCases() {
		for _, role := range []string{"failure", "attempt"} {
			name, count := c.ID+" "+role, conform.Defaults().Count
			if name == "castling-barred-by-attacked-rook attempt" {
				continue // it is wrong only in Chess960
			}
			if !*every && !slices.Contains([]string{"castling-through-check failure", "en-passant-uncovers-king failure", "repetition-unusable-en-passant attempt"}, name) {
				continue
			}
			if !*every {
				count = 300
			}
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				report := run(t, child("start only", "unsupported", c.ID, role), only(c.Contract), func(o *conform.Options) { o.Count = count })
				if names(report) != name {
					t.Error(told(report))
				}
			})
		}
	}
}

func TestAKindOfInputIsGivenUpAndNotTheContract(t *testing.T) {
	for refusal, want := range map[string]string{
		"unsupported": "not tested chess-moves, as none of these was answered: chess at a FEN, chess from a FEN",
		"no FENs":     `a whole kind of input gets errors, where it should get "unsupported"`,
		"crash":       "the process crashes",
	} {
		t.Run(refusal, func(t *testing.T) {
			t.Parallel()
			report := run(t, child("start only", refusal, "castling-through-check", "failure"), only(contract.ChessMoves.Contract))
			if !report.Complete() || len(report.Findings) > 2 || !says(report, want) || !strings.Contains(names(report), "castling-through-check failure") {
				t.Error(told(report))
			}
		})
	}
}

func TestAnAdapterThatReadsNoGameIsAskedNoVariant(t *testing.T) {
	t.Parallel()
	moves := only(contract.ChessMoves.Contract)
	if report := run(t, child("reads no game"), moves); !report.Passed() || !says(report, "not tested chess960, crazyhouse, atomic") {
		t.Error(told(report))
	}
	if report := run(t, child("reads no game"), moves, func(o *conform.Options) { o.Games = []string{"atomic"} }); !says(report, "FAIL chess-moves: ") {
		t.Error(told(report))
	}
}

func TestOneBoardIsTestedInDepth(t *testing.T) {
	t.Parallel()
	report := run(t, child("one board"), only(contract.GridGame.Contract), noFixtures)
	if !report.Passed() || report.Contracts[0].Passed < 100 || !says(report, "tictactoe, ") {
		t.Error(told(report))
	}
}

func init() {
	children["marks no win on the hill"] = wrongWhen(contract.ChessSAN,
		func(_ contract.Line, sans map[string]string) map[string]string {
			for uci, san := range sans {
				if san[0] == 'K' && slices.Contains([]string{"d4", "d5", "e4", "e5"}, uci[2:]) {
					sans[uci] = strings.TrimSuffix(san, "#")
				}
			}
			return sans
		})
}

func TestAWinByAVariantsOwnRuleNeedsNoMark(t *testing.T) {
	t.Parallel()
	onTheHill := func(o *conform.Options) { o.Games = []string{"king-of-the-hill"} }
	if report := run(t, child("marks no win on the hill"), onTheHill); !report.Passed() {
		t.Error(told(report))
	}
}
