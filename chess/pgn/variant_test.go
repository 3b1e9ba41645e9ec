package pgn_test

import (
	"bytes"
	"fmt"
	"reflect"
	"testing"

	"github.com/referee/referee/chess/pgn"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/corpus"
)

func ExampleParse_variant() {
	record := []byte(`[Variant "Crazyhouse"] 1. e4 d5 2. exd5 Qxd5 3. @e4 (3. Nc3 -- 4. @d6) *`)
	game, _ := pgn.Parse(record, pgn.Options{})
	fmt.Println(game.VariantStart.Rules(), game.MainLine.Nodes[4].VariantMove, movetext(game))
	// Output:
	// crazyhouse P@e4 1. e4 d5 2. exd5 Qxd5 3. P@e4 ( 3. Nc3 -- 4. P@d6 ) *
}

func TestAVariantThatOnlyTheOptionsNameIsWrittenWithItsTags(t *testing.T) {
	const fen = "k7/8/8/8/8/8/8/KR6 w - - 1+3 0 1"
	game, err := pgn.Parse([]byte("Rb8"), pgn.Options{VariantRules: variant.ThreeCheck, From: fen})
	if err != nil {
		t.Fatal(err)
	}
	again, err := pgn.Parse(game.Append(nil), pgn.Options{})
	if err != nil || again.Tag("Variant") != "Three-check" || again.Tag("FEN") != fen || movetext(again) != "1. Rb8# 1-0" {
		t.Errorf("got %s (%v)", again, err)
	}
}

func TestVariantGamesSurviveBeingWritten(t *testing.T) {
	for game, err := range pgn.NewReader(bytes.NewReader(corpus.Read(t, "variants/random.pgn")), pgn.Options{}).All() {
		if err != nil {
			t.Fatal(err)
		}
		again, err := pgn.Parse(game.Append(nil), pgn.Options{})
		if err != nil || *again.VariantStart != *game.VariantStart || !reflect.DeepEqual(again.MainLine, game.MainLine) {
			t.Fatalf("%s reads back otherwise (%v)", game, err)
		}
	}
}
