package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/conform/convention"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write/disk"
)

func testCommand() *cobra.Command {
	f := testFlags{Options: conform.Defaults()}
	command := &cobra.Command{
		Use:   "test [flags] -- COMMAND...",
		Short: "Test another implementation of the rules",
		Long: `Run a command that speaks the contract protocol, and ask it the catalogue's
fixtures, then every input of some small spaces, then seeded play steered towards
the edges of the rules. Each distinct failure is shrunk, drawn, and named if a case
of the catalogue gives the same wrong answers.

With --uci or --gomocup the command is an engine, which needs no adapter.

Contracts:
` + contractSummaries() + `

Conventions, in which correct libraries differ:
` + conventionSummaries(),
		Example: `  referee test -- python3 adapter.py
  referee test --contract chess-status --output junit -- node adapter.mjs > report.xml
  referee test --uci -- stockfish`,
		DisableFlagsInUseLine: true,
		RunE: func(command *cobra.Command, args []string) error {
			f.Command = args
			if err := f.settle(command.Flags().Changed); err != nil {
				return err
			}
			return runTest(command, &f)
		},
	}
	flags := command.Flags()
	flags.SetInterspersed(false) // what follows the command's name is the command's
	flags.StringSliceVar(&f.contracts, "contract", nil,
		"test only this `name`, and fail if it is unsupported; may be repeated")
	flags.StringSliceVar(&f.games, "game", nil, "test only this `game`, and fail if it is unsupported; may be repeated")
	flags.StringSliceVar(&f.conventions, "convention", nil, "allow for the convention of this `name`; may be repeated")
	flags.BoolVar(&f.Strict, "strict", false, "allow only for conventions that are declared")
	flags.StringVarP(&f.output, "output", "o", "text", "how to write the results: `text|jsonl|junit`")
	flags.StringVar(&f.known, "known", "", "excuse the failures in this `file`, and fail if one of them now passes")
	flags.StringVar(&f.writeKnown, "write-known", "", "write the failures that are found to this `file`, for --known")
	flags.StringVar(&f.input, "input", "", "ask only this `JSON` input of one contract")
	flags.BoolVar(&f.UCI, "uci", false, "the command is a UCI engine")
	flags.BoolVar(&f.Gomocup, "gomocup", false, "the command is a Gomocup engine, for gomoku unless --game is given")
	flags.IntVar(&f.Depth, "depth", f.Depth, "the depth of an engine's searches, and of its perft")
	flags.IntVar(&f.Count, "count", f.Count, "steered inputs for each contract")
	flags.Uint64Var(&f.Seed, "seed", f.Seed, "the seed of the steered inputs")
	flags.BoolVar(&f.Quick, "quick", false, "ask only the fixtures")
	flags.BoolVar(&f.NoFixtures, "no-fixtures", false, "ask only generated inputs")
	flags.DurationVar(&f.Timeout, "timeout", f.Timeout, "the time for each reply; the first has twice as long")
	flags.IntVar(&f.Restarts, "restarts", f.Restarts, "how often to restart the command, for each contract")
	complete(command, "contract", contract.Names()...)
	complete(command, "convention", convention.All.Names()...)
	complete(command, "output", "text", "jsonl", "junit")
	return command
}

func conventionSummaries() string {
	var lines []string
	for _, c := range convention.All {
		lines = append(lines, fmt.Sprintf("  %-28s %s", c.Name, c.Summary))
	}
	return strings.Join(lines, "\n")
}

func runTest(command *cobra.Command, f *testFlags) error {
	const clearLine = "\r\x1b[K"
	out, errOut := command.OutOrStdout(), command.ErrOrStderr()
	if takesEscapes(errOut) {
		f.Progress = func(name string, asked int) {
			command.PrintErrf("%s%s: %s", clearLine, name, text.Count(asked, "input"))
		}
	}
	result, stopped := conform.Run(command.Context(), f.Options)
	if f.Progress != nil {
		command.PrintErr(clearLine)
	}
	if stopped != nil && !errors.Is(stopped, context.Canceled) && len(result.Findings) == 0 {
		return stopped
	}

	var err error
	switch f.output {
	case "jsonl":
		err = result.WriteJSONLines(out)
	case "junit":
		err = result.WriteJUnit(out)
	default:
		_, err = io.WriteString(out, result.Text(lookOf(out).Style)+result.Summary(lookOf(out).Style))
	}
	if f.output != "text" {
		command.PrintErr(result.Summary(lookOf(errOut).Style))
	}
	err = cmp.Or(stopped, cannotWrite(err))
	if err == nil && f.writeKnown != "" {
		err = writeKnown(command, f.writeKnown, result)
	}
	if err == nil && !result.Passed() {
		return errAtFault
	}
	return err
}

// writeKnown leaves the file alone after a run that was cut short, which may have missed some of its failures.
func writeKnown(command *cobra.Command, path string, result *conform.Report) error {
	if !result.Complete() {
		complain(command, path+" is not written, since the test was not finished")
		return nil
	}
	var file bytes.Buffer
	if err := result.WriteKnown(&file); err != nil {
		return err
	}
	if err := disk.WriteFile(path, file.Bytes()); err != nil {
		return fmt.Errorf("--write-known: %w", err)
	}
	written := bytes.Count(file.Bytes(), []byte("\n"))
	complain(command, fmt.Sprintf("wrote %s to %s", text.Count(written, "known failure"), path))
	return nil
}
