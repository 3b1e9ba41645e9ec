// Package conform tests another implementation of the rules: it asks, shrinks what
// is answered wrongly, and looks for the same wrong answers in the catalogue.
package conform

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/referee/referee/internal/tester/conform/convention"
	"github.com/referee/referee/internal/tester/conform/probe"
	"github.com/referee/referee/internal/tester/contract"
)

// Options say what to test, and how hard.
type Options struct {
	Command []string
	// UCI and Gomocup mean that the command is an engine. Depth is that of its searches, and of its perft.
	UCI, Gomocup bool
	Depth        int
	// Contracts must all be supported. If there are none, whichever are supported are tested.
	Contracts []*contract.Contract
	// Games, if there are any, are the only ones that are asked about, and must all be supported.
	Games []string
	// Conventions are those that the user declared. Others are recognised from the answers, unless Strict is set.
	Conventions convention.List
	Strict      bool
	// Input, if set, is the only thing asked of the one contract. It is not shrunk.
	Input json.RawMessage
	// NoFixtures asks only generated inputs, and Quick only the catalogue's fixtures.
	NoFixtures, Quick bool
	// Count is the number of steered inputs for each contract, and Seed fixes them.
	Count int
	Seed  uint64
	// Timeout is for each reply. The first of a process has twice as long.
	Timeout time.Duration
	// Restarts is how often a process that breaks down is started again, for each contract.
	Restarts int
	Known    []Known
	// Progress, if set, is told now and then how many inputs of a contract have been asked.
	Progress func(contract string, asked int)
}

// The limits on Count and Restarts. They bound memory: a run keeps every input of a contract, and the standard error
// of each breakdown.
const (
	MaxCount    = 200_000
	MaxRestarts = 1000
)

// Defaults returns the options of a run with no flags.
func Defaults() Options {
	return Options{Depth: 3, Count: 3000, Seed: 1, Timeout: 10 * time.Second, Restarts: 20}
}

// A run is the state that outlives one contract.
type run struct {
	Options
	subject     *subject
	report      *Report
	conventions convention.List
	// variants records, for each chess variant that has been tried, whether the subject knows it.
	variants map[string]bool

	lastTrial    *trial
	lastContract *contract.Contract
}

// Run tests a command. If it is interrupted, or the command cannot be started, the
// error comes with a report of the results so far.
func Run(ctx context.Context, options Options) (*Report, error) {
	started := time.Now()
	r := run{Options: options, report: &Report{Options: options}, variants: map[string]bool{}}
	r.conventions = slices.Clone(options.Conventions)
	r.subject = &subject{ctx: ctx, command: options.Command, timeout: options.Timeout, dialect: &protocol{}}
	only := r.Contracts
	if options.UCI {
		r.subject.dialect = &uci{features: findFeatures(ctx, options), depth: options.Depth}
		only = []*contract.Contract{contract.ChessMoves.Contract}
	} else if options.Gomocup {
		r.subject.dialect, only = &gomocup{depth: options.Depth}, []*contract.Contract{contract.GridGame.Contract}
	}
	var failed []*examination
	for _, c := range contract.All() {
		if only == nil || slices.Contains(only, c) {
			e := r.examine(c)
			isOfOtherGames := r.Games != nil && r.Contracts == nil && e.trials == nil && e.summary.Stopped == ""
			if !isOfOtherGames {
				r.report.Contracts = append(r.report.Contracts, e.summary)
			}
			if e.summary.Failed > 0 {
				failed = append(failed, e)
			}
		}
	}
	r.diagnose(failed)
	r.finishProcess()
	r.report.Conventions, r.report.UnknownVariants = r.conventions, r.unknownVariants()
	r.report.Elapsed = time.Since(started)
	return r.report, cmp.Or(r.subject.cannotStart, ctx.Err())
}

// finishProcess ends the process. If it then crashes or prints more, that is reported with the last request.
func (r *run) finishProcess() {
	ending := r.subject.finish()
	if ending.trouble != "" && r.lastTrial != nil {
		r.add(&Finding{
			Contract: r.lastContract, Kind: ending.trouble, Input: r.lastTrial.input, Expected: r.lastTrial.expected,
			Headline: troubleHeadlines[ending.trouble], Message: ending.message, Stderr: ending.stderr, Count: 1,
		})
	}
}

// unknownVariants returns the chess variants that the subject showed no sign of knowing. It returns none if the
// variants were not tried, or if standard chess was not answered either.
func (r *run) unknownVariants() []string {
	playsChess := func(s *Summary) bool {
		return s.Contract != contract.UCIMove.Contract && slices.Contains(s.Games, "chess")
	}
	if r.UCI || r.Quick || r.Games != nil || r.Input != nil || !slices.ContainsFunc(r.report.Contracts, playsChess) {
		return nil
	}
	return filter(probe.Variants, func(game string) bool { return !r.variants[game] })
}
