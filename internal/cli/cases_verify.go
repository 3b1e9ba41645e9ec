package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/bundle"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/text"
)

func verifyCasesCommand() *cobra.Command {
	var format report.Format
	var path string
	command := &cobra.Command{
		Use:   "verify [ID]...",
		Short: "Run every case, or those named",
		Long: `Run the three programs of each case on its fixtures, and show how many each passes.
A case is verified only if, in every variant, the failure fails, the unsuccessful fix
fails in another way, and the repair passes.

With --bundle, check a bundle's digests, build its programs with your Go, run them, and
compare with what it records. That runs the bundle's code with your permissions and no
sandbox, and takes about a second for each case. It needs no network.`,
		Example: `  referee cases verify
  referee cases verify --bundle catalogue.zip castling-through-check`,
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return caseIDs(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, ids []string) error {
			if command.Flags().Changed("bundle") {
				return verifyBundle(command, path, ids, format)
			}
			chosen, err := casesNamed(ids)
			if err != nil {
				return err
			}
			return writeVerification(command, cases.ObserveAll(chosen, time.Now()), format)
		},
	}
	addOutputFlag(command, &format)
	command.Flags().StringVar(&path, "bundle", "", "a zip file from referee cases export, whose code is built and run")
	return command
}

func verifyBundle(command *cobra.Command, path string, ids []string, format report.Format) error {
	opened, err := bundle.Open(path)
	if err != nil {
		return err
	}
	defer opened.Close()
	chosen, err := opened.Named(ids)
	if err != nil {
		return err
	}
	complain(command, fmt.Sprintf("building and running %s from %s", text.Count(3*len(chosen), "program"), path))
	observations, err := opened.Verify(command.Context(), chosen, time.Now())
	if err != nil {
		return err
	}
	return writeVerification(command, observations, format)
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

func writeVerification(command *cobra.Command, observations []cases.Observation, format report.Format) error {
	var lines []cases.Receipt
	rows := [][]string{{
		"id", "contract", "group", "digest", "verified",
		"failure_sha256", "attempt_sha256", "repair_sha256", "go", "observed", "problems",
	}}
	verified := 0
	for _, o := range observations {
		lines = append(lines, o.Receipt())
		rows = append(rows, []string{
			o.ID, o.Contract, o.Group, o.Digest, strconv.FormatBool(o.Verified),
			o.Runs[0].SHA256, o.Runs[1].SHA256, o.Runs[2].SHA256,
			o.Go, o.Observed.Format(time.RFC3339), strings.Join(o.Problems, "; "),
		})
		if o.Verified {
			verified++
		}
	}
	out := command.OutOrStdout()
	summary := fmt.Sprintf("%d of %s verified, with %s at %s\n", verified, text.Count(len(observations), "case"),
		observations[0].Go, observations[0].Observed.Format(time.RFC3339))
	asText := func() string { return cases.Verification(observations, lookOf(out).Style) + "\n" + summary }
	err := writeListing(out, format, lines, rows, asText)
	if format != report.Text {
		command.PrintErr(summary)
	}
	if err == nil && verified < len(observations) {
		return errAtFault
	}
	return err
}
