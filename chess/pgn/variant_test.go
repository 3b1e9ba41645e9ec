package pgn_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/referee/referee/chess/pgn"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/corpus"
)

func ExampleParse_variant() {
	record := []byte(`[Variant "Crazyhouse"] 1. e4 d5 2. exd5 Qxd5 3. @e4 (3. Nc3 -- 4. @d6) *`)
	game, _ := pgn.Parse(record, pgn.Options{})
	start, _ := game.Variant()
	fmt.Println(start.Rules(), game.MainLine.Moves(), movetext(game))
	// Output:
	// crazyhouse [e2e4 d7d5 e4d5 d8d5 P@e4] 1. e4 d5 2. exd5 Qxd5 3. P@e4 ( 3. Nc3 -- 4. P@d6 ) *
}

func TestAVariantThatOnlyTheOptionsNameIsWrittenWithItsTags(t *testing.T) {
	const fen = "k7/8/8/8/8/8/8/KR6 w - - 1+3 0 1"
	game, err := pgn.Parse([]byte("Rb8"), pgn.Options{Variant: variant.ThreeCheck, From: fen})
	if err != nil {
		t.Fatal(err)
	}
	again, err := pgn.Parse(game.Append(nil), pgn.Options{})
	if err != nil || again.Tag("Variant") != "Three-check" || again.Tag("FEN") != fen ||
		movetext(again) != "1. Rb8# 1-0" {
		t.Errorf("got %s (%v)", again, err)
	}
}

func TestVariantGamesSurviveBeingWritten(t *testing.T) {
	for game, err := range pgn.NewReader(bytes.NewReader(corpus.Read(t, "variants/random.pgn")), pgn.Options{}).All() {
		if err != nil {
			t.Fatal(err)
		}
		again, err := pgn.Parse(game.Append(nil), pgn.Options{})
		if err != nil || !reflect.DeepEqual(again.MainLine, game.MainLine) {
			t.Fatalf("%s reads back otherwise (%v)", game, err)
		}
		start, _ := game.Variant()
		if startAgain, ok := again.Variant(); !ok || startAgain != start {
			t.Fatalf("%s reads back with another start", game)
		}
		for _, move := range game.MainLine.Moves() {
			if !slices.Contains(start.LegalMoves(), move) {
				t.Fatalf("%s: %s is not legal in %s", game, move, start.FEN())
			}
			start.Apply(move)
		}
	}
}
