package laws_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/laws"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/ruling"
)

func ExampleGame() {
	game, _ := laws.NewGame("chess", "4k3/8/8/8/8/8/8/4K2R w K - 0 1")
	fmt.Println(game.Play("O-O"))
	fmt.Println(game.ClaimDraw())
	fmt.Println(game.Flag(chess.White), game.Outcome())
	stored, _ := json.Marshal(game)
	fmt.Println(string(stored))
	// Output:
	// e1g1 <nil>
	// no draw can be claimed: this position has not occurred three times, and only 1 of the 100 plies without a capture or pawn move have been played
	// <nil> draw (timeout)
	// "chess; 4k3/8/8/8/8/8/8/4K2R w K - 0 1; e1g1; black won (timeout)"
}

func start(t *testing.T, name, fen, moves string) *laws.Game {
	t.Helper()
	game, err := laws.NewGame(name, fen)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range strings.Fields(moves) {
		if _, err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

// stored returns a game after it has been through JSON, as a field that is no pointer.
func stored(t *testing.T, game *laws.Game) *laws.Game {
	t.Helper()
	var back struct{ Game laws.Game }
	data, err := json.Marshal(struct{ Game laws.Game }{*game})
	if err == nil {
		err = json.Unmarshal(data, &back)
	}
	if err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	return &back.Game
}

// The right outcomes are those of FIDE Laws 5.1.2, 5.2.2, 5.2.3, 6.9, 9.2 and 9.3.
func TestEndings(t *testing.T) {
	const (
		rook     = "4k3/8/8/8/8/8/8/4K2R w - - 0 9"
		blockade = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 30"
		shuffle  = "Nf3 Nf6 Ng1 Ng8 "
	)
	flag := func(loser chess.Color) func(*laws.Game) error {
		return func(g *laws.Game) error { return g.Flag(loser) }
	}
	resign := func(g *laws.Game) error { return g.Resign(chess.White) }
	declare := func(outcome ruling.Outcome) func(*laws.Game) error {
		return func(g *laws.Game) error { return g.Declare(outcome) }
	}
	claim, agree := (*laws.Game).ClaimDraw, (*laws.Game).AgreeDraw
	for _, row := range []struct {
		game, fen, moves string
		end              func(*laws.Game) error
		want             string
	}{
		{"chess", "", "", resign, "black won (resignation)"},
		{"chess", rook, "", resign, "draw (resignation)"},
		{"chess", rook, "", flag(chess.Black), "white won (timeout)"},
		{"chess", rook, "", flag(chess.White), "draw (timeout)"},
		{"chess", "4k1n1/8/8/8/8/8/P7/4K3 w - - 0 9", "", flag(chess.White), "black won (timeout)"},
		{"chess", rook, "", declare(ruling.WonBy(ruling.Black, ruling.Forfeit)), "black won (forfeit)"},
		{"atomic", "4k3/8/8/8/8/8/8/4K2Q w - - 0 9", "", flag(chess.White), "draw (timeout)"},
		{"king-of-the-hill", rook, "", flag(chess.White), "black won (timeout)"},
		{"chess", blockade, "", resign, "game-over"},
		{"chess", "", "f3 e5 g4 Qh4", flag(chess.Black), "game-over"},
		{"chess", "", "e4", agree, "draw-refused"},
		{"chess960", "", "e4 e5", agree, "draw (agreement)"},
		{"chess", "", shuffle, claim, "draw-refused"},
		{"three-check", "", shuffle + shuffle, claim, "draw (threefold-repetition)"},
		{"chess", "4k3/8/8/8/8/8/8/4K2R w - - 99 80", "Rh2", claim, "draw (fifty-moves)"},
		{"crazyhouse", "4k3/8/8/8/8/8/8/4K2R w - - 99 80", "Rh2", claim, "draw-refused"},
		{"chess", "", shuffle + shuffle, declare(ruling.Drawn(chess.FiftyMoves)), "draw-refused"},
		{"chess", "", "", declare(ruling.WonBy(ruling.White, chess.Checkmate)), "bad-record"},
		{"chess", "", "", declare(ruling.WonBy(ruling.X, ruling.Timeout)), "bad-record"},
		{"chess", "", "", declare(ruling.InPlay()), "bad-record"},
	} {
		game := start(t, row.game, row.fen, row.moves)
		before := game.Outcome()
		if err := row.end(game); err != nil {
			if code := ruling.FaultOf(err).Code; string(code) != row.want || game.Outcome() != before {
				t.Errorf("%s %s %s: %s (%v), want %s", row.game, row.fen, row.moves, code, err, row.want)
			}
			continue
		}
		game = stored(t, game)
		if got := game.Outcome().String(); got != row.want {
			t.Errorf("%s %s %s: %s, want %s", row.game, row.fen, row.moves, got, row.want)
		}
		move := game.Position().LegalMoves()[0]
		if game.PlayMove(move) == nil || game.Claims() != nil || resign(game) == nil {
			t.Errorf("%s: play goes on after the end", row.want)
		}
		if !game.Undo() || game.Outcome() != before || game.Note() != "" || game.PlayMove(move) != nil {
			t.Errorf("%s: the ending is not taken back", row.want)
		}
	}
}

// A server gets each move as JSON, and stores the game between moves.
func TestMovesAndGamesSurviveJSON(t *testing.T) {
	starts := map[string]string{"chess": "", "chess960": "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1"}
	for _, rules := range variant.All() {
		starts[rules.String()] = ""
	}
	for name, fen := range starts {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 3 {
			game := start(t, name, fen, "")
			var played []chess.Move
			for len(played) < 70 && !game.Outcome().Over() {
				legal := game.Position().LegalMoves()
				isSpecial := func(m chess.Move) bool { return m.IsCastling() || m.IsEnPassant() }
				move := legal[rng.IntN(len(legal))]
				if i := slices.IndexFunc(legal, isSpecial); i >= 0 {
					move = legal[i]
				}
				var received chess.Move
				data, _ := json.Marshal(move)
				if err := json.Unmarshal(data, &received); err != nil || received != move && !isSpecial(move) {
					t.Fatalf("%s is read as %s: %v", data, received, err)
				}
				if err := game.PlayMove(received); err != nil {
					t.Fatalf("%s %s: %v", name, data, err)
				}
				played = append(played, move)
			}
			back := stored(t, game)
			if !slices.Equal(back.Moves(), played) || back.Position().FEN() != game.Position().FEN() {
				t.Fatalf("%s: %v is read as %v", name, played, back.Moves())
			}
		}
	}
}

func TestBadTextIsRefused(t *testing.T) {
	for _, text := range []string{
		"chess", "go; ;", "chess; 8/8;", "chess; ; e2e5", "atomic; ; e2e4 e2e4", "chess; ; e2e4; nonsense",
		"chess; ; ; draw (agreement)", "chess; ; f2f3 e7e5 g2g4 d8h4; white won (timeout)", "chess; ; ; draw; draw",
	} {
		game := start(t, "chess", "", "d4")
		if err := game.UnmarshalText([]byte(text)); err == nil || len(game.Moves()) != 1 {
			t.Errorf("%q is read, or changes the game", text)
		}
	}
	for _, text := range []string{"", "e2", "e2e2", "e7e8Q", "e7e8p", "e7e8x", "Nf3", "X@e4", "N@", "e2e4 "} {
		if new(chess.Move).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is read as a move", text)
		}
	}
}

func TestAnUnknownGameIsToldTheNames(t *testing.T) {
	if _, err := laws.NewGame("kingofthehill", ""); err == nil || !strings.Contains(err.Error(), "king-of-the-hill") {
		t.Errorf("the error is %v", err)
	}
}

// FuzzStoredGame holds that a game which is read is written so that it reads back the same.
func FuzzStoredGame(f *testing.F) {
	f.Add([]byte("chess; 4k3/8/8/8/8/8/8/4K2R w K - 0 1; e1g1; black won (forfeit)"))
	f.Add([]byte("chess960; rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1; b1a1 b8h8; draw (agreement)"))
	f.Add([]byte("crazyhouse; ; e2e4 d7d5 e4d5 d8d5 P@e4; white won (timeout)"))
	f.Add([]byte("three-check; 4k3/8/8/8/8/8/8/4K2R w K - 1+3 0 1; h1h8"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var game laws.Game
		if game.UnmarshalText(text) != nil || len(text) == 0 {
			return
		}
		back := stored(t, &game)
		if back.Outcome() != game.Outcome() || back.Position().FEN() != game.Position().FEN() ||
			!slices.Equal(back.Moves(), game.Moves()) {
			t.Fatalf("%q reads back as %s, %s", text, back.Position().FEN(), back.Outcome())
		}
	})
}
