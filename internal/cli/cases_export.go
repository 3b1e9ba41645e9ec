package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/bundle"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/pages"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write/disk"
)

type exportFlags struct {
	format, to string
	seed       uint64
	testShare  float64
}

func exportCasesCommand() *cobra.Command {
	var flags exportFlags
	command := &cobra.Command{
		Use:   "export",
		Short: "Write the catalogue as JSON, a zip bundle or an HTML site",
		Long: `Run every case, and write its prose, programs, fixtures and observations.
A bundle has ID/failure/main.go, ID/attempt/main.go and ID/repair/main.go for each case.

Each case is marked train or test. The split is seeded and deals whole groups, so
it never parts the variants of a case, or the cases of a group.`,
		Example: `  referee cases export > catalogue.json
  referee cases export --to catalogue.zip --seed 7
  referee cases export --format html --to site`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return runExport(command, flags) },
	}
	command.Flags().StringVar(&flags.format, "format", "",
		"json, zip or html (default: by the name in --to, and html for a folder)")
	command.Flags().StringVar(&flags.to, "to", "", "the file, or the folder of a site (default: standard output)")
	command.Flags().Uint64Var(&flags.seed, "seed", 1, "the seed of the split")
	command.Flags().Float64Var(&flags.testShare, "test-share", 0.25, "the share of the groups that goes to test")
	complete(command, "format", "json", "zip", "html")
	return command
}

// settle finds the format, and refuses what cannot be written.
func (f *exportFlags) settle(out io.Writer) error {
	if f.to == "-" {
		f.to = ""
	}
	switch extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(f.to), ".")); {
	case f.format != "":
	case f.to == "":
		f.format = "json"
	case extension == "":
		f.format = "html"
	case extension == "json" || extension == "zip":
		f.format = extension
	default:
		return fmt.Errorf("the name %s does not tell the format; give --format json, zip or html", f.to)
	}
	switch {
	case !slices.Contains([]string{"json", "zip", "html"}, f.format):
		return fmt.Errorf("--format must be json, zip or html, not %q", f.format)
	case !(0 <= f.testShare && f.testShare <= 1):
		return fmt.Errorf("--test-share must be from 0 to 1, not %v", f.testShare)
	case f.to == "" && f.format == "html":
		return errors.New("a site needs a folder: give --to")
	case f.to == "" && f.format == "zip" && isTerminal(out):
		return errors.New("a zip bundle is not for a terminal: give --to")
	}
	return nil
}

func runExport(command *cobra.Command, flags exportFlags) error {
	if err := flags.settle(command.OutOrStdout()); err != nil {
		return err
	}
	export := cases.NewExport(cases.ObserveAll(catalogue.All(), time.Now()), flags.seed, flags.testShare)
	if err := flags.write(command.OutOrStdout(), export); err != nil {
		return cannotWrite(err)
	}
	if flags.to != "" {
		complain(command, fmt.Sprintf("wrote %s to %s", text.Count(len(export.Cases), "case"), flags.to))
	}
	if slices.ContainsFunc(export.Cases, func(o cases.Observation) bool { return !o.Verified }) {
		complain(command, "some cases are not verified; see referee cases verify")
		return errAtFault
	}
	return nil
}

func (f *exportFlags) write(out io.Writer, export cases.Export) error {
	if f.format == "html" {
		return pages.Write(f.to, export)
	}
	write := export.WriteJSON
	if f.format == "zip" {
		write = func(out io.Writer) error { return bundle.Write(out, export) }
	}
	if f.to == "" {
		return write(out)
	}
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	return disk.WriteFile(f.to, file.Bytes())
}
