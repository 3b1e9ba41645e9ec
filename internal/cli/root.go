// Package cli is the command line. Each command has a file, in which it parses
// flags, calls and prints, and a row in the list here.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write/disk"
)

func commands() []*cobra.Command {
	return []*cobra.Command{
		checkCommand(),
		judgeCommand(),
		convertCommand(),
		playersCommand(),
		perftCommand(),
		serveCommand(),
		presetsCommand(),
		answerCommand(),
		testCommand(),
		adapterCommand(),
		matchCommand(),
		standingsCommand(),
		casesCommand(),
		columnsTopic(),
	}
}

// An exitStatus ends a command that has already said all there is to say.
type exitStatus int

const (
	// errAtFault means that a record or an implementation is at fault.
	errAtFault exitStatus = 1
	// errCouldNotWork is also the status for any other error that a command returns.
	errCouldNotWork exitStatus = 2
	errInterrupted  exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// version is set by a release build.
var version string

// Main runs the command that the arguments name, and returns its exit status.
// The first interrupt ends the command's context; a second ends the process.
func Main() int {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		stop()
		<-signals
		disk.DiscardAll()
		os.Exit(int(errInterrupted))
	}()

	root := rootCommand()
	root.SetArgs(commandArguments(os.Args))
	command, err := root.ExecuteContextC(ctx)
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return int(status)
	}
	if errors.Is(err, context.Canceled) {
		complain(command, "interrupted")
		return int(errInterrupted)
	}
	complain(command, err.Error())
	return int(errCouldNotWork)
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "referee",
		Short: "Rule on chess games, rally logs and k-in-a-row boards",
		Long: `Referee says what the state of a game is, whether its record is legal, and if
not, where and why.

Exit status: 0 all is well, 1 a record or an implementation is at fault,
2 the command could not do its work.`,
		Example:            "  referee check games.pgn\n  referee judge tennis AABBAB\n  referee serve",
		Version:            buildVersion(),
		SilenceErrors:      true,
		SilenceUsage:       true,
		DisableSuggestions: true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	})
	root.AddCommand(commands()...)
	addCompletionCommand(root)
	return root
}

// addCompletionCommand makes Cobra's own refuse an unknown shell, whose help would be saved as the script.
func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	command, _, _ := root.Find([]string{"completion"})
	command.Example = "  source <(referee completion bash)"
	command.RunE = func(*cobra.Command, []string) error { return errors.New("name a shell: bash, zsh, fish or powershell") }
	command.Args = cobra.ArbitraryArgs
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

// untilInterrupted returns what work does, or at once if the context ends first. The work is then left running.
func untilInterrupted(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// complain writes one line to standard error.
func complain(command *cobra.Command, message string) {
	command.PrintErrln("referee: " + text.Safe(message))
}
