package cli

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/play/games"
	"golang.org/x/sync/errgroup"
)

// maxPerftDepth is beyond what any machine could count from an open position.
const maxPerftDepth = 32

type perftFlags struct {
	game, from       string
	chess960, divide bool
	jobs             int
}

func perftCommand() *cobra.Command {
	var flags perftFlags
	command := &cobra.Command{
		Use:   "perft DEPTH",
		Short: "Count chess move paths",
		Long:  "Count the sequences of legal moves of a given length. The last line is the bare total.",
		Example: `  referee perft 5
  referee perft --game atomic 4
  referee perft --divide --from "4k3/8/8/8/8/8/8/4K2R w K - 0 1" 3`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return runPerft(command, args[0], flags) },
	}
	command.Flags().StringVar(&flags.game, "game", "chess", "chess, chess960 or a variant")
	command.Flags().StringVar(&flags.from, "from", "", "the position, as a FEN (default: the start)")
	command.Flags().BoolVar(&flags.chess960, "chess960", false, "castle as in Chess960: the same as --game chess960")
	command.Flags().BoolVar(&flags.divide, "divide", false, "also give the count under each first move")
	command.Flags().IntVarP(&flags.jobs, "jobs", "j", 0, "how many processors to count with (default: all)")
	return command
}

func runPerft(command *cobra.Command, depthArgument string, flags perftFlags) error {
	depth, err := strconv.Atoi(depthArgument)
	if err != nil || depth < 0 || depth > maxPerftDepth {
		return fmt.Errorf("the depth must be a number from 0 to %d, not %q", maxPerftDepth, depthArgument)
	}
	kind, err := games.Named(flags.game)
	if err != nil || kind.Family != games.Chess {
		return fmt.Errorf("--game must be one of %v, not %q", anychess.All(), flags.game)
	}
	if flags.chess960 && kind.Chess.IsOrthodox() {
		kind.Chess = anychess.Chess960
	}
	position, warnings, err := kind.Chess.Start(flags.from)
	if err != nil {
		return fmt.Errorf("--from: %w", err)
	}
	for _, warning := range warnings {
		complain(command, "warning: "+warning.Message)
	}

	var lines []string
	total := uint64(1)
	if depth > 0 {
		moves := position.LegalMoves()
		counts, err := countBranches(command.Context(), position, moves, depth-1, flags.jobs)
		if err != nil {
			return err
		}
		total = 0
		for i, move := range moves {
			total += counts[i]
			if flags.divide {
				lines = append(lines, fmt.Sprintf("%s: %d\n", anychess.UCI(position, move), counts[i]))
			}
		}
	}
	slices.Sort(lines)
	_, err = fmt.Fprintf(command.OutOrStdout(), "%s%d\n", strings.Join(lines, ""), total)
	return cannotWrite(err)
}

// countBranches counts under each move, in parallel. It returns at once when the context ends.
func countBranches(ctx context.Context, position anychess.Position, moves []chess.Move, depth, jobs int) ([]uint64, error) {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	counts := make([]uint64, len(moves))
	return counts, untilInterrupted(ctx, func() error {
		var running errgroup.Group
		running.SetLimit(jobs)
		for i, move := range moves {
			running.Go(func() error {
				next := position.Clone()
				next.Apply(move)
				counts[i] = next.Perft(depth)
				return nil
			})
		}
		return running.Wait()
	})
}
