package conform_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/contract"
)

func TestBreakdownsNeverPass(t *testing.T) {
	for name, row := range map[string]struct {
		kind  conform.Kind
		shown string
	}{
		"crash":        {conform.Crash, `thinking about \x1b[31m`},
		"long trace":   {conform.Crash, "panic: index out of range [8]"},
		"hang":         {conform.Hang, `input     "AABBAB"`},
		"debug line":   {conform.BadOutput, "it printed `debug`"},
		"endless line": {conform.BadOutput, "longer than the limit"},
		"blank lines":  {conform.BadOutput, "a blank line"},
		"wrong id":     {conform.BadOutput, "in place of the reply with the id"},
		"silent":       {conform.Hang, "flush"},
		"dead":         {conform.Crash, "no such module"},
		"echo":         {conform.BadOutput, `none of "answer"`},
		"last word":    {conform.BadOutput, "it printed `bye`"},
		"last gasp":    {conform.Crash, "exit status 4"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := run(t, child(name), quick, only(contract.TennisGame.Contract), func(o *conform.Options) {
				if o.Restarts = 1; row.kind == conform.Hang {
					o.Timeout, o.Restarts = time.Second, 0
				}
			})
			if report.Passed() || len(report.Findings) != 1 || report.Findings[0].Kind != row.kind || !says(report, row.shown) {
				t.Errorf("want one %s that shows %s:\n%s", row.kind, row.shown, told(report))
			}
		})
	}
}

func TestRestartsAreBoundedAndResultsKept(t *testing.T) {
	t.Parallel()
	report := run(t, child("crash"), only(contract.TennisGame.Contract), func(o *conform.Options) { o.Restarts = 4 })
	if s := report.Contracts[0]; s.Failed != 5 || s.Passed == 0 || report.Complete() {
		t.Error(told(report))
	}
}

func TestStandardErrorIsNoFailure(t *testing.T) {
	t.Parallel()
	if report := run(t, child("noisy"), quick); !report.Passed() {
		t.Error(told(report))
	}
}

func TestWhatIsNotSupportedDoesNotPass(t *testing.T) {
	t.Parallel()
	both := func(o *conform.Options) { o.Contracts = contract.All()[:2] }
	for want, report := range map[string]*conform.Report{
		"nothing was supported": run(t, child("nothing"), quick),
		"tennis-game: it replied unsupported to all that was asked, 50 inputs of tennis": run(t, child("nothing")),
		"uci-move was asked for, and is not supported":                                   run(t, child("noisy"), quick, both),
	} {
		if report.Passed() || !says(report, want) {
			t.Error(told(report))
		}
	}
}

func TestInterruptKeepsTheResults(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	options := conform.Defaults()
	options.Command, options.Contracts = child("no advantage B"), []*contract.Contract{contract.TennisGame.Contract}
	options.Progress = func(_ string, asked int) {
		if asked > 100 {
			interrupt()
		}
	}
	report, err := conform.Run(ctx, options)
	if !errors.Is(err, context.Canceled) || len(report.Findings) != 1 || report.Findings[0].Kind != conform.WrongAnswer {
		t.Errorf("%v:\n%s", err, told(report))
	}
}

func TestACommandThatCannotStart(t *testing.T) {
	options := conform.Defaults()
	options.Command = []string{t.TempDir()}
	if report, err := conform.Run(t.Context(), options); err == nil || report.Passed() {
		t.Errorf("%v:\n%s", err, told(report))
	}
}
