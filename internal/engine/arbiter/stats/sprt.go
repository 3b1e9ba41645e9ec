package stats

import (
	"errors"
	"math"
	"slices"
)

// A Model is the scale of an SPRT's bounds.
type Model string

// The models. Bayesian takes a sample of single games only.
const (
	Normalized Model = "normalized"
	Logistic   Model = "logistic"
	Bayesian   Model = "bayesian"
)

// An SPRT is a sequential test of H0, that the difference is Elo0, against H1, that it is Elo1.
// Alpha is the chance of wrongly accepting H1, and Beta that of wrongly accepting H0.
type SPRT struct {
	Elo0, Elo1  float64
	Alpha, Beta float64
	Model       Model
}

// maxBound keeps the hypotheses where the search for their likeliest distributions converges.
const maxBound = 200

// Validate refuses a test that cannot be run.
func (t SPRT) Validate() error {
	switch {
	case !slices.Contains([]Model{Normalized, Logistic, Bayesian}, t.Model):
		return errors.New("model must be normalized, logistic or bayesian")
	case t.Elo0 >= t.Elo1:
		return errors.New("elo0 must be less than elo1")
	case t.Model == Normalized && max(-t.Elo0, t.Elo1) > maxBound:
		return errors.New("normalized bounds must be from -200 to 200")
	case t.Alpha <= 0 || t.Beta <= 0 || t.Alpha+t.Beta >= 1:
		return errors.New("alpha and beta must each be more than 0, and together less than 1")
	}
	return nil
}

// Bounds returns the ratios at which H0 and H1 are accepted.
func (t SPRT) Bounds() (lower, upper float64) {
	return math.Log(t.Beta / (1 - t.Alpha)), math.Log((1 - t.Beta) / t.Alpha)
}

// Accepts returns "H0" or "H1" if a ratio ends the test, and otherwise "".
func (t SPRT) Accepts(llr float64) string {
	switch lower, upper := t.Bounds(); {
	case llr <= lower:
		return "H0"
	case llr >= upper:
		return "H1"
	}
	return ""
}

// unseen is the count given to a result that has not occurred, so that none is impossible.
const unseen = 1e-3

// LLR returns the log-likelihood ratio of H1 to H0, each at the likeliest distribution that it allows.
func (t SPRT) LLR(s Sample) (llr float64) {
	if s.Size() == 0 || t.Model == Bayesian && (s[0] == 0 || s[2] == 0) {
		return 0
	}
	seen := s.frequencies(unseen)
	likeliest := func(elo float64) distribution {
		switch t.Model {
		case Logistic:
			return seen.withMean(logistic(elo))
		case Bayesian:
			drawElo := 200 * math.Log10((1-seen[0])/seen[0]*(1-seen[2])/seen[2])
			return seen.withMean((1 + logistic(elo-drawElo) - logistic(-elo-drawElo)) / 2)
		}
		return seen.withDeviations(elo / s.eloPerDeviation())
	}
	h0, h1 := likeliest(t.Elo0), likeliest(t.Elo1)
	for i, share := range seen {
		llr += share * math.Log(h1[i]/h0[i])
	}
	return llr * float64(s.Size())
}

func logistic(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// withMean returns the distribution with this mean under which d is likeliest to be seen.
func (d distribution) withMean(mean float64) distribution {
	return d.constrained(func(score float64) float64 { return score - mean })
}

// withDeviations is withMean for a mean that lies t deviations above a half. That is
// not linear in the probabilities, so it is met by linearizing at each last estimate.
func (d distribution) withDeviations(t float64) distribution {
	estimate := make(Sample, len(d)).frequencies(1)
	for range 10 {
		mean, deviation := estimate.moments()
		estimate = d.constrained(func(score float64) float64 {
			z := (score - mean) / deviation
			return score - 0.5 - t*deviation*(1+z*z)/2
		})
	}
	return estimate
}

// constrained returns the distribution under which d is likeliest to be seen, of those
// in which f has the mean 0. It finds the Lagrange multiplier by bisection.
func (d distribution) constrained(f func(score float64) float64) distribution {
	values, result := make([]float64, len(d)), make(distribution, len(d))
	for i := range values {
		values[i] = f(d.score(i))
	}
	low, high := -1/slices.Max(values), -1/slices.Min(values)
	for range 60 {
		multiplier, mean := (low+high)/2, 0.0
		for i, value := range values {
			result[i] = d[i] / (1 + multiplier*value)
			mean += result[i] * value
		}
		if mean > 0 {
			low = multiplier
		} else {
			high = multiplier
		}
	}
	return result
}
