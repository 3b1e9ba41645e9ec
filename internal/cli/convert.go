package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/convert"
	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/text"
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

Conditions that are given together must all hold. The names in --where and
--split-by are ` + columns.Names() + ".",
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

func runConvert(command *cobra.Command, paths []string, reading pipeline.Options, options convert.Options) error {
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
	if err := checkSources(run.sources, c); err != nil {
		return err
	}
	if c.AsWritten && reading.Judging.Fix != "" && reading.Judging.Letters != nil {
		return errors.New("a mended game is written in English letters, so --fix with --letters needs --to in place of --as-written")
	}
	if cmp.Or(c.Out, c.Into, c.Rejects, c.Duplicates) != "" {
		signal.Ignore(syscall.SIGPIPE) // a closed pipe must not end the process before its files are finished
	}
	var stdout io.Writer = run.out
	if isTerminal(command.OutOrStdout()) {
		if c.To == convert.Parquet && c.Out == "" && c.Into == "" {
			return errors.New("a table in Parquet is not text: give --out FILE")
		}
		stdout = writerFunc(func(lines []byte) (int, error) { return len(lines), writeSafely(run.out, lines) })
	}
	c.Configure(&reading.Options)
	reading.Bulky = c.To == convert.Parquet && c.Rows == convert.EventRows
	if c.Rows == convert.EventRows && c.DropDuplicates == "" {
		paceCollector(25) // the heap is large, but of plain text, which costs little to collect often
	} else {
		paceCollector(100)
	}
	err = c.Open(stdout, run.checkWritable)
	if err == nil && c.Keep == convert.Fullest {
		_, err = pipeline.Run(command.Context(), run.sources, reading, firstRun{c})
	}
	if err != nil {
		return cmp.Or(err, c.Close(false))
	}

	look := lookOf(command.ErrOrStderr())
	show := report.NewWriter(writerFunc(func(lines []byte) (int, error) {
		run.note(string(lines))
		return len(lines), nil
	}), report.Text, look)
	summary, err := run.audit(reading, func(result *read.Result) error {
		unjudged := c.Unjudged
		if err := c.Take(result); err != nil || result.Unwanted || c.Unjudged > unjudged {
			return err
		}
		return show(result)
	})
	if errors.Is(err, convert.ErrLimit) {
		err = nil
	}
	allRead := err == nil && summary.Failed == 0
	err = cmp.Or(err, cannotWrite(c.Close(allRead)), cannotWrite(run.out.Flush()))
	command.PrintErr(look.Summary(summary))
	if target := cmp.Or(c.Out, c.Into); !allRead && target != "" {
		complain(command, "nothing was written to "+target+", since the run did not read all its input")
	} else if err == nil {
		command.PrintErr(c.Summary())
	}
	summary.Invalid = c.Rejected
	return cmp.Or(err, statusOf(summary, reading.Judging.Strict))
}

// checkValuesOfFlags refuses a bad --fix, and a flag's value that has been taken for a file for want of its "=".
func checkValuesOfFlags(paths []string, fix judge.Fix, options convert.Options) error {
	if fix != "" && fix != judge.Certain && fix != judge.Likeliest {
		return fmt.Errorf("--fix must be %s or %s, not %q", judge.Certain, judge.Likeliest, fix)
	}
	flagOf := map[string]string{}
	if options.DropDuplicates == convert.SameGame {
		flagOf = map[string]string{"game": "drop-duplicates", "moves": "drop-duplicates", "position": "drop-duplicates", "similar": "drop-duplicates"}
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

func checkSources(sources []pipeline.Source, c *convert.Converter) error {
	for _, source := range sources {
		info, err := os.Stat(source.Name)
		if c.Keep == convert.Fullest && (source.Name == "-" || err == nil && !source.InFolder && !info.Mode().IsRegular()) {
			return errors.New("keeping the fullest copy reads the input twice, so it needs files: for a stream, give --keep first")
		}
		if form := convert.FormOf(source.Extension()); c.AsWritten && c.To != "" && form != "" && form != c.To && !source.InFolder {
			return fmt.Errorf("--as-written would copy %s as it is, which is not %s", source.Name, c.To)
		}
	}
	return nil
}

// A firstRun leaves faults and failures to be reported by the second.
type firstRun struct{ *convert.Converter }

func (r firstRun) Result(result *read.Result) error { return r.Compare(result) }

func (firstRun) Failure(string, error) {}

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
