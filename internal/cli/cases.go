package cli

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/present"
)

func casesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "cases",
		Short: "Show, verify and export known bugs, and grade repairs of them",
		Long: `The catalogue holds rule bugs that ship again and again. Each case has three
programs that run alone: the failure, the fix that does not work, and the repair.`,
		Example: "  referee cases list\n  referee cases show castling-through-check\n  referee cases export --to site",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(listCasesCommand(), showCaseCommand(), runCaseCommand())
	command.AddCommand(verifyCasesCommand(), exportCasesCommand(), gradeCaseCommand())
	return command
}

func caseIDs() (ids []string) {
	for _, c := range catalogue.All() {
		ids = append(ids, c.ID)
	}
	return ids
}

func listCasesCommand() *cobra.Command {
	var format report.Format
	command := &cobra.Command{
		Use:     "list",
		Short:   "List the cases",
		Example: "  referee cases list --output csv",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			var entries []cases.Entry
			rows := [][]string{{"id", "domain", "contract", "group", "title"}}
			for _, c := range catalogue.All() {
				entries = append(entries, cases.EntryOf(c))
				rows = append(rows, []string{c.ID, string(c.Contract.Family), c.Contract.Name, c.Group, c.Title})
			}
			return writeListing(command.OutOrStdout(), format, entries, rows, func() string {
				for i, row := range rows {
					rows[i] = []string{row[0], row[2], row[4]}
				}
				return present.Table(rows)
			})
		},
	}
	addOutputFlag(command, &format)
	return command
}

func showCaseCommand() *cobra.Command {
	var format report.Format
	var source string
	command := &cobra.Command{
		Use:   "show ID",
		Short: "Show one case: its two diffs, its contract and what each program answers",
		Example: `  referee cases show castling-through-check
  referee cases show castling-through-check --source failure > main.go`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeFirst(caseIDs),
		RunE: func(command *cobra.Command, args []string) error {
			c, err := catalogue.Named(args[0])
			if err != nil {
				return err
			}
			o, out := cases.Observe(c, time.Now()), command.OutOrStdout()
			if command.Flags().Changed("source") {
				return writeSource(out, o, source)
			}
			asText := func() string { return o.Show(lookOf(out).Style) }
			return writeListing(out, format, []cases.Observation{o}, resultRows(o), asText)
		},
	}
	addOutputFlag(command, &format)
	command.Flags().StringVar(&source, "source", "", "write only one whole program: failure, attempt or repair")
	command.MarkFlagsMutuallyExclusive("source", "output")
	complete(command, "source", "failure", "attempt", "repair")
	return command
}

func roleNamed(name string) (catalogue.Role, error) {
	role := catalogue.Role(name)
	if !slices.Contains(catalogue.Roles, role) {
		return "", fmt.Errorf("%q is none of failure, attempt and repair", name)
	}
	return role, nil
}

func writeSource(out io.Writer, o cases.Observation, name string) error {
	role, err := roleNamed(name)
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, o.Runs[slices.Index(catalogue.Roles, role)].Source)
	return cannotWrite(err)
}

func resultRows(o cases.Observation) [][]string {
	rows := [][]string{{"implementation", "variant", "fixture", "input", "actual", "expected", "outcome"}}
	for _, run := range o.Runs {
		for i, f := range o.Fixtures {
			result := run.Results[i]
			rows = append(rows, []string{
				string(run.Role), strconv.Itoa(f.Variant), f.Name, string(f.Input),
				string(result.Actual), string(f.Expected), string(result.Outcome),
			})
		}
	}
	return rows
}

func runCaseCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "run ID failure|attempt|repair",
		Short: "Speak the contract protocol as one implementation of a case",
		Long: `Speak the contract protocol as one implementation of a case.
If its code panics, the process ends.`,
		Example:           "  referee test -- referee cases run castling-through-check attempt",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: completeFirst(caseIDs),
		RunE: func(command *cobra.Command, args []string) error {
			c, err := catalogue.Named(args[0])
			if err != nil {
				return err
			}
			role, err := roleNamed(args[1])
			if err != nil {
				return err
			}
			return speak(command, c.Implementation(role))
		},
	}
}
