package conform

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/tester/conform/probe"
	"github.com/referee/referee/internal/tester/contract"
)

// A diagnosis turns failures into findings, one for each cause, whatever contracts it shows in.
type diagnosis struct {
	// fit has the candidates that account for some failure, of all there are.
	all, fit []*candidate
	findings map[familyCause]*Finding
	// moves is the examination of chess-moves, if that has failures.
	moves *examination
}

type familyCause struct {
	games.Family
	cause
}

func (r *run) diagnose(failed []*examination) {
	d := diagnosis{all: allCandidates(), findings: map[familyCause]*Finding{}}
	if !r.subject.responded && r.Input == nil {
		d.all = nil
	}
	for _, e := range failed {
		e.allowRestarts(min(r.Restarts, spareRestarts))
		d.fit = append(d.fit, e.fitting(d.casesOf(e, true), e.failures())...)
		if e.contract == contract.ChessMoves.Contract {
			d.moves = e
		}
	}
	for _, e := range failed {
		d.explain(e)
	}
}

// casesOf returns the candidates that can answer a contract and do not fit yet: those of its own cases, or else the others.
func (d *diagnosis) casesOf(e *examination, own bool) []*candidate {
	return slices.DeleteFunc(slices.Clone(d.all), func(c *candidate) bool {
		return (c.Contract == e.contract) != own || c.Implementation(c.role)[e.contract.Name] == nil || slices.Contains(d.fit, c)
	})
}

func (d *diagnosis) explain(e *examination) {
	e.allowRestarts(min(e.Restarts, spareRestarts))
	unmatched := slices.DeleteFunc(e.failures(), func(t *trial) bool { return e.causeOf(t, d.fit).candidate != nil })
	d.fit = append(d.fit, e.fitting(d.casesOf(e, false), sample(unmatched, resemblanceSample))...)

	findingOf := func(c cause) *Finding { return d.findings[familyCause{e.contract.Family, c}] }
	clusters, candidates := e.cluster(d.fit, func(c *candidate) bool { return findingOf(cause{candidate: c}) != nil })
	for _, c := range e.mergeConsequences(clusters, candidates) {
		finding := findingOf(c.cause)
		if c.candidate == nil && c.trials[0].trouble != "" && c.description != refusedTopic {
			finding = nil // errors and breakdowns read alike whatever their cause
		}
		if finding == nil && c.candidate == nil {
			if inMoves, ok := e.causeInMoves(c, d.moves, d.fit); ok {
				finding = findingOf(inMoves)
			}
		}
		if finding == nil {
			finding = d.newFinding(e, c, candidates)
			d.findings[familyCause{e.contract.Family, c.cause}] = finding
		} else {
			finding.Count += len(c.trials)
		}
		finding.Known = finding.Known || !finding.Kind.isBreakdown() && slices.ContainsFunc(c.trials, func(t *trial) bool { return e.isKnown(t, finding) })
	}
}

// newFinding shrinks a cluster and reports it, unless that shows it to have the cause of an earlier finding.
func (d *diagnosis) newFinding(e *examination, c *cluster, candidates []*candidate) *Finding {
	finding := e.findingOf(c, candidates)
	if c.candidate != nil {
		return e.add(finding)
	}
	if move := probe.SpecialMove(e.contract, finding.Input); move != "" && finding.Kind == WrongAnswer && e.Input == nil {
		key := familyCause{e.contract.Family, cause{description: "after " + move}}
		if earlier := d.findings[key]; earlier != nil {
			earlier.Count += finding.Count
			return earlier
		}
		finding.Headline += " after a " + move
		d.findings[key] = finding
	}
	finding.Resembles = e.resemblance(c, d.all)
	if shown := e.asked[string(finding.Input)]; shown != nil && shown.fits != nil {
		if fitting := shown.fits(); fitting != nil {
			finding.Resembles = &Resemblance{Case: fitting}
		}
	}
	return e.add(finding)
}

// numbers matches the parts of a message that change with the input.
var numbers = regexp.MustCompile(`\S*\d\S*`)

// add records a finding and returns it, or else the same breakdown as another contract has shown it.
func (r *run) add(finding *Finding) *Finding {
	for _, earlier := range r.report.Findings {
		sameWords := numbers.ReplaceAllString(earlier.Message+earlier.Stderr, "") == numbers.ReplaceAllString(finding.Message+finding.Stderr, "")
		if finding.Kind.isBreakdown() && finding.Case == nil && earlier.Case == nil && earlier.Kind == finding.Kind && (sameWords || !r.subject.responded) {
			earlier.Count += finding.Count
			return earlier
		}
	}
	r.report.Findings = append(r.report.Findings, finding)
	return finding
}

// mayDiagnose reports whether more may be asked on account of a failure.
func (e *examination) mayDiagnose(t *trial) bool {
	return e.subject.responded && t.trouble != Hang && !t.inFollowUp && e.Input == nil
}

func (e *examination) findingOf(c *cluster, candidates []*candidate) *Finding {
	belongs := func(t *trial) bool {
		if c.candidate != nil {
			return e.matches(c.candidate, t)
		}
		return t.failed() && e.causeOf(t, candidates) == c.cause
	}
	// A breakdown is shown before a wrong answer, since it is never excused.
	rank := func(t *trial) int {
		switch {
		case !belongs(t):
			return 2
		case !t.trouble.isBreakdown():
			return 1
		}
		return 0
	}
	shown := slices.MinFunc(slices.Concat(c.trials, c.origins), func(a, b *trial) int { return cmp.Or(rank(a)-rank(b), len(a.input)-len(b.input)) })
	fickle := e.mayDiagnose(shown) && !e.recurs(shown)
	if trouble := shown.trouble; e.mayDiagnose(shown) && !fickle {
		shown = e.shrink(shown, c.candidate, func(t *trial) bool { return t.trouble == trouble && belongs(t) })
	}
	finding := &Finding{
		Contract: e.contract, Kind: cmp.Or(shown.trouble, WrongAnswer), Input: shown.input, Expected: shown.expected, Actual: shown.answer,
		Headline: c.description, Message: shown.message, Stderr: shown.stderr, Count: len(c.trials), Fickle: fickle,
	}
	if c.candidate != nil {
		finding.Headline, finding.Case, finding.Role = e.causeOf(shown, nil).description, c.candidate.Case, c.candidate.role
		finding.Confirmed, finding.Predicted = c.candidate.confirmed, c.candidate.total()
	}
	return finding
}
