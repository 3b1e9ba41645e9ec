package cli

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/convert"
	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write/disk"
)

func convertCommand() *cobra.Command {
	var reading pipeline.Options
	var options convert.Options
	command := &cobra.Command{
		Use:   "convert --to FORM [FILE|DIR|-]...",
		Short: "Select, mend and write records: as clean games, or as a table",
		Long: `Write the valid records of the files to standard output, in input order.

An invalid record is never cut short: it is left out, its faults are reported
on standard error, and --rejects keeps it exactly as it came.

Records are mended, selected, edited, rid of duplicates, sorted and written, in
that order. Conditions that are given together must all hold. "referee help
columns" lists the names that an expression can use.`,
		Example: `  referee convert --to pgn --fix --rejects bad.pgn --out clean.pgn club.pgn
  referee convert --as-written --where 'player("Anand") && year >= 2010' games/
  referee convert --to pgn --material 'KRP*vKRP*' --mark games.pgn
  referee convert --to parquet --rows events --out moves.parquet dump.pgn.zst`,
		RunE: func(command *cobra.Command, paths []string) error {
			return runConvert(command, paths, reading, options)
		},
	}
	addConvertFlags(command, &options)
	flags := command.Flags()
	flags.StringVar((*string)(&reading.Judging.Fix), "fix", "", "mend what is `certain`; --fix=likeliest also takes the first suggestion")
	flags.Lookup("fix").NoOptDefVal = string(judge.Certain)
	addReadingFlags(command, &reading)
	addRallyFlags(command, &reading)
	addRecordFlags(command, &reading.Defaults, &reading.Judging)
	return command
}

// columnsTopic is a page of help, and runs nothing.
func columnsTopic() *cobra.Command {
	topic := &cobra.Command{
		Use:   "columns",
		Short: "The columns of tables, which are also the names in expressions",
	}
	// The list is made only when it is asked for, which spares the start of every other command.
	topic.SetHelpFunc(func(command *cobra.Command, args []string) {
		command.Long = "A * marks the columns that a table has without --columns.\n" + columns.Help()
		command.Parent().HelpFunc()(command, args)
	})
	return topic
}

func runConvert(command *cobra.Command, paths []string, reading pipeline.Options, options convert.Options) error {
	if command.Flags().Changed("plies") && options.Plies == 0 {
		return errors.New("--plies takes a number from 1")
	}
	options.Run = runOf(paths, reading.Shard)
	c, err := convert.New(options)
	if err != nil {
		command.PrintErr("referee: ")
		return cmp.Or(writeSafely(command.ErrOrStderr(), []byte(err.Error()+"\n")), error(errCouldNotWork))
	}
	if err := checkValuesOfFlags(paths, reading.Judging.Fix, options); err != nil {
		return err
	}
	run, err := startBulkRun(command, paths, &reading)
	if err != nil {
		return err
	}
	if err := checkConversion(run, c, reading); err != nil {
		return err
	}
	if cmp.Or(c.Out, c.Into, c.Rejects, c.Duplicates) != "" {
		signal.Ignore(syscall.SIGPIPE) // a closed pipe must not end the process before its files are finished
	}
	c.Configure(&reading)
	paceCollector(c.HoldsBack())
	if err := openConversion(run, c, reading); err != nil {
		return cmp.Or(err, c.Close(false))
	}

	summary, err := audit(run, reading, c.Prepare, showingFaults(run, c))
	if errors.Is(err, convert.ErrLimit) {
		err = nil
	}
	isKept := err == nil && (summary.Failed == 0 || c.KeepPartial)
	target := cmp.Or(c.Out, c.Into)
	if isKept || err == nil && target == "" {
		c.Watch = run.progress.restart
		err = cannotWrite(c.Finish(command.Context()))
		run.progress.finish()
	}
	err = cmp.Or(err, cannotWrite(c.Close(isKept && err == nil)), cannotWrite(run.out.Flush()))
	command.PrintErr(lookOf(command.ErrOrStderr()).Summary(summary))
	if !isKept && target != "" {
		note := "nothing was written to " + target + ", since the run did not read all its input"
		if err == nil {
			note += "; --keep-partial would keep what was read"
		}
		complain(command, note)
	} else if err == nil {
		command.PrintErr(c.Summary())
	}
	summary.Invalid = c.Rejected + c.Invalid
	return cmp.Or(err, statusOf(summary, reading.Judging.Strict))
}

// runOf tells one run's files from another's by the inputs that it names.
func runOf(paths []string, shard files.Shard) disk.Run {
	hash := sha256.New()
	for _, path := range slices.Sorted(slices.Values(paths)) {
		place, _ := filepath.Abs(path)
		fmt.Fprintln(hash, place)
	}
	return disk.Run{Inputs: hex.EncodeToString(hash.Sum(nil)[:5]), Shard: shard.Number, Shards: shard.Count}
}

// openConversion opens the outputs, and reads the games that are to be left out.
func openConversion(run *bulkRun, c *convert.Converter, reading pipeline.Options) error {
	var stdout io.Writer = run.out
	if isTerminal(run.command.OutOrStdout()) {
		stdout = writerFunc(func(lines []byte) (int, error) { return len(lines), writeSafely(run.out, lines) })
	}
	known := files.Find(c.NotIn, run.command.InOrStdin())
	others := slices.Clone(known)
	if c.RenamePlayers != "" {
		others = append(others, files.Find([]string{c.RenamePlayers}, nil)...)
	}
	inputs := &bulkRun{command: run.command, sources: slices.Concat(run.sources, others)}
	if err := c.Open(stdout, inputs.checkWritable); err != nil || known == nil {
		return err
	}
	return c.ReadKnown(run.command.Context(), known, reading)
}

// showingFaults returns a function that gives each record to the converter, and its faults to standard error.
func showingFaults(run *bulkRun, c *convert.Converter) func(*read.Result, *convert.Prepared) error {
	notes := writerFunc(func(lines []byte) (int, error) {
		run.note(string(lines))
		return len(lines), nil
	})
	show := report.NewWriter(notes, report.Text, lookOf(run.command.ErrOrStderr()))
	return func(result *read.Result, prepared *convert.Prepared) error {
		if err := c.Take(result, prepared); err != nil || !prepared.IsReported(result) {
			return err
		}
		return show(result)
	}
}

// checkValuesOfFlags refuses a bad --fix, and a flag's value that has been taken for a file for want of its "=".
func checkValuesOfFlags(paths []string, fix judge.Fix, options convert.Options) error {
	if fix != "" && fix != judge.Certain && fix != judge.Likeliest {
		return fmt.Errorf("--fix must be %s or %s, not %q", judge.Certain, judge.Likeliest, fix)
	}
	flagOf := map[string]string{}
	if options.DropDuplicates == convert.SameGame {
		for _, value := range []string{"game", "moves", "position", "similar"} {
			flagOf[value] = "drop-duplicates"
		}
	}
	if fix == judge.Certain {
		flagOf[string(judge.Likeliest)] = "fix"
	}
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil && flagOf[path] != "" {
			return fmt.Errorf("there is no file called %s; for the flag's value, write --%s=%[1]s", path, flagOf[path])
		}
	}
	return nil
}

// checkConversion refuses what makes no sense for these inputs and this output.
func checkConversion(run *bulkRun, c *convert.Converter, reading pipeline.Options) error {
	for _, source := range run.sources {
		if form := convert.FormOf(source.Extension()); c.AsWritten && c.To != "" && form != "" && form != c.To && !source.InFolder {
			return fmt.Errorf("--as-written would copy %s as it is, which is not %s", source.Name, c.To)
		}
	}
	switch {
	case c.AsWritten && reading.Judging.Letters != nil && reading.Judging.Fix != "":
		return errors.New("a mended game is written in English letters, so --fix with --letters needs --to in place of --as-written")
	case c.AsWritten && reading.Judging.Letters != nil && c.Keep == convert.Merged:
		return errors.New("a merged game is written in English letters, " +
			"so with --letters give --to in place of --as-written, or --keep fullest")
	case c.To == convert.Parquet && c.Out == "" && c.Into == "" && isTerminal(run.command.OutOrStdout()):
		return errors.New("a table in Parquet is not text: give --out FILE")
	}
	if err := run.checkWritable(c.Rejects); err != nil {
		return fmt.Errorf("--rejects: %w", err)
	}
	return checkRejects(run.command.Context(), c.Rejects, reading)
}

// checkRejects refuses to overwrite a file with a valid chess game in it. That is no file of rejects: it has
// been mended by hand since, or a pattern such as *.pgn has put a database in its place.
func checkRejects(ctx context.Context, path string, reading pipeline.Options) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // there is nothing to overwrite
	}
	reading.Shard = files.Shard{}
	_, err := pipeline.RunWith(ctx, files.Find([]string{path}, nil), reading, pipeline.Consumer[struct{}]{
		Take: func(result *read.Result, _ *struct{}) error {
			if result.Valid && result.Format == read.PGN {
				const message = "--rejects: %s has a valid game on line %d, and is not overwritten: remove it first, or give another name"
				return fmt.Errorf(message, path, result.Line)
			}
			return nil
		},
		Failure: func(string, error) {},
	})
	return err
}

// writeSafely keeps text from commanding a terminal.
func writeSafely(out io.Writer, lines []byte) error {
	for line := range bytes.Lines(lines) {
		content := bytes.TrimRight(line, "\r\n")
		safe := text.Safe(string(content))
		if len(content) < len(line) {
			safe += "\n"
		}
		if _, err := io.WriteString(out, safe); err != nil {
			return err
		}
	}
	return nil
}

// checkWritable refuses a path if writing to it would destroy an input or the output.
func (r *bulkRun) checkWritable(path string) error {
	if existing, err := os.Stat(path); err == nil && existing.Mode().IsRegular() {
		if name, isInput := r.inputThatIs(existing); isInput {
			return fmt.Errorf("%s is also an input, and is never overwritten", name)
		}
		if sameFile(existing, r.command.OutOrStdout()) {
			return fmt.Errorf("%s is also the output", path)
		}
	}
	return nil
}
