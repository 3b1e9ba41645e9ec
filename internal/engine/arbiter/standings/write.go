package standings

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/referee/referee/internal/engine/arbiter/stats"
	"github.com/referee/referee/internal/text"
)

// Fastchess words the table as fastchess does. Any conditions go in brackets in its title.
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
	fmt.Fprintf(&b, "Elo: %s, nElo: %s\n", estimate(sample.Elo(), 2), estimate(sample.NormalizedElo(), 2))
	fmt.Fprintf(&b, "LOS: %s %%, DrawRatio: %.2f %%", fixed(100*sample.LOS(), 2), 100*sample.DrawRatio())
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
		fmt.Fprintf(&b, "LLR: %.2f (%.1f%%) (%.2f, %.2f) [%.2f, %.2f]\n", test.LLR, test.percent(), test.Lower, test.Upper, t.SPRT.Elo0, t.SPRT.Elo1)
	}
	return rule + b.String() + rule
}

// Score is cutechess-cli's line for a match of two, and is empty for any other.
func (t *Table) Score() string {
	rows := t.Rows()
	if len(rows) != 2 {
		return ""
	}
	row := rows[0]
	return fmt.Sprintf("Score of %s: %d - %d - %d  [%.3f] %d\n", versus(rows), row.Games[2], row.Games[0], row.Games[1], row.Share(), row.Played())
}

// Cutechess words the statistics as cutechess-cli does.
func (t *Table) Cutechess() string {
	rows := t.Rows()
	if len(rows) != 2 {
		return t.ranking(rows)
	}
	sample := t.sample(rows[0])
	report := fmt.Sprintf("Elo difference: %s, LOS: %s %%, DrawRatio: %.1f %%\n",
		estimate(sample.Elo(), 1), fixed(100*sample.LOS(), 1), 100*stats.Sample(rows[0].Games[:]).DrawRatio())
	if test := t.Test(); test != nil {
		report += fmt.Sprintf("SPRT: llr %.3g (%.1f%%), lbound %.3g, ubound %.3g", test.LLR, test.percent(), test.Lower, test.Upper)
		if test.Accepted != "" {
			report += " - " + test.Accepted + " was accepted"
		}
		report += "\n"
	}
	return report
}

// Brief words a match of two in part of a line, and is empty for any other.
func (t *Table) Brief() string {
	rows := t.Rows()
	if len(rows) != 2 {
		return ""
	}
	row := rows[0]
	brief := fmt.Sprintf("+%d -%d =%d, Elo %s", row.Games[2], row.Games[0], row.Games[1], estimate(t.sample(row).Elo(), 1))
	if test := t.Test(); test != nil {
		brief += fmt.Sprintf(", LLR %.2f", test.LLR)
	}
	return brief
}

func (t *Table) ranking(rows []Row) string {
	var b strings.Builder
	columns := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "Rank\tName\t     Elo\t     +/-\t    nElo\t     +/-\t Games\t Score\t  Draw\tPtnml(0-2)")
	for i, row := range rows {
		sample, pairs := t.sample(row), "-"
		if len(sample) == len(row.Pairs) {
			pairs = counts(sample)
		}
		elo, normalized := sample.Elo(), sample.NormalizedElo()
		fmt.Fprintf(columns, "%4d\t%s\t%8s\t%8s\t%8s\t%8s\t%6d\t%5.1f%%\t%5.1f%%\t%s\n", i+1, text.Safe(row.Name),
			fixed(elo.Value, 2), fixed(elo.Error, 2), fixed(normalized.Value, 2), fixed(normalized.Error, 2),
			row.Played(), 100*row.Share(), 100*sample.DrawRatio(), pairs)
	}
	_ = columns.Flush() // a Builder does not fail
	return b.String()
}

func versus(rows []Row) string { return text.Safe(rows[0].Name + " vs " + rows[1].Name) }

func estimate(e stats.Estimate, decimals int) string {
	return fixed(e.Value, decimals) + " +/- " + fixed(e.Error, decimals)
}

func ratio(a, b int) string { return fixed(float64(a)/float64(b), 2) }

func counts(s stats.Sample) string { return strings.ReplaceAll(fmt.Sprint([]int(s)), " ", ", ") }

// fixed spells what is not finite as C does, and has no negative zero.
func fixed(value float64, decimals int) string {
	if math.Abs(value) < 1e-9 {
		value = 0
	}
	return strings.ToLower(strings.TrimPrefix(fmt.Sprintf("%.*f", decimals, value), "+"))
}
