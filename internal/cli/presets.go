package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/tester/cases/present"
	"github.com/referee/referee/racket"
)

func presetsCommand() *cobra.Command {
	var format report.Format
	command := &cobra.Command{
		Use:     "presets [SPORT]",
		Short:   "List the named match formats of the racket sports",
		Long:    "List the named match formats of the racket sports. --rules takes any of the names.",
		Example: "  referee presets\n  referee presets padel",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			presets, err := presetsOf(args)
			if err != nil {
				return err
			}
			return writePresets(command.OutOrStdout(), presets, format)
		},
	}
	for _, sport := range racket.Sports() {
		command.ValidArgs = append(command.ValidArgs, sport.String())
	}
	addOutputFlag(command, &format)
	return command
}

func presetsOf(args []string) ([]racket.Preset, error) {
	if len(args) == 0 {
		return racket.Presets(), nil
	}
	if game, err := games.Named(args[0]); err == nil && game.Family == games.Racket {
		return slices.DeleteFunc(racket.Presets(), func(p racket.Preset) bool { return p.Sport.String() != game.Name }), nil
	}
	return nil, fmt.Errorf("%q is not a racket sport; see referee presets", args[0])
}

func writePresets(out io.Writer, presets []racket.Preset, format report.Format) error {
	type line struct {
		Name    string `json:"name"`
		Game    string `json:"game"`
		Rules   string `json:"rules"`
		Summary string `json:"summary"`
	}
	var lines []line
	rows := [][]string{{"name", "game", "rules", "summary"}}
	for _, p := range presets {
		lines = append(lines, line{p.Name, p.Sport.String(), p.Rules, p.Summary})
		rows = append(rows, []string{p.Name, p.Sport.String(), p.Rules, p.Summary})
	}
	return writeListing(out, format, lines, rows, func() string { return present.Table(rows[1:]) })
}
