package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/text"
)

func verifyCasesCommand() *cobra.Command {
	var format report.Format
	command := &cobra.Command{
		Use:   "verify [ID]...",
		Short: "Run every case, or those named",
		Long: `Run the three implementations of each case on its fixtures, and show how many each
passes. A case is verified only if the failure fails, the unsuccessful fix still
fails, and the repair passes.`,
		Example:   "  referee cases verify\n  referee cases verify castling-through-check",
		ValidArgs: caseIDs(),
		RunE: func(command *cobra.Command, ids []string) error {
			chosen, err := casesNamed(ids)
			if err != nil {
				return err
			}
			return verify(command, cases.ObserveAll(chosen, time.Now()), format)
		},
	}
	addOutputFlag(command, &format)
	return command
}

// casesNamed returns all cases when none is named.
func casesNamed(ids []string) (chosen []*catalogue.Case, err error) {
	if len(ids) == 0 {
		return catalogue.All(), nil
	}
	for _, id := range ids {
		c, err := catalogue.Named(id)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, c)
	}
	return chosen, nil
}

func verify(command *cobra.Command, observations []cases.Observation, format report.Format) error {
	var lines []cases.Receipt
	rows := [][]string{{"id", "contract", "group", "digest", "verified", "failure_sha256", "attempt_sha256", "repair_sha256", "go", "observed", "problems"}}
	verified := 0
	for _, o := range observations {
		lines = append(lines, o.Receipt())
		rows = append(rows, []string{o.ID, o.Contract, o.Group, o.Digest, strconv.FormatBool(o.Verified),
			o.Runs[0].SHA256, o.Runs[1].SHA256, o.Runs[2].SHA256, o.Go, o.Observed.Format(time.RFC3339), strings.Join(o.Problems, "; ")})
		if o.Verified {
			verified++
		}
	}
	out := command.OutOrStdout()
	summary := fmt.Sprintf("%d of %s verified, with %s at %s\n", verified, text.Count(len(observations), "case"),
		observations[0].Go, observations[0].Observed.Format(time.RFC3339))
	err := writeListing(out, format, lines, rows, func() string { return cases.Verification(observations, lookOf(out).Style) + "\n" + summary })
	if format != report.Text {
		command.PrintErr(summary)
	}
	if err == nil && verified < len(observations) {
		return errAtFault
	}
	return err
}
