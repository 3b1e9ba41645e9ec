package judge

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/pgn"
	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
)

var (
	sample = flag.Int("games", 30, "how many real games to damage in each way")
	seed   = flag.Uint64("seed", 1, "the seed that picks the real games and their damage")
	tuning = flag.Bool("tuning", false, "damage the games that the search's costs and limits are set on")
)

// fixed returns a record as a fix leaves it, and its moves. The text is empty if nothing was mended.
func fixed(written string, fix Fix) (mended string, moves []chess.Move, valid bool) {
	block := scan.Block{Passage: text.Whole([]byte(written))}
	PGN(block, record.Record{}, Options{Fix: fix, Keep: KeepAll}, func(j *Judged, _ *replay.Replayer) {
		mended, valid = string(j.Mended), j.Valid
	})
	if mended != "" {
		game, _ := pgn.Parse([]byte(mended), pgn.Options{})
		moves = game.MainLine.Moves()
	}
	return strings.Join(strings.Fields(mended), " "), moves, valid
}

// A tally counts the damaged games that were invalid, those of them that were mended, and the wrong mends.
type tally struct{ invalid, mended, wrong int }

// add damages a game and mends it.
func (c *tally) add(t *testing.T, r *rand.Rand, game []chess.Move, h harm, numbering string, fix Fix) {
	words, right := h.do(r, game)
	written := movetextOf(words, numbering)
	mended, moves, valid := fixed(written, fix)
	// A game that ends in mate may only have had its open result set.
	edited := strings.Count(mended, "mended:") > strings.Count(mended, "mended: the result")
	if edited || !valid {
		c.invalid++
	}
	if !edited {
		return
	}
	c.mended++
	if !slices.ContainsFunc(right, func(words []word) bool { return isGame(words, moves) }) {
		c.wrong++
		if fix == Certain {
			t.Logf("%s, wrongly mended:\n%s\nIt was:\n%s", h.name, mended, movetextOf(right[0], numbersKept))
		}
	}
	if fix == Certain && strings.Contains(mended, "the move numbers") {
		t.Errorf("a certain mend leaves a jump in the numbers:\n%s\n%s", written, mended)
	}
}

// randomGame plays legal moves, and likes captures.
func randomGame(r *rand.Rand) []chess.Move {
	game := chess.NewGame(chess.Start())
	for plies := 30 + r.IntN(30); game.Plies() < plies; {
		legal := game.Position().LegalMoves()
		if len(legal) == 0 {
			return randomGame(r)
		}
		move := pick(r, legal)
		if other := pick(r, legal); game.Position().IsCapture(other) {
			move = other
		}
		game.Push(move)
	}
	return game.Moves()
}

func TestACertainMendIsRight(t *testing.T) {
	for i, h := range harms {
		r := rand.New(rand.NewPCG(4, uint64(i)))
		var count tally
		for n := range 120 {
			count.add(t, r, randomGame(r), h, numberings[n%len(numberings)], Certain)
		}
		if count.wrong > 0 || h.name == "a wrong move" && count.mended*8 < count.invalid {
			t.Errorf("%s: %+v", h.name, count)
		}
	}
}

// realFiles has the files that the search is tuned on, under true, and those that are held out to measure it.
var realFiles = map[bool][]string{
	true:  {"otb/*.pgn", "lichess/*.pgn"},
	false: {"annotated/*.pgn"},
}

func realGames(t *testing.T) (games [][]chess.Move) {
	var paths []string
	for _, pattern := range realFiles[*tuning] {
		paths = append(paths, corpus.Glob(t, "chess/"+pattern)...)
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		block := scan.Block{Passage: text.Whole(content)}
		PGN(block, record.Record{}, Options{Keep: KeepPlay, Brief: true}, func(j *Judged, _ *replay.Replayer) {
			if game := j.Played.Chess(); j.Valid && game.Len() >= 10 && game.From() == "" && j.Game == "chess" {
				games = append(games, slices.Clone(game.Moves))
			}
		})
	}
	return games
}

// This test gives the figures in docs/reference/repairs.md.
func TestMendsOfRealGames(t *testing.T) {
	games := realGames(t)
	t.Logf("%d games", len(games))
	for i, h := range harms {
		var all tally
		for n, numbering := range numberings {
			t.Run(h.name+"/"+numbering, func(t *testing.T) {
				r := rand.New(rand.NewPCG(*seed, uint64(i*len(numberings)+n)))
				var count tally
				for range *sample {
					count.add(t, r, pick(r, games), h, numbering, Certain)
				}
				t.Logf("%+v", count)
				all = tally{all.invalid + count.invalid, all.mended + count.mended, all.wrong + count.wrong}
			})
		}
		// A small sample can miss the share by chance.
		if h.name == "a wrong move" && all.mended*100 < all.invalid*40 && *sample >= 500 {
			t.Errorf("only %d of %d wrong moves were mended", all.mended, all.invalid)
		}
		if all.wrong > all.mended/500 {
			t.Errorf("%s: %+v", h.name, all)
		}
	}
}

func TestGuessesAtRealGames(t *testing.T) {
	games, r := realGames(t), rand.New(rand.NewPCG(*seed, 0))
	var count tally
	for range *sample {
		count.add(t, r, pick(r, games), harms[0], numbersKept, Likeliest)
	}
	t.Logf("%+v", count)
	if right := count.mended - count.wrong; right*100 < count.invalid*70 {
		t.Errorf("only %d of %d wrong moves were guessed", right, count.invalid)
	}
}

func TestWhatIsCertain(t *testing.T) {
	const (
		lostPair = "1. g4 g5 2. h4 d5 3. d4 Nc6 5. Nc3 dxc4 6. f3 Bd7 7. d5 Ne5 8. hxg5 Ng6 9. f4 h6 10. e4 Bg7 " +
			"11. Nf3 Bg4 12. e5 c6 13. Be2 Bxf3 14. Bxf3 hxg5 15. dxc6 Qxd1+ 16. Nxd1 gxf4 17. cxb7 Rb8 " +
			"18. Rxh8 Bxh8 19. Ke2 e6 20. Bd2 Bxe5 *"
		opening = "1. e4 e5 2. Nf3 d6 3. d4 "
		rest    = "4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 "
		kings   = `[FEN "8/8/3k4/8/5K2/8/P7/8 w - - 0 50"] 50. Ke4 Kd5 `
	)
	for _, c := range []struct {
		name, written string
		fix           Fix
		// want is a part of the mended record, or "" if there must be none.
		want string
	}{
		{"a lost pair has several places", lostPair, Certain, ""},
		{"the numbers place it", lostPair, Likeliest, "4. c4 { mended: added } 4... Bxg4 { mended: added } 5. Nc3"},
		{"a lost move that the numbers show", opening + rest + "*", Certain, "3. d4 Bg4 { mended: added } 4. dxe5"},
		{"one that they do not", "e4 e5 Nf3 d6 d4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 *", Certain, ""},
		{"one misprinted number", opening + "Bg9 4. dxe5 Bxf3 55. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 *", Certain, "Bg4"},
		{"a doubled pair", "1. e4 e5 " + opening + "Bg4 " + rest + "*", Certain, "mended: removed e5"},
		{"a jump that the edit leaves", opening + "Bg5 " + rest + "12. Bg5 b5 *", Certain, ""},
		{"a guess keeps that jump", opening + "Bg5 " + rest + "12. Bg5 b5 *", Likeliest, "jump to 12 where 9 is due"},
		{"a wrong move", opening + "Bg9 " + rest + "9. Bg5 b5 *", Certain, "Bg4"},
		{"a lost line may have moved both bishops", opening + "Bg5 " + rest + "*", Certain, ""},
		{"a mark that is still wrong", opening + "Bg9 " + rest + "9. Bg5+ b5 *", Certain, ""},
		{"a written capture may follow a lost line", opening + "Bxg9 " + rest + "*", Certain, ""},
		{"a board's signal", kings + "1-0", Certain, "mended: removed Kd5"},
		{"kings that signal another result", kings + "0-1", Certain, ""},
		{"one king is no signal", `[FEN "8/8/5k2/8/R3p3/8/1K6/8 w - - 0 50"] 50. Kc2 Kg5 51. Kxe4 1-0`, Certain, ""},
		{"a missing start", `[Variant "Chess960"] ` + opening + "Bg5 " + rest + "*", Likeliest, ""},
	} {
		got, _, _ := fixed(c.written, c.fix)
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAMendCausesNoJumpInTheNumbers(t *testing.T) {
	for _, written := range []string{
		"1. e4 e5 2. Nf3 d6 3. d4 dxe5 4. Bxf3 Qxf3 5. dxe5 Bc4 6. Nf6 Qb3 7. Qe7 Nc3 *",
		"1. e4 e5 2. e4 e5 3. Nf3 d6 4. d4 Bg4 5. dxe5 Bxf3 *",
		"1. e4 e5 2. Nf3 d6 3. dxe5 Bxf3 4. Qxf3 dxe5 5. Bc4 Nf6 *",
		"1. e4 e5 2. Nf3 d6 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 *",
	} {
		if got, _, _ := fixed(written, Likeliest); got == "" || strings.Contains(got, "numbers") {
			t.Errorf("%s: got %q", written, got)
		}
	}
}
