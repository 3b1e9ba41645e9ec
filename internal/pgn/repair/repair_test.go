package repair

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
)

// opera is Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const opera = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 " +
	"O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"

func suggest(moves []string) []Repair {
	game := Game{Start: chess.Start()}
	for _, move := range moves {
		game.Moves = append(game.Moves, Written{Text: move})
	}
	return Suggest(game)
}

func TestEachSlipIsUndone(t *testing.T) {
	for _, c := range []struct {
		right, wrong string
		kind         Kind
		message      string
	}{
		{"Nbd7", "Nd7", OtherPiece, "11... Nbd7 instead of Nd7 (the knight on b8); all 11 later moves are then legal"},
		{
			"Nbd7", "Nfd7", OtherPiece,
			"11... Nbd7 instead of Nfd7 (the knight on b8); all 11 later moves are then legal",
		},
		{"Bc4", "Bc5", WrongSquare, "6. Bc4 instead of Bc5; all 22 later moves are then legal"},
		{"Bc4", "Bc9", WrongSquare, "6. Bc4 instead of Bc9; all 22 later moves are then legal"},
		{"Nc3", "Nc4", WrongSquare, "8. Nc3 instead of Nc4; all 18 later moves are then legal"},
		{"c6", "c5", WrongSquare, "8... c6 instead of c5; all 17 later moves are then legal"},
		{"Qe7", "Be7", WrongLetter, "7... Qe7 instead of Be7 (the queen on d8); all 19 later moves are then legal"},
		{"O-O-O", "O-O", OtherMove, "12. O-O-O instead of O-O; all 10 later moves are then legal"},
		{"Nc3 c6 ", "", MissingMoves, "insert 8. Nc3 c6 before Bg5; all 17 later moves are then legal"},
		{"Bg4 ", "", MissingMoves, "insert 3... Bg4 before dxe5; all 27 later moves are then legal"},
		{
			"Qb3 Qe7", "Qb3 Qe7 Qb3 Qe7", ExtraMoves,
			"remove 8. Qb3 Qe7 (written twice); all 19 later moves are then legal",
		},
		{"Bg5 b5", "b5 Bg5", SwappedMoves, "swap 9. b5 and Bg5; all 15 later moves are then legal"},
		{
			"dxe5 Bxf3 Qxf3 dxe5", "Qxf3 dxe5 dxe5 Bxf3", SwappedMoves,
			"swap 4. Qxf3 dxe5 and dxe5 Bxf3; all 23 later moves are then legal",
		},
	} {
		written := strings.Fields(strings.Replace(opera, c.right, c.wrong, 1))
		repairs := suggest(written)
		if len(repairs) == 0 || repairs[0].Kind != c.kind || repairs[0].Message != c.message {
			t.Errorf("%s for %s: got %+v\nwant %s: %s", c.wrong, c.right, repairs, c.kind, c.message)
		}
		for _, repair := range repairs {
			checkClaim(t, written, repair)
		}
	}
}

// checkClaim makes the edit, and holds the repair to what it says of the result.
func checkClaim(t *testing.T, written []string, r Repair) {
	t.Helper()
	mended := slices.Concat(written[:r.At], r.Inserted, written[r.At+len(r.Removed):])
	p, played := chess.Start(), 0
	for ; played < len(mended); played++ {
		move, err := p.ParseMove(mended[played])
		if err != nil {
			break
		}
		p.Apply(move)
	}
	if played != r.At+len(r.Inserted)+r.Legal || r.Complete != (played == len(mended)) {
		t.Errorf("%+v: %d of %d moves can be played in %v", r, played, len(mended), mended)
	}
}

func TestASecondSlipMakesTheRepairPartial(t *testing.T) {
	written := strings.Fields(strings.NewReplacer("Bc4", "Bc5", "Qe6", "Qa1").Replace(opera))
	repairs := suggest(written)
	const want = "6. Bc4 instead of Bc5; the next 16 moves are then legal, but not Qa1 after them"
	if len(repairs) == 0 || repairs[0].Message != want {
		t.Fatalf("got %+v, want %s", repairs, want)
	}
	checkClaim(t, written, repairs[0])
}

func TestABoardsSignalIsRemoved(t *testing.T) {
	repairs := suggest(strings.Fields("e3 d6 Ke2 Kd7 Kf3 Kc6 Ke4 Kd5"))
	if len(repairs) == 0 || !slices.Equal(repairs[0].Removed, []string{"Ke4", "Kd5"}) || repairs[0].Inserted != nil {
		t.Errorf("got %+v, want both kings' last moves removed", repairs)
	}
}

func TestARepairKeepsToUCI(t *testing.T) {
	repairs := suggest(strings.Fields("e2e4 e7e5 g1f4 b8c6 f3e5"))
	if len(repairs) == 0 || !slices.Equal(repairs[0].Inserted, []string{"g1f3"}) {
		t.Errorf("got %+v, want g1f3", repairs)
	}
}

func TestNothingIsSuggestedWithoutGrounds(t *testing.T) {
	for _, game := range []string{"", opera, "e4 e5 this is not a game of chess at all"} {
		if repairs := suggest(strings.Fields(game)); repairs != nil {
			t.Errorf("%q: got %+v", game, repairs)
		}
	}
}
