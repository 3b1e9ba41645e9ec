package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
)

func answerCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "answer [CONTRACT INPUT]",
		Short: "Answer one contract, or speak the contract protocol",
		Long: `Answer one contract. The input is taken to the letter: rallies for tennis-game,
rows joined by / for tictactoe, and JSON for the rest.

With no arguments, read one JSON request a line, of up to 1 MiB, and answer each at once.

Contracts:
` + contractSummaries(),
		Example: `  referee answer tennis-game AABBAB
  referee answer tictactoe XXX/OOX/OXO
  referee answer uci-move '{"board":{"e7":"P"},"uci":"e7e8q"}'
  echo '{"id":1,"contract":"tennis-game","input":"AB"}' | referee answer`,
		ValidArgsFunction: completeFirst(contract.Names),
		RunE:              runAnswer,
	}
	command.Flags().SetInterspersed(false) // an input may start with a hyphen
	return command
}

func contractSummaries() string {
	var lines []string
	for _, c := range contract.All() {
		lines = append(lines, fmt.Sprintf("  %-15s %s", c.Name, c.Summary))
	}
	return strings.Join(lines, "\n")
}

func runAnswer(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return speak(command, contract.Own())
	}
	asked, err := contract.Named(args[0])
	if err != nil {
		return err
	}
	inputs := args[1:]
	if len(inputs) == 2 && inputs[0] == "--" {
		inputs = inputs[1:]
	}
	if len(inputs) != 1 {
		return fmt.Errorf("%s takes one input, not %d; put it in quotes, even if it is empty", asked.Name, len(inputs))
	}
	answer, err := asked.Answer(asked.Typed(inputs[0]))
	if err != nil {
		return err
	}
	shown, out := contract.Plain(answer), command.OutOrStdout()
	if isTerminal(out) { // an answer can quote the input, and must stay exact for a program
		shown = text.Safe(shown)
	}
	_, err = fmt.Fprintln(out, shown)
	return cannotWrite(err)
}

// speak serves the protocol on the standard streams, until the input ends or the command is interrupted.
func speak(command *cobra.Command, implementation contract.Implementation) error {
	if isTerminal(command.InOrStdin()) {
		complain(command, "waiting for one JSON request a line; see referee answer --help")
	}
	serve := func() error { return implementation.Serve(command.InOrStdin(), command.OutOrStdout()) }
	return untilInterrupted(command.Context(), serve)
}
