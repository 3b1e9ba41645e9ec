package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/grade"
)

type gradeFlags struct {
	format  report.Format
	seed    uint64
	count   int
	timeout time.Duration
}

func gradeCaseCommand() *cobra.Command {
	var flags gradeFlags
	command := &cobra.Command{
		Use:   "grade ID FILE.go",
		Short: "Run a proposed repair of a case, and judge it",
		Long: `Build an edited copy of a case's failure with your Go, and ask it the fixtures of every
variant and many generated inputs. The exit status is 0 if every answer is right. It is 1,
with the first failing input, if one is not, and also if the file does not build.

This runs the file's code with your permissions and no sandbox, until the time limit.
Grade code that you do not trust in a container.`,
		Example: `  referee cases show castling-through-check --source failure > main.go
  referee cases grade castling-through-check main.go`,
		Args: cobra.ExactArgs(2),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return caseIDs(), cobra.ShellCompDirectiveNoFileComp
			}
			return []string{"go"}, cobra.ShellCompDirectiveFilterFileExt
		},
		RunE: func(command *cobra.Command, args []string) error { return runGrade(command, args[0], args[1], flags) },
	}
	addOutputFlag(command, &flags.format)
	command.Flags().Uint64Var(&flags.seed, "seed", 1, "the seed of the generated inputs")
	command.Flags().IntVar(&flags.count, "count", 1000, "the most generated inputs of each of three kinds")
	command.Flags().DurationVar(&flags.timeout, "timeout", time.Minute, "the time for all the answers together")
	return command
}

func runGrade(command *cobra.Command, id, path string, flags gradeFlags) error {
	if flags.count < 10 || flags.count > 1_000_000 {
		return errors.New("--count must be from 10 to 1000000")
	}
	if flags.timeout <= 0 {
		return errors.New("--timeout must be more than nothing, as in 30s")
	}
	c, err := catalogue.Named(id)
	if err != nil {
		return err
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	questions, err := grade.Questions(c, flags.seed, flags.count)
	if err != nil {
		return err
	}
	complain(command, fmt.Sprintf("building and running %s on this machine, with a limit of %v", path, flags.timeout))
	g, err := grade.Source(command.Context(), source, questions, flags.timeout)
	if err != nil {
		return err
	}
	out := command.OutOrStdout()
	asText := func() string { return g.Show(c.Contract, lookOf(out).Style) }
	if err := writeListing(out, flags.format, []grade.Grade{g}, gradeRows(g), asText); err != nil {
		return err
	}
	if !g.Passed {
		return errAtFault
	}
	return nil
}

func gradeRows(g grade.Grade) [][]string {
	var q grade.Question
	if g.Question != nil {
		q = *g.Question
	}
	return [][]string{{"passed", "right", "from", "input", "expected", "actual", "error"}, {
		strconv.FormatBool(g.Passed), strconv.Itoa(g.Right),
		q.From, string(q.Input), string(q.Expected), string(g.Actual), g.Error,
	}}
}
