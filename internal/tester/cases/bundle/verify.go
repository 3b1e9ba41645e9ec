package bundle

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/cases/toolchain"
	"github.com/referee/referee/internal/tester/contract"
)

// The limits of one run of one program.
const (
	runLimit  = time.Minute
	maxOutput = 16 << 20
)

// Verify checks some of the bundle's cases by what the bundle holds, and never by Referee's own catalogue.
// It returns each as it was recorded, with a new verdict. An error means that the check could not be made.
func (b *Bundle) Verify(ctx context.Context, chosen []cases.Observation, now time.Time) ([]cases.Observation, error) {
	goVersion, err := toolchain.Version(ctx)
	if err != nil {
		return nil, err
	}
	verified := slices.Clone(chosen)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range verified {
		group.Go(func() (err error) {
			o := &verified[i]
			o.Problems, err = b.problemsOf(ctx, *o)
			o.Stamp(goVersion, now)
			return err
		})
	}
	return verified, group.Wait()
}

// problemsOf runs a case's programs only if its files and digests are as recorded.
func (b *Bundle) problemsOf(ctx context.Context, recorded cases.Observation) ([]string, error) {
	if problems := b.alteredIn(recorded); len(problems) > 0 {
		return problems, nil
	}
	seen := cases.Observation{Entry: recorded.Entry, Statement: recorded.Statement, Fixtures: recorded.Fixtures}
	for _, was := range recorded.Runs {
		run := cases.NewRun(was.Role, was.Source, recorded.Runs[0].Source)
		err := runVariants(ctx, &run, recorded.Variants())
		if wrong, ok := errors.AsType[fault](err); ok && ctx.Err() == nil {
			return []string{fmt.Sprintf("the %s: %s", run.Role.Words(), wrong)}, nil
		} else if err != nil {
			return nil, err
		}
		if !bytes.Equal(contract.JSON(run), contract.JSON(was)) {
			seen.Problems = append(seen.Problems, fmt.Sprintf("the %s does not do what was recorded", run.Role.Words()))
		}
		seen.Runs = append(seen.Runs, run)
	}
	seen.Conclude(recorded.Go, recorded.Observed)
	return seen.Problems, nil
}

func (b *Bundle) alteredIn(o cases.Observation) (problems []string) {
	if o.Sum() != o.Digest {
		problems = append(problems, "its record in "+index+" does not have the recorded digest")
	}
	for _, file := range filesOf(o) {
		if data, err := b.read(file.Name); err != nil {
			problems = append(problems, err.Error())
		} else if !bytes.Equal(data, file.Data) {
			problems = append(problems, file.Name+" is not what "+index+" records")
		}
	}
	return problems
}

// A fault is something wrong with a program, as against a failure of this machine.
type fault string

func (f fault) Error() string { return string(f) }

func runVariants(ctx context.Context, run *cases.Run, variants [][]plain.Fixture) error {
	program, err := toolchain.Build(ctx, []byte(run.Source))
	if refusal, ok := errors.AsType[*toolchain.BuildError](err); ok {
		return fault(refusal.Error())
	} else if err != nil {
		return err
	}
	defer program.Close()
	for i, fixtures := range variants {
		report, exit, err := runVariant(ctx, program, i+1)
		if err != nil {
			return err
		}
		if !slices.EqualFunc(report.Checks, fixtures, isCheckOf) {
			return fault(fmt.Sprintf("it does not check the fixtures of variant %d", i+1))
		}
		run.Record(report, exit)
	}
	return nil
}

// isCheckOf also makes sure that the program judges its own answer rightly.
func isCheckOf(check plain.Check, fixture plain.Fixture) bool {
	same := func(a json.RawMessage, b string) bool { return plain.Reply{Actual: a}.Gives(json.RawMessage(b)) }
	return same(check.Input, fixture.Input) && same(check.Expected, fixture.Expected) &&
		check.Passed == same(check.Actual, fixture.Expected)
}

// runVariant returns what a program prints for a variant, and its exit status.
func runVariant(ctx context.Context, program *toolchain.Program, variant int) (plain.Report, int, error) {
	var report plain.Report
	process, err := program.Start(ctx, strconv.Itoa(variant))
	if err != nil {
		return report, 0, err
	}
	defer process.Stop()
	var output []byte
	err = process.Exchange(runLimit, "", func(line []byte) (bool, error) {
		output = append(output, line...)
		return len(output) > maxOutput, nil
	})
	if errors.Is(err, child.ErrTimeout) {
		return report, 0, fault(fmt.Sprintf("it runs variant %d for more than %v", variant, runLimit))
	}
	state := process.Exit()
	if state == nil || json.Unmarshal(output, &report) != nil {
		return report, 0, fault(fmt.Sprintf("it does not print a report on variant %d and exit", variant))
	}
	return report, state.ExitCode(), nil
}
