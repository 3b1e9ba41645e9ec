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
	// Conventions are declared. Others are recognised from the answers, unless Strict is set.
	Conventions convention.List
	Strict      bool
	// Input, if set, is the only thing asked of the one contract. It is not shrunk.
	Input json.RawMessage
	// NoFixtures leaves the finding to generated inputs, and Quick to the fixtures.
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

// The most that may be asked for. A run remembers every input of a contract, and each breakdown's standard error.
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
	// variants says of a chess variant whether the subject knows it, once that is settled.
	variants map[string]bool

	lastTrial    *trial
	lastContract *contract.Contract
}

// Run tests a command. If it is interrupted, or the command cannot be started, the
// error comes with a report of the results so far.
func Run(ctx context.Context, options Options) (*Report, error) {
	started := time.Now()
	r := run{Options: options, report: &Report{Options: options}, conventions: slices.Clone(options.Conventions), variants: map[string]bool{}}
	r.subject = &subject{ctx: ctx, command: options.Command, timeout: options.Timeout, dialect: &protocol{}}
	only := r.Contracts
	if options.UCI {
		r.subject.dialect, only = &uci{features: findFeatures(ctx, options), depth: options.Depth}, []*contract.Contract{contract.ChessMoves.Contract}
	} else if options.Gomocup {
		r.subject.dialect, only = &gomocup{depth: options.Depth}, []*contract.Contract{contract.GridGame.Contract}
	}
	var failed []*examination
	for _, c := range contract.All() {
		if only == nil || slices.Contains(only, c) {
			e := r.examine(c)
			if isOfOtherGames := r.Games != nil && r.Contracts == nil && e.trials == nil && e.summary.Stopped == ""; !isOfOtherGames {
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

// finishProcess ends the process, and lays any trouble with that to the last request.
func (r *run) finishProcess() {
	ending := r.subject.finish()
	if ending.trouble != "" && r.lastTrial != nil {
		r.add(&Finding{Contract: r.lastContract, Kind: ending.trouble, Input: r.lastTrial.input, Expected: r.lastTrial.expected,
			Headline: troubleHeadlines[ending.trouble], Message: ending.message, Stderr: ending.stderr, Count: 1})
	}
}

// unknownVariants is empty unless the variants were tried, beside standard chess that was answered.
func (r *run) unknownVariants() []string {
	playsChess := func(s *Summary) bool {
		return s.Contract != contract.UCIMove.Contract && slices.Contains(s.Games, "chess")
	}
	if r.UCI || r.Quick || r.Games != nil || r.Input != nil || !slices.ContainsFunc(r.report.Contracts, playsChess) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(probe.Variants), func(game string) bool { return r.variants[game] })
}
