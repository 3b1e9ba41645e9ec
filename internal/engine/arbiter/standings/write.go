package standings

import (
	"fmt"
	"math"
	"strings"

	"github.com/referee/referee/internal/engine/arbiter/stats"
	"github.com/referee/referee/internal/text"
)

// Fastchess writes the table as fastchess does. Any conditions go in brackets in its title.
func (t *Table) Fastchess(conditions string) string {
	const rule = "--------------------------------------------------\n"
	rows := t.Rows()
	if len(rows) != 2 {
		return rule + t.ranking(rows) + rule
	}
	if conditions != "" {
		conditions = " (" + text.Safe(conditions) + ")"
	}
	var b strings.Builder
	row, sample := rows[0], t.sample(rows[0])
	fmt.Fprintf(&b, "Results of %s%s:\n", versus(rows), conditions)
	elo, eloError, normalized, normalizedError, los := figures(sample)
	fmt.Fprintf(&b, "Elo: %s +/- %s, nElo: %s +/- %s\n", elo, eloError, normalized, normalizedError)
	fmt.Fprintf(&b, "LOS: %s %%, DrawRatio: %.2f %%", los, 100*sample.DrawRatio())
	paired := len(sample) == len(row.Pairs)
	if paired {
		fmt.Fprintf(&b, ", PairsRatio: %s", ratio(sample[3]+sample[4], sample[0]+sample[1]))
	}
	fmt.Fprintf(&b, "\nGames: %d, Wins: %d, Losses: %d, Draws: %d, Points: %.1f (%.2f %%)\n",
		row.Played(), row.Games[2], row.Games[0], row.Games[1], row.Points(), 100*row.Share())
	if paired {
		fmt.Fprintf(&b, "Ptnml(0-2): %s, WL/DD Ratio: %s\n", counts(sample), ratio(row.Split, sample[2]-row.Split))
	}
	if test := t.Test(); test != nil {
		fmt.Fprintf(&b, "LLR: %.2f (%.1f%%) (%.2f, %.2f) [%.2f, %.2f]\n",
			test.LLR, test.percent(), test.Lower, test.Upper, t.SPRT.Elo0, t.SPRT.Elo1)
	}
	return rule + b.String() + rule
}

// figures writes a sample's estimates exactly as fastchess prints them on x86-64, so that the two reports
// can be compared as text. That includes the signs that its arithmetic leaves on zero and on NaN.
func figures(s stats.Sample) (elo, eloError, normalized, normalizedError, los string) {
	logistic, scaled := s.Elo(), s.NormalizedElo()
	elo, eloError = fixed(logistic.Value, 2), signedNaN(logistic.Error)
	if math.Abs(logistic.Value) < 1e-9 {
		elo = "-0.00"
	}
	return elo, eloError, signedNaN(scaled.Value), signedNaN(scaled.Error), signedNaN(100 * s.LOS())
}

func signedNaN(value float64) string { return strings.Replace(fixed(value, 2), "nan", "-nan", 1) }

// Score is cutechess-cli's line for a match of two, and is empty for any other.
func (t *Table) Score() string {
	rows := t.Rows()
	if len(rows) != 2 {
		return ""
	}
	row := rows[0]
	return fmt.Sprintf("Score of %s: %d - %d - %d  [%.3f] %d\n",
		versus(rows), row.Games[2], row.Games[0], row.Games[1], row.Share(), row.Played())
}

// Cutechess writes the statistics as cutechess-cli does.
func (t *Table) Cutechess() string {
	rows := t.Rows()
	if len(rows) != 2 {
		return t.ranking(rows)
	}
	sample := t.sample(rows[0])
	report := fmt.Sprintf("Elo difference: %s, LOS: %s %%, DrawRatio: %.1f %%\n",
		estimate(sample.Elo(), 1), fixed(100*sample.LOS(), 1), 100*stats.Sample(rows[0].Games[:]).DrawRatio())
	if test := t.Test(); test != nil {
		report += fmt.Sprintf("SPRT: llr %.3g (%.1f%%), lbound %.3g, ubound %.3g",
			test.LLR, test.percent(), test.Lower, test.Upper)
		if test.Accepted != "" {
			report += " - " + test.Accepted + " was accepted"
		}
		report += "\n"
	}
	return report
}

// Brief sums up a match of two in part of a line, and is empty for any other.
func (t *Table) Brief() string {
	rows := t.Rows()
	if len(rows) != 2 {
		return ""
	}
	row := rows[0]
	elo := estimate(t.sample(row).Elo(), 1)
	brief := fmt.Sprintf("+%d -%d =%d, Elo %s", row.Games[2], row.Games[0], row.Games[1], elo)
	if test := t.Test(); test != nil {
		brief += fmt.Sprintf(", LLR %.2f", test.LLR)
	}
	return brief
}

// ranking lays out any number of players in fastchess's columns.
func (t *Table) ranking(rows []Row) string {
	width := 25
	for _, row := range rows {
		width = max(width, len(text.Safe(row.Name)))
	}
	var b strings.Builder
	const columns = "%4v %-*s %10s %10s %10s %10s %10v %10s %10s %20s\n"
	fmt.Fprintf(&b, columns, "Rank", width, "Name", "Elo", "+/-", "nElo", "+/-", "Games", "Score", "Draw", "Ptnml(0-2)")
	for i, row := range rows {
		sample, pairs := t.sample(row), ""
		if len(sample) == len(row.Pairs) {
			pairs = counts(sample)
		}
		elo, eloError, normalized, normalizedError, _ := figures(sample)
		score, draws := fixed(100*row.Share(), 1)+"%", fixed(100*sample.DrawRatio(), 1)+"%"
		fmt.Fprintf(&b, columns, i+1, width, text.Safe(row.Name),
			elo, eloError, normalized, normalizedError, row.Played(), score, draws, pairs)
	}
	return b.String()
}

func versus(rows []Row) string { return text.Safe(rows[0].Name + " vs " + rows[1].Name) }

func estimate(e stats.Estimate, decimals int) string {
	return fixed(e.Value, decimals) + " +/- " + fixed(e.Error, decimals)
}

func ratio(a, b int) string { return signedNaN(float64(a) / float64(b)) }

func counts(s stats.Sample) string { return strings.ReplaceAll(fmt.Sprint([]int(s)), " ", ", ") }

// fixed spells what is not finite as C does, and has no negative zero.
func fixed(value float64, decimals int) string {
	if math.Abs(value) < 1e-9 {
		value = 0
	}
	return strings.ToLower(strings.TrimPrefix(fmt.Sprintf("%.*f", decimals, value), "+"))
}
