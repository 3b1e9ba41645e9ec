package chess

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Each run is part of a random game, with now and then a slip at which both may have to stop.
func TestTheFastestRunAgreesWithThePortableOne(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	const runs = 3000
	total, cutShort := 0, 0
	crowded, _ := ParseFEN("qrrqkrrq/pnnnnnnp/8/8/8/8/PNNNNNNP/QRRQKRRQ w - - 0 1")
	p := crowded
	for range runs {
		if !p.HasLegalMove() || p.MoveNumber() > 120 {
			p, _ = Start960(random.IntN(960))
			if random.IntN(4) == 0 {
				p = crowded
			}
		}
		moves := slippedRun(p, random)
		fast, portable := p, p
		fastSteps, portableSteps := make([]step, len(moves)), make([]step, len(moves))
		got, want := applyOrdinary(&fast, moves, fastSteps), applyOrdinaryPortably(&portable, moves, portableSteps)
		if got != want || fast != portable || !slices.Equal(fastSteps[:got], portableSteps[:want]) {
			t.Fatalf("from %s, %v: %d moves give %s, and portably %d give %s", p.FEN(), moves, got, fast.FEN(), want, portable.FEN())
		}
		total += got
		if got < len(moves) {
			cutShort++
		}
		p = fast
		if p.HasLegalMove() {
			legal := p.LegalMoves()
			p.Apply(legal[random.IntN(len(legal))])
		}
	}
	if total < 3*runs || cutShort < runs/4 {
		t.Errorf("%d moves were played and %d runs cut short, which tests too little", total, cutShort)
	}
}

func slippedRun(p Position, random *rand.Rand) (run []SAN) {
	for len(run) < 12 && p.HasLegalMove() {
		legal := p.LegalMoves()
		move := legal[random.IntN(len(legal))]
		san, _ := ParseSAN(p.SAN(move))
		switch random.IntN(30) {
		case 0:
			san.from = everywhere
		case 1:
			san.promotion = Queen
		case 2:
			san.form = form(random.IntN(int(null) + 1))
		case 3, 4, 5:
			// A move that the piece could make on an empty board, which may be blocked or leave a check.
			pieces := slices.Collect(p.ByColor(p.turn).All())
			from := pieces[random.IntN(len(pieces))]
			targets := slices.Collect(Attacks(p.PieceAt(from), from, 0).All())
			san = SAN{from: everywhere, to: targets[random.IntN(len(targets))], form: form(p.PieceAt(from).Role())}
		}
		run = append(run, san)
		p.Apply(move)
	}
	return run
}

func TestTheFastestBoardIsWrittenAsThePortableOne(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 3000 {
		var p Position
		for square := range SquareSet(random.Uint64() | random.Uint64()&random.Uint64()).All() {
			p.put(square, PieceOf(Color(random.IntN(2)), Pawn+Role(random.IntN(6))))
		}
		var got, want boardText
		if got, want := got[:writeBoard(&p, &got)], want[:writeBoardPortably(&p, &want)]; !slices.Equal(got, want) {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}
