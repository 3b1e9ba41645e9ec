package conform_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/conform/convention"
	"github.com/referee/referee/internal/tester/contract"
)

// A follower rewrites the text of answers as a library with some convention would give them.
type follower struct {
	contract *contract.Contract
	rewrite  func(input json.RawMessage, answer string) string
}

func replacing(c *contract.Contract, pattern, with string) follower {
	expression := regexp.MustCompile(pattern)
	return follower{c, func(_ json.RawMessage, answer string) string { return expression.ReplaceAllString(answer, with) }}
}

func lineOf(input json.RawMessage) contract.Line {
	line, _ := contract.ChessMoves.Decode(input)
	return line
}

var followers = map[string]follower{
	"castling-onto-rook": {contract.ChessMoves.Contract, func(input json.RawMessage, answer string) string {
		board := lineOf(input).Setup().Board
		if board[4].Letter() == 'K' {
			answer = strings.NewReplacer("e1g1", "e1h1", "e1c1", "e1a1").Replace(answer)
		}
		if board[60].Letter() == 'k' {
			answer = strings.NewReplacer("e8g8", "e8h8", "e8c8", "e8a8").Replace(answer)
		}
		return answer
	}},
	"promotion-listed-once": replacing(contract.ChessMoves.Contract, `"(....)b","....n","....q","....r"`, `"$1"`),
	"queen-by-default": {contract.ChessTry.Contract, func(input json.RawMessage, answer string) string {
		in, _ := contract.ChessTry.Decode(input)
		in.Try += "q"
		if queened, err := contract.ChessTry.Rules(in); err == nil && queened != contract.Illegal {
			return `"` + queened + `"`
		}
		return answer
	}},
	"mate-is-not-check":   replacing(contract.ChessStatus.Contract, `"check":true,"checkmate":true`, `"check":false,"checkmate":true`),
	"castling-with-zeros": replacing(contract.ChessSAN.Contract, `O`, `0`),
	"no-check-marks":      replacing(contract.ChessSAN.Contract, `[+#]`, ``),
	"en-passant-always": {contract.ChessFEN.Contract, func(input json.RawMessage, answer string) string {
		game, _ := lineOf(input).Game()
		fields := strings.Fields(answer)
		if last := game.Plies() - 1; last >= 0 {
			from, to := game.MoveAt(last).From(), game.MoveAt(last).To()
			if game.Position().PieceAt(to).Letter()|' ' == 'p' && (from == to+16 || to == from+16) {
				fields[3] = ((from + to) / 2).String()
			}
		}
		return strings.Join(fields, " ")
	}},
	"drop-resets-clock": {contract.ChessFEN.Contract, func(input json.RawMessage, answer string) string {
		fields := strings.Fields(answer)
		clock, _ := strconv.Atoi(fields[4])
		moves := lineOf(input).Moves
		slices.Reverse(moves)
		if since := slices.IndexFunc(moves, func(move string) bool { return move[1] == '@' }); since >= 0 {
			fields[4] = strconv.Itoa(min(clock, since))
		}
		return strings.Join(fields, " ")
	}},
	"pawn-drop-without-letter": replacing(contract.ChessSAN.Contract, `:"P@`, `:"@`),
	"promotion-without-equals": replacing(contract.ChessSAN.Contract, `=`, ``),
	"other-fen-style":          replacing(contract.ChessFEN.Contract, `\[(\w*)\]`, `/$1`),
	"no-tiebreak-points":       replacing(contract.TennisMatch.Contract, `\(\d+\)`, ``),
	"serve-after-the-end":      replacing(contract.TennisMatch.Contract, `"server":null`, `"server":"A"`),
	"moves-ignored-after-the-end": {contract.GridGame.Contract, func(input json.RawMessage, answer string) string {
		in, _ := contract.GridGame.Decode(input)
		if board, _ := in.Board(); board.Outcome().Over() {
			return `"` + contract.ResultOf(board) + `"`
		}
		return answer
	}},
	"foul-refused": {contract.GridGame.Contract, func(input json.RawMessage, answer string) string {
		in, _ := contract.GridGame.Decode(input)
		if answer == `"O"` && len(strings.Fields(in.Play))%2 == 1 {
			return `"illegal"`
		}
		return answer
	}},
}

func init() {
	// The arguments are a convention, and perhaps a case whose failure it has as well.
	children["follower"] = func(args []string) {
		implementation := contract.Own()
		if len(args) > 1 {
			c, _ := catalogue.Named(args[1])
			implementation = c.Implementation(catalogue.Failure)
		}
		library, isFollower := followers[args[0]]
		if !isFollower {
			library = impostors[args[0]]
		}
		serveBut(implementation, func(request contract.Request, reply *contract.Reply) {
			if reply.Answer != nil {
				reply.Answer = json.RawMessage(library.rewrite(request.Input, string(reply.Answer)))
			}
		})
	}
}

func gamesFor(name string) change {
	return func(o *conform.Options) {
		if name == "other-fen-style" || strings.Contains(name, "drop") {
			o.Games = []string{"crazyhouse"}
		} else if strings.HasPrefix(followers[name].contract.Name, "chess") {
			o.Games = []string{"chess"}
		}
	}
}

func TestConventionsAreRecognised(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(followers)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := run(t, child("follower", name), only(followers[name].contract), gamesFor(name))
			if !report.Passed() || !slices.Equal(report.Recognised.Names(), []string{name}) || strings.Count(told(report), name) != 1 {
				t.Error(told(report))
			}
		})
	}
}

func TestStrictAllowsOnlyWhatIsDeclared(t *testing.T) {
	t.Parallel()
	const name = "castling-with-zeros"
	strict := func(o *conform.Options) { o.Strict, o.Quick = true, true }
	declared := func(o *conform.Options) { o.Conventions, _ = convention.Named([]string{name}) }
	if report := run(t, child("follower", name), only(contract.ChessSAN.Contract), strict); report.Passed() {
		t.Error(told(report))
	}
	if report := run(t, child("follower", name), only(contract.ChessSAN.Contract), strict, declared); !report.Passed() || says(report, name) {
		t.Error(told(report))
	}
}

func TestABugIsNamedBehindAConvention(t *testing.T) {
	t.Parallel()
	const name = "castling-onto-rook"
	report := run(t, child("follower", name, "castling-through-check"), only(contract.ChessMoves.Contract), gamesFor(name))
	if names(report) != "castling-through-check failure" || !says(report, "--convention "+name+" --input") {
		t.Error(told(report))
	}
}

func init() {
	children["lists short castling twice"] = wrongWhen(contract.ChessMoves,
		func(line contract.Line, moves []string) []string {
			if slices.Contains(moves, "e1g1") && line.Setup().Board[4].Letter() == 'K' {
				return append(moves, "e1h1")
			}
			return moves
		})
}

func TestASecondFormOfCastlingMayBeLeftOut(t *testing.T) {
	t.Parallel()
	if report := run(t, child("lists short castling twice"), standardChess); !report.Passed() {
		t.Error(told(report))
	}
}

// Each of these looks like a convention on some inputs, and departs from it on others.
var impostors = map[string]follower{
	"no piece on two files":  replacing(contract.ChessMoves.Contract, `"(a7b8|b7.8|a2b1|b2.1)b","....n","....q","....r"`, `"$1"`),
	"no mark after castling": replacing(contract.ChessSAN.Contract, `O[+#]`, `O`),
	"a mark only for a king": replacing(contract.ChessSAN.Contract, `([1-8QRBN])[+#]`, `$1`),
	"only check, and not by a bishop": {contract.ChessStatus.Contract, func(input json.RawMessage, _ string) string {
		game, _ := lineOf(input).Game()
		others := game.Position().Checkers() &^ game.Position().ByRole(chess.Bishop)
		return fmt.Sprintf(`{"check":%t}`, others != 0)
	}},
	"onto the rook at times": {contract.ChessMoves.Contract, func(in json.RawMessage, answer string) string {
		if strings.Contains(answer, "e1c1") {
			return answer
		}
		return followers["castling-onto-rook"].rewrite(in, answer)
	}},
	"the pawn stays a pawn": {contract.ChessTry.Contract, func(input json.RawMessage, answer string) string {
		in, _ := contract.ChessTry.Decode(input)
		in.Try += "n"
		if promoted, err := contract.ChessTry.Rules(in); err == nil && promoted != contract.Illegal {
			return `"` + strings.NewReplacer("N", "P", "n", "p").Replace(promoted) + `"`
		}
		return answer
	}},
}

func TestAConventionExcusesNoBug(t *testing.T) {
	for name, impostor := range impostors {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := run(t, child("follower", name), only(impostor.contract), standardChess)
			if report.Passed() || report.Recognised != nil {
				t.Error(told(report))
			}
		})
	}
}
