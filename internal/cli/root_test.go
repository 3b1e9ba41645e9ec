package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandHasAnExampleOfItself(t *testing.T) {
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		if !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("the help of %q has no example of it", command.CommandPath())
		}
		for _, sub := range command.Commands() {
			// Cobra writes each shell's instructions, and a topic of help cannot be run.
			if command.Name() != "completion" && !sub.IsAdditionalHelpTopicCommand() {
				check(sub)
			}
		}
	}
	check(rootCommand())
}
