// Package stats estimates a difference in strength from results, and tests it. It does no I/O.
//
// The methods are Michel Van den Bergh's, which fishtest and fastchess also use.
package stats

import "math"

// A Sample counts results by their score, from the worst to the best. It has three
// counts for single games (loss, draw, win), and five for pairs (0 to 2 points).
type Sample []int

// An Estimate is a value, and half the width of its 95% interval.
// Either is infinite or NaN if the results do not bound it.
type Estimate struct{ Value, Error float64 }

// z95 is the 97.5th percentile of the normal distribution.
const z95 = 1.959963984540054

// Size returns the number of results.
func (s Sample) Size() (size int) {
	for _, count := range s {
		size += count
	}
	return size
}

// Elo estimates the logistic Elo difference.
func (s Sample) Elo() Estimate {
	return s.estimate(func(score float64) float64 { return 400 * math.Log10(score/(1-score)) })
}

// NormalizedElo estimates the difference in units of the results' own deviation.
func (s Sample) NormalizedElo() Estimate {
	_, deviation := s.frequencies(0).moments()
	return s.estimate(func(score float64) float64 { return (score - 0.5) / deviation * s.eloPerDeviation() })
}

// LOS returns the likelihood of superiority, from 0 to 1.
func (s Sample) LOS() float64 {
	mean, standardError := s.meanAndError()
	return math.Erfc((0.5-mean)/standardError/math.Sqrt2) / 2
}

// DrawRatio returns the share of results that are level.
func (s Sample) DrawRatio() float64 { return float64(s[len(s)/2]) / float64(s.Size()) }

func (s Sample) estimate(elo func(score float64) float64) Estimate {
	mean, standardError := s.meanAndError()
	return Estimate{elo(mean), (elo(mean+z95*standardError) - elo(mean-z95*standardError)) / 2}
}

func (s Sample) meanAndError() (mean, standardError float64) {
	mean, deviation := s.frequencies(0).moments()
	return mean, deviation / math.Sqrt(float64(s.Size()))
}

// eloPerDeviation is the normalized Elo of a mean score that lies one deviation above a half.
func (s Sample) eloPerDeviation() float64 {
	gamesPerResult := float64(len(s) / 2)
	return 800 / math.Ln10 / math.Sqrt(gamesPerResult)
}

// frequencies returns each result's share, with no count taken as less than floor.
func (s Sample) frequencies(floor float64) distribution {
	shares, total := make(distribution, len(s)), 0.0
	for i, count := range s {
		shares[i] = max(float64(count), floor)
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}

// A distribution has the probabilities of scores that are evenly spaced from 0 to 1.
type distribution []float64

func (d distribution) score(i int) float64 { return float64(i) / float64(len(d)-1) }

func (d distribution) moments() (mean, deviation float64) {
	for i, p := range d {
		mean += p * d.score(i)
	}
	variance := 0.0
	for i, p := range d {
		variance += p * (d.score(i) - mean) * (d.score(i) - mean)
	}
	return mean, math.Sqrt(variance)
}
