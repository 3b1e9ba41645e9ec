package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/text"
)

// A bulkRun is what the commands that read files of records share: finding the
// sources, buffered output, a progress bar, and reporting the files that fail.
type bulkRun struct {
	command  *cobra.Command
	paths    []string
	sources  []files.Source
	out      *bufio.Writer
	progress *progress
	failures report.Failures
	// unsearched is the note that is due once, at the end.
	unsearched string
}

func startBulkRun(command *cobra.Command, paths []string, options *pipeline.Options) (*bulkRun, error) {
	if err := checkReadingFlags(options); err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		if isTerminal(command.InOrStdin()) {
			return nil, fmt.Errorf("name a file or folder, or - for standard input; see %s --help", command.CommandPath())
		}
		paths = []string{"-"}
	}
	run := &bulkRun{command: command, paths: paths, sources: files.Find(paths, command.InOrStdin())}
	if out, ok := command.OutOrStdout().(*os.File); ok {
		// What is written would be read again, without end.
		if info, err := out.Stat(); err == nil && info.Mode().IsRegular() {
			if err := run.exclude(info, "output", info.Size() == 0); err != nil {
				return nil, err
			}
		}
	}
	run.progress = newProgress(command.ErrOrStderr(), run.sources)
	if options.Shard != (files.Shard{}) {
		run.progress.total = 0 // a shard's size is not known until it is read
	}
	run.out = bufio.NewWriterSize(run.progress.beside(command.OutOrStdout()), 64<<10)
	return run, nil
}

// exclude refuses a file that is to be written, as the output or the report, and is also an input.
// If it may be passed over, it is first left out of the folders being read.
func (r *bulkRun) exclude(file fs.FileInfo, role string, mayPassOver bool) error {
	r.sources = slices.DeleteFunc(r.sources, func(source files.Source) bool {
		return source.InFolder && mayPassOver && r.reads(source, file)
	})
	if name, isInput := r.inputThatIs(file); isInput {
		return fmt.Errorf("%s is both an input and the %s", name, role)
	}
	return nil
}

func (r *bulkRun) inputThatIs(file fs.FileInfo) (name string, found bool) {
	for _, source := range r.sources {
		if r.reads(source, file) {
			return source.Name, true
		}
	}
	return "", false
}

func (r *bulkRun) reads(source files.Source, file fs.FileInfo) bool {
	if source.Name == "-" {
		return sameFile(file, r.command.InOrStdin())
	}
	info, err := os.Stat(source.Name)
	return err == nil && os.SameFile(info, file)
}

// sameFile reports whether a standard stream is a given file.
func sameFile(file fs.FileInfo, stream any) bool {
	open, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := open.Stat()
	return err == nil && os.SameFile(info, file)
}

// audit reads the sources, as a [pipeline.Consumer] with these two functions.
// It flushes whatever was delivered even when it ends early.
func audit[T any](
	r *bulkRun, options pipeline.Options, prepare func(*read.Result, *T), take func(*read.Result, *T) error,
) (pipeline.Summary, error) {
	options.Progress = r.progress.advance
	isWatched := isTerminal(r.command.OutOrStdout())
	consumer := pipeline.Consumer[T]{Prepare: prepare, Failure: r.Failure}
	consumer.Take = func(result *read.Result, prepared *T) error {
		if r.unsearched == "" {
			r.unsearched = options.Judging.UnsearchedNote(result.Game)
		}
		err := take(result, prepared)
		if isWatched {
			err = cmp.Or(err, r.out.Flush())
		}
		return cannotWrite(err)
	}
	summary, err := pipeline.RunWith(r.command.Context(), r.sources, options, consumer)
	err = cmp.Or(err, cannotWrite(r.out.Flush()))
	r.progress.finish()
	for _, line := range r.failures.Repeats() {
		complain(r.command, line)
	}
	if r.unsearched != "" {
		complain(r.command, r.unsearched)
	}
	for _, unread := range summary.Unread {
		complain(r.command, unread.Error())
	}
	if err == nil && summary.Files == 0 && summary.Failed == 0 {
		err = fmt.Errorf("%s: there is no file of records in it", strings.Join(r.paths, ", "))
	}
	return summary, err
}

func (r *bulkRun) Failure(source string, cause error) {
	if source == "-" {
		source = "standard input"
	}
	if line := r.failures.Add(source, cause); line != "" {
		r.note("referee: " + text.Safe(line) + "\n")
	}
}

// note writes to standard error, after the results so far.
func (r *bulkRun) note(lines string) {
	_ = r.out.Flush() // the error stays with the writer, and ends the run at its next use
	_, _ = fmt.Fprint(r.progress.beside(r.command.ErrOrStderr()), lines)
}

func cannotWrite(err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok && pathError.Path == "/dev/stdout" {
		err = pathError.Err
	}
	return fmt.Errorf("cannot write the results: %w", err)
}

func statusOf(summary pipeline.Summary, strict bool) error {
	switch {
	case summary.Failed > 0:
		return errCouldNotWork
	case summary.Invalid > 0 || strict && summary.Warned > 0:
		return errAtFault
	default:
		return nil
	}
}
