package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/tester/conform/starter"
	"github.com/referee/referee/internal/tester/contract"
)

func adapterCommand() *cobra.Command {
	var names []string
	command := &cobra.Command{
		Use:   "adapter " + strings.Join(starter.Languages, "|"),
		Short: "Print an adapter to start from, for referee test",
		Long: `Print a program that speaks the contract protocol, with a function for each contract
in which to call your library.

Contracts:
` + contractSummaries(),
		Example:           "  referee adapter python --contract chess-moves,chess-status > adapter.py",
		ValidArgsFunction: completeFirst(func() []string { return starter.Languages }),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one language: %s", strings.Join(starter.Languages, ", "))
			}
			contracts, err := contractsNamed(names)
			if err != nil {
				return err
			}
			if contracts == nil {
				contracts = contract.All()
			}
			return starter.Write(command.OutOrStdout(), strings.ToLower(args[0]), contracts)
		},
	}
	command.Flags().StringSliceVar(&names, "contract", nil,
		"write a function for this `name`, and not for all; may be repeated")
	complete(command, "contract", contract.Names()...)
	return command
}

// contractsNamed reads the values of --contract, and takes each once.
func contractsNamed(names []string) (contracts []*contract.Contract, err error) {
	for _, name := range names {
		c, err := contract.Named(name)
		if err != nil {
			return nil, fmt.Errorf("--contract: %w", err)
		}
		if !slices.Contains(contracts, c) {
			contracts = append(contracts, c)
		}
	}
	return contracts, nil
}
