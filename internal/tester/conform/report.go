package conform

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/conform/convention"
	"github.com/referee/referee/internal/tester/contract"
)

// A Report is the result of a run.
type Report struct {
	Options   Options
	Contracts []*Summary
	Findings  []*Finding
	// Conventions were in force. Recognised are those of them that nobody declared.
	Conventions, Recognised convention.List
	// UnknownVariants are the games of the chess family that it showed no sign of knowing.
	UnknownVariants []string
	// Stale has the known failures that no longer fail.
	Stale   []Known
	Elapsed time.Duration
}

// A Summary counts the inputs of one contract, without those asked to shrink or diagnose.
type Summary struct {
	Contract                    *contract.Contract
	Passed, Failed, Unsupported int
	// Perfts counts the positions from which an engine counted paths.
	Perfts int
	// LeftOut has the keys that some answer did not give, and that were not compared there.
	LeftOut []string
	// Untested names the kinds of input that got no answer, and Games those games that got one.
	Untested, Games []string
	// First is the first input that was asked.
	First json.RawMessage
	// Notes are for a person.
	Notes []string
	// Stopped says why not all was asked.
	Stopped string
}

// Supported reports whether any input got an answer or an error, and not "unsupported".
func (s *Summary) Supported() bool { return s.Passed+s.Failed > 0 }

// A Finding is one distinct failure, shown by a small input.
type Finding struct {
	Contract                *contract.Contract
	Kind                    Kind
	Input, Expected, Actual json.RawMessage
	// Headline says what is wrong, and Message what the implementation said or did.
	Headline, Message, Stderr string
	// Count is the number of inputs that fail in this way.
	Count int
	// Case is nil if the failure is unexplained. Otherwise its implementation in Role gives the same wrong answers.
	Case *catalogue.Case
	Role catalogue.Role
	// Predicted counts the inputs that the case gets wrong, and Confirmed those of them on which the subject makes
	// the same mistake.
	Confirmed, Predicted int
	// Pattern may be set if there is no Case.
	Pattern *Pattern
	// Known is set if the file of known failures excuses this one.
	Known bool
	// Fickle is set if a new process, asked this input alone, did not fail in the same way.
	Fickle bool
}

// Complaints says what fails the run, apart from its findings.
func (r *Report) Complaints() (complaints []string) {
	for _, known := range r.Stale {
		complaints = append(complaints, known.Place+": this known failure no longer fails; remove it")
	}
	for i, summary := range r.Contracts {
		switch {
		case summary.Stopped != "" && i > 0 && r.Contracts[i-1].Stopped == summary.Stopped:
			complaints[len(complaints)-1] += ", " + summary.Contract.Name
		case summary.Stopped != "":
			complaints = append(complaints, "not finished, as "+summary.Stopped+": "+summary.Contract.Name)
		case r.Options.Contracts != nil && !summary.Supported():
			complaints = append(complaints, summary.Contract.Name+" was asked for, and is not supported")
		}
	}
	for _, game := range r.Options.Games {
		if !slices.ContainsFunc(r.Contracts, func(s *Summary) bool { return slices.Contains(s.Games, game) }) {
			complaints = append(complaints, game+" was asked for, and no input of it was answered")
		}
	}
	if complaints == nil && !slices.ContainsFunc(r.Contracts, (*Summary).Supported) {
		complaints = append(complaints, "nothing was supported, so nothing was tested")
	}
	return complaints
}

// Complete reports whether something was tested, and nothing cut short.
func (r *Report) Complete() bool {
	isStopped := func(s *Summary) bool { return s.Stopped != "" }
	return slices.ContainsFunc(r.Contracts, (*Summary).Supported) && !slices.ContainsFunc(r.Contracts, isStopped)
}

// Passed reports whether the implementation passes.
func (r *Report) Passed() bool {
	return r.Complaints() == nil && !slices.ContainsFunc(r.Findings, func(f *Finding) bool { return !f.Known })
}
