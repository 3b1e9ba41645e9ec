package variant_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
)

func TestFENIsReadInEachStyle(t *testing.T) {
	const kings = "4k3/8/8/8/8/8/8/4K3"
	for _, test := range []struct {
		rules     variant.Rules
		fen, want string
	}{
		{variant.Crazyhouse, "4k3/1Q~6/8/8/8/8/8/4K3/pNPq w - - 2 9", "4k3/1Q~6/8/8/8/8/8/4K3[NPqp] w - - 2 9"},
		{variant.Crazyhouse, kings + "[-] b", kings + "[] b - - 0 1"},
		{variant.Crazyhouse, kings + "/ b", kings + "[] b - - 0 1"},
		{variant.Crazyhouse, kings + "[K] w", "has 'K' in a pocket"},
		{variant.Crazyhouse, kings + "[" + strings.Repeat("P", 63) + "] w", "more than 64 pieces"},
		{variant.ThreeCheck, kings + " w - - 4 7 +2+0", kings + " w - - 1+3 4 7"},
		{variant.ThreeCheck, kings + " w - - 1+3", kings + " w - - 1+3 0 1"},
		{variant.ThreeCheck, kings + " w - - 5+3", `gives the checks as "5+3"`},
		{variant.ThreeCheck, kings + " w - - 0+0", "both sides"},
		{variant.Atomic, kings + " w - - 3+3", "Atomic does not"},
		{variant.Atomic, kings + "[P] w", "Atomic has none"},
		{variant.Atomic, "8/8/8/8/8/8/8/R7 w", "has no king"},
		{variant.Atomic, "8/8/8/8/8/8/R3k3/4K3 w", "8/8/8/8/8/8/R3k3/4K3 w - - 0 1"},
		{variant.KingOfTheHill, "8/8/8/8/8/8/R3k3/7K w", "Black is in check from the rook on a2"},
		{variant.Horde, kings + " w", "White has a king too many for Horde, on e1"},
		{variant.Horde, "4k3/8/8/8/8/8/8/Pp6 w", "a black pawn stands on b1"},
		{variant.RacingKings, "4k3/8/8/8/8/8/P7/4K3 w", "a white pawn stands on a2"},
		{variant.Antichess, "", "is empty"},
		{0, kings + " w", "no variant"},
	} {
		p, _, err := test.rules.ParseFEN(test.fen)
		if err == nil && p.FEN() != test.want || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.fen, err, test.want)
		}
	}
}

func TestHowGamesEnd(t *testing.T) {
	const knights = "Nf3 Nf6 Ng1 Ng8 "
	for _, test := range []struct {
		rules            variant.Rules
		fen, moves, want string
	}{
		{variant.RacingKings, "8/k6K/8/8/8/8/8/8 w", "Kh8", "playing []"},
		{variant.RacingKings, "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka8", "draw (goal-reached) []"},
		{variant.RacingKings, "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka6", "white won (goal-reached) []"},
		{variant.RacingKings, "2R5/k6K/8/8/8/8/8/8 w", "Kh8", "white won (goal-reached) []"},
		{variant.Antichess, "8/8/8/p7/8/P7/8/8 w", "a4", "black won (stalemate) []"},
		{variant.Horde, "k7/8/8/p7/P7/8/8/8 w", "", "draw (stalemate) []"},
		{variant.Atomic, "K7/8/8/8/8/8/4B2b/6bk w", "Bf3", "white won (checkmate) []"},
		{variant.Atomic, "K7/8/8/8/8/8/4B3/6bk w", "", "draw (insufficient-material) []"},
		{variant.Atomic, "", knights + knights, "playing [threefold-repetition]"},
		{variant.Atomic, "", strings.Repeat(knights, 4), "draw (fivefold-repetition) []"},
		{variant.KingOfTheHill, "k7/8/8/8/8/8/8/K7 w - - 99 80", "Kb1", "playing [fifty-moves]"},
		{variant.Crazyhouse, "k7/8/8/8/8/8/8/K7[R] w - - 149 80", "Kb1", "playing []"},
		{variant.Crazyhouse, "k7/8/8/8/8/8/8/K7[R] w", strings.Repeat("R@b8 Kxb8 Ka2 R@b1 Kxb1 Kb7 Ka1 Ka8 ", 2), "playing [threefold-repetition]"},
		{variant.ThreeCheck, "k7/8/8/8/8/8/8/KR6 w", "Rb2 Ka7 Ra2 Kb8 Rb2 Ka8 Rb1 Ka7 Rb2 Ka8", "playing []"},
	} {
		game := variant.NewGame(position(t, test.rules, test.fen))
		for move := range strings.FieldsSeq(test.moves) {
			if _, err := game.Play(move); err != nil {
				t.Fatalf("%s: %s: %v", test.moves, move, err)
			}
		}
		if got := fmt.Sprint(game.Outcome(), " ", game.Claims()); got != test.want {
			t.Errorf("%s, %s: got %s, want %s", test.rules, test.moves, got, test.want)
		}
	}
}

// The men are crowded round a king in a corner, where the fewest can win.
func TestASideThatCanWinAtOnceHasEnoughMaterial(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range variant.All() {
		for range 4000 {
			var setup chess.Setup
			white := chess.PieceOf(chess.White, chess.Knight+chess.Role(rng.IntN(3)))
			black := chess.PieceOf(chess.Black, chess.Knight+chess.Role(rng.IntN(3)))
			for range rng.IntN(3) {
				setup.Board[chess.SquareAt(rng.IntN(2), 6+rng.IntN(2))] = black
			}
			for range 1 + rng.IntN(2) {
				setup.Board[chess.SquareAt(rng.IntN(5), 3+rng.IntN(5))] = white
			}
			if rules != variant.Horde {
				setup.Board[chess.SquareAt(rng.IntN(4), 4+rng.IntN(4))] = chess.PieceOf(chess.White, chess.King)
			}
			setup.Board[chess.A8] = chess.PieceOf(chess.Black, chess.King)
			setup.MoveNumber = 1
			before, _, err := rules.ParseFEN(setup.FEN())
			if err != nil || !before.HasInsufficientMaterial(chess.White) {
				continue
			}
			for _, move := range before.LegalMoves() {
				if after := before.After(move); after.Outcome().Winner == chess.White.Side() {
					t.Fatalf("%s %s: White lacks the material to win, yet wins by %s", rules, before.FEN(), move)
				}
			}
		}
	}
}

func TestPushAllAndUndoRetraceAGame(t *testing.T) {
	for _, rules := range variant.All() {
		for _, game := range randomGames(t, rules, 1) {
			var written []chess.SAN
			for ply, move := range game.Moves() {
				san, _ := chess.ParseSAN(game.PositionAt(ply).SAN(move))
				written = append(written, san)
			}
			again := variant.NewGame(game.PositionAt(0))
			if played := again.PushAll(written); played < len(written) && !again.IsDrawnDespiteMoves() {
				t.Fatalf("%s stops at %s", rules, again.Position())
			}
			for more := true; more; more = again.Undo() {
				if *again.Position() != game.PositionAt(again.Plies()) {
					t.Fatalf("%s differs at %s", rules, again.Position())
				}
			}
		}
	}
}

func FuzzAnyFENAndMove(f *testing.F) {
	for rules, fens := range otherStarts {
		f.Add(uint8(rules), fens[0], "O-O")
		f.Add(uint8(rules), rules.Start().FEN(), "N@f3")
	}
	f.Fuzz(func(t *testing.T, number uint8, fen, text string) {
		rules := variant.Rules(number % 8)
		p, _, err := rules.ParseFEN(fen)
		if err != nil {
			return
		}
		legal := p.LegalMoves()
		if move, err := p.ParseMove(text); err == nil && !slices.Contains(legal, move) {
			t.Fatalf("%s: %q is taken for %s", p, text, move)
		}
		for _, move := range legal {
			if after := p.After(move); p.MoveNumber() < 1000 && p.HalfmoveClock() < 1000 && position(t, rules, after.FEN()).FEN() != after.FEN() {
				t.Fatalf("%s does not read back", after)
			}
		}
	})
}
