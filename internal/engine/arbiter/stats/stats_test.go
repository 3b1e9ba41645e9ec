package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The figures are those of fastchess's own tests, which are good to 1%.
func TestLLRAgreesWithFastchess(t *testing.T) {
	for _, c := range []struct {
		sample           Sample
		model            Model
		elo0, elo1, want float64
	}{
		{Sample{36027, 68692, 36433}, Normalized, 0, 2, 0.92},
		{Sample{21184, 40708, 21404}, Logistic, 0.5, 2.5, -1.57},
		{Sample{68526, 128429, 68965}, Bayesian, 0, 2, -1.26},
		{Sample{365, 16618, 36229, 16974, 390}, Normalized, 0, 2, 2.25},
		{Sample{127, 4883, 10712, 5150, 104}, Normalized, -1.75, 0.25, 3.01},
		{Sample{0, 0, 0, 0, 5550}, Normalized, 0, 5, 111.82},
		{Sample{223, 9863, 21279, 10037, 246}, Logistic, 0.5, 2.5, -3.07},
	} {
		got := SPRT{Elo0: c.elo0, Elo1: c.elo1, Model: c.model}.LLR(c.sample)
		if !(math.Abs(got/c.want-1) <= 0.01) {
			t.Errorf("%v, %s: LLR %.3f, want %.2f", c.sample, c.model, got, c.want)
		}
	}
}

func TestEloAgreesWithFastchess(t *testing.T) {
	s := Sample{34, 54, 63, 64, 75}
	for want, got := range map[float64]float64{
		55.58: s.Elo().Value, 27.65: s.Elo().Error, 57.94: s.NormalizedElo().Value, 28.28: s.NormalizedElo().Error,
	} {
		if !(math.Abs(got-want) <= 0.005) {
			t.Errorf("got %.3f, want %.2f", got, want)
		}
	}
}

// Seen from the other engine, the results and the hypotheses are mirrored, and so must the ratio be.
func TestLLRIsFiniteAndMirrorsOnSparseSamples(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		size := 3 + 2*random.IntN(2)
		sample, mirrored := make(Sample, size), make(Sample, size)
		for i := range sample {
			sample[i] = random.IntN(2) * random.IntN(1<<random.IntN(12))
			mirrored[size-1-i] = sample[i]
		}
		model := []Model{Normalized, Logistic}[random.IntN(2)]
		elo0, elo1 := -random.Float64()*maxBound, random.Float64()*maxBound
		llr := SPRT{Elo0: elo0, Elo1: elo1, Model: model}.LLR(sample)
		other := SPRT{Elo0: -elo1, Elo1: -elo0, Model: model}.LLR(mirrored)
		if !(math.Abs(llr+other) <= 1e-4*(1+math.Abs(llr))) {
			t.Fatalf("%v, %s %.1f to %.1f: %v, and mirrored %v", sample, model, elo0, elo1, llr, other)
		}
	}
}
