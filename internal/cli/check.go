package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/write/disk"
)

func checkCommand() *cobra.Command {
	var options pipeline.Options
	var form report.Format
	var pagePath string
	command := &cobra.Command{
		Use:   "check [FILE|DIR|-]...",
		Short: "Judge every record in the files",
		Long: `Judge every record in the files, in the folders, or on standard input.

The format of each file is told from its contents and its extension. Archives and
compressed files are unpacked. Text output shows the faults and a summary; jsonl and
csv give a verdict for every record, in input order.`,
		Example: `  referee check games.pgn
  referee check --output jsonl dump.pgn.zst > verdicts.jsonl
  referee check --report faults.html season.zip
  referee check --game connect4 openings.txt`,
		RunE: func(command *cobra.Command, paths []string) error {
			return runCheck(command, paths, options, form, pagePath)
		},
	}
	addOutputFlag(command, &form)
	command.Flags().StringVar(&pagePath, "report", "", "also write the counts and the first faults as a web page, to this `file`")
	addReadingFlags(command, &options)
	addRallyFlags(command, &options)
	addJudgingFlags(command, &options.Defaults, &options.Judging)
	return command
}

func runCheck(command *cobra.Command, paths []string, options pipeline.Options, form report.Format, pagePath string) error {
	run, err := startBulkRun(command, paths, &options)
	if err != nil {
		return err
	}
	var pageFile *disk.File
	if pagePath != "" {
		if pageFile, err = run.openPage(pagePath); err != nil {
			return fmt.Errorf("--report: %w", err)
		}
		defer pageFile.Discard()
	}
	options.Judging.Brief = form == report.Text
	options.Judging.FaultsOnly = options.Judging.Brief && !options.Judging.Deep && !options.Judging.Suggest
	paceCollector(false)
	var overview report.Overview
	var page report.Page
	write := report.NewWriter(run.out, form, lookOf(command.OutOrStdout()))
	summary, err := audit(run, options, nil, func(result *read.Result, _ *struct{}) error {
		overview.Add(result)
		if pagePath != "" {
			page.Add(result)
		}
		if form == report.Text && overview.IsRepeat(result) {
			return nil
		}
		return write(result)
	})
	if pagePath != "" && err == nil {
		if err = page.Write(pageFile, summary, &overview, &run.failures); err == nil {
			err = cannotWrite(pageFile.Commit())
		}
	}

	summaryOut := command.ErrOrStderr()
	if form == report.Text {
		summaryOut = command.OutOrStdout()
	}
	look := lookOf(summaryOut)
	if _, failure := fmt.Fprint(summaryOut, look.Overview(&overview), look.Summary(summary)); form == report.Text {
		err = cmp.Or(err, cannotWrite(failure))
	}
	return cmp.Or(err, statusOf(summary, options.Judging.Strict))
}

// openPage refuses, before any work, a report that has no folder or would replace anything but a web page.
// The page of an earlier run may lie in a folder that is being checked.
func (r *bulkRun) openPage(path string) (*disk.File, error) {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	if existing, err := os.Stat(path); err == nil {
		if err := r.exclude(existing, "report", filepath.Ext(path) == ".html"); err != nil {
			return nil, err
		}
	}
	return disk.Replace(path, disk.HTML)
}
