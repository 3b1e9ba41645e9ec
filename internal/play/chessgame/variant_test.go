package chessgame_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/play/chessgame"
	"github.com/referee/referee/internal/record"
)

func playVariant(t *testing.T, rules variant.Rules, fen, events string) (*chessgame.Game, error) {
	t.Helper()
	g, err := chessgame.Start(anychess.Rules{Variant: rules}, record.Record{Game: rules.String(), From: fen})
	if err != nil {
		t.Fatal(err)
	}
	for event := range strings.FieldsSeq(events) {
		if _, err := g.Play(event); err != nil {
			return g, err
		}
	}
	return g, nil
}

func TestEndingsGoByEachVariantsMaterial(t *testing.T) {
	const rookUp = "k7/8/8/8/8/8/8/KR6 w"
	for _, test := range []struct {
		rules             variant.Rules
		fen, events, want string
	}{
		{variant.ThreeCheck, rookUp, "flag:white", "draw (timeout) <nil>"},
		{variant.KingOfTheHill, rookUp, "flag:white", "black won (timeout) <nil>"},
		{variant.Horde, "k7/8/8/8/8/8/8/1R6 w", "resign:black", "draw (resignation) <nil>"},
		{variant.Atomic, "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 claim", "draw (threefold-repetition) <nil>"},
		{variant.Crazyhouse, rookUp + " - - 120 90", "claim:fifty", "playing Crazyhouse has no fifty-move rule"},
		{variant.Atomic, "", "Nf3 a6 Ne5 a5 Nxd7 resign:white", "white won (king-exploded) the match is over"},
	} {
		g, err := playVariant(t, test.rules, test.fen, test.events)
		if got := fmt.Sprint(g.Outcome(), " ", err); !strings.HasPrefix(got, test.want) {
			t.Errorf("%s, %s: got %s, want %s", test.rules, test.events, got, test.want)
		}
	}
}

func TestABoardHasPocketsDropsAndChecks(t *testing.T) {
	g, _ := playVariant(t, variant.Crazyhouse, "", "e4 d5 exd5 Qxd5 @e4")
	board := g.Board()
	got := fmt.Sprint(board.Pockets, board.Last)
	if got != "map[black:p white:] [e4]" || !slices.Contains(board.Legal, "P@e6") {
		t.Errorf("got %s and %v", got, board.Legal)
	}
	g, _ = playVariant(t, variant.ThreeCheck, "", "e4 f6 Qh5")
	if got := fmt.Sprint(g.Board().Checks, g.Board().Marked); got != "map[black:0 white:1] [e8]" {
		t.Errorf("got %s", got)
	}
}
