package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/referee/referee/chess/winnable"
	"github.com/referee/referee/internal/play/judge"
)

// maxBudget bounds the memory of one search.
const maxBudget = 20_000_000

// addSearchFlags adds the flags that search beyond the moves of a chess record.
func addSearchFlags(command *cobra.Command, options *judge.Options) {
	flags := command.Flags()
	flags.BoolVar(&options.Suggest, "suggest", false, "look for the small edit that mends an illegal chess move")
	flags.BoolVar(&options.Deep, "deep", false, "ask who can still mate: find dead positions, and wins that should be draws")
	usage := fmt.Sprintf("the most `nodes` to search for one side's mate; implies --deep (default: %d)", winnable.DefaultBudget)
	flags.Func("budget", usage, func(value string) error {
		nodes, err := strconv.Atoi(value)
		if err != nil || nodes < 1 || nodes > maxBudget {
			return fmt.Errorf("it must be a number from 1 to %d", maxBudget)
		}
		options.Deep, options.Budget = true, nodes
		return nil
	})
}
