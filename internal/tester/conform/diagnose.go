package conform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/tester/conform/probe"
	"github.com/referee/referee/internal/tester/contract"
)

// otherCasesSample is how many unexplained failures are compared with the cases of other contracts.
const otherCasesSample = 40

// A diagnosis turns failures into findings, one for each cause, whatever contracts it shows in.
type diagnosis struct {
	// all has every candidate, and fit has those that explain some failure.
	all, fit []*candidate
	findings map[familyCause]*Finding
	// failed has the examinations that found failures.
	failed map[*contract.Contract]*examination
}

type familyCause struct {
	games.Family
	cause
}

func (r *run) diagnose(failed []*examination) {
	d := diagnosis{all: allCandidates(), findings: map[familyCause]*Finding{}}
	d.failed = map[*contract.Contract]*examination{}
	if !r.subject.responded && r.Input == nil {
		d.all = nil
	}
	for _, e := range failed {
		e.allowRestarts(min(r.Restarts, spareRestarts))
		d.fit = append(d.fit, e.fitting(d.casesOf(e, true), e.failures())...)
		d.failed[e.contract] = e
	}
	for _, e := range failed {
		d.explain(e)
	}
}

// casesOf returns the candidates that can answer an examination's contract and are not yet known to fit. If own is
// set, they are the cases written for that contract. Otherwise they are the cases of other contracts.
func (d *diagnosis) casesOf(e *examination, own bool) []*candidate {
	return filter(d.all, func(c *candidate) bool {
		canAnswer := c.Implementation(c.role)[e.contract.Name] != nil
		return (c.Contract == e.contract) == own && canAnswer && !slices.Contains(d.fit, c)
	})
}

// explain gives each cluster of a contract's failures to a finding, an earlier one if it has the same cause.
func (d *diagnosis) explain(e *examination) {
	e.allowRestarts(min(e.Restarts, spareRestarts))
	unmatched := filter(e.failures(), func(t *trial) bool { return e.causeOf(t, d.fit).candidate == nil })
	d.fit = append(d.fit, e.fitting(d.casesOf(e, false), sample(unmatched, otherCasesSample))...)

	isNamed := func(c *candidate) bool { return d.findingOf(e, cause{candidate: c}) != nil }
	clusters, candidates := e.cluster(d.fit, isNamed)
	for _, c := range e.standardChessFirst(e.mergeConsequences(clusters, candidates)) {
		finding := d.earlierFinding(e, c)
		if finding == nil {
			finding = d.newFinding(e, c, candidates)
			d.findings[familyCause{e.contract.Family, c.cause}] = finding
		} else {
			finding.Count += len(c.trials)
		}
		isKnown := func(t *trial) bool { return e.isKnown(t, finding) }
		if !finding.Kind.isBreakdown() && slices.ContainsFunc(c.trials, isKnown) {
			finding.Known = true
		}
	}
}

func (d *diagnosis) findingOf(e *examination, c cause) *Finding {
	return d.findings[familyCause{e.contract.Family, c}]
}

// earlierFinding returns the finding that already has a cluster's cause, or nil.
func (d *diagnosis) earlierFinding(e *examination, c *cluster) *Finding {
	if c.candidate != nil {
		return d.findingOf(e, c.cause)
	}
	// Errors and breakdowns read alike whatever their cause, so their description proves nothing.
	if c.trials[0].trouble == "" || c.description == refusedTopic {
		if finding := cmp.Or(d.findingOf(e, c.cause), d.findingOf(e, e.inStandardChess(c))); finding != nil {
			return finding
		}
	}
	if elsewhere, ok := d.causeElsewhere(e, c); ok {
		return d.findingOf(e, elsewhere)
	}
	return nil
}

// inStandardChess returns a cluster's cause without the name of its chess variant. A library runs
// mostly the same code for each, so a fault of standard chess shows in its variants too.
func (e *examination) inStandardChess(c *cluster) cause {
	if !e.contract.TakesLine() {
		return c.cause
	}
	return cause{c.candidate, strings.TrimSuffix(c.description, " in "+c.trials[0].topic.Game)}
}

func (e *examination) standardChessFirst(clusters []*cluster) []*cluster {
	standard := filter(clusters, func(c *cluster) bool { return e.inStandardChess(c) == c.cause })
	variants := filter(clusters, func(c *cluster) bool { return e.inStandardChess(c) != c.cause })
	return append(standard, variants...)
}

// newFinding shrinks a cluster and reports it. If the shrunk input shows the same special move going wrong as an
// earlier finding does, the cluster is added to that finding.
func (d *diagnosis) newFinding(e *examination, c *cluster, candidates []*candidate) *Finding {
	finding := e.findingOf(c, candidates)
	if c.candidate != nil {
		return e.add(finding)
	}
	move := probe.SpecialMove(e.contract, finding.Input)
	if move != "" && finding.Kind == WrongAnswer && e.Input == nil {
		key := familyCause{e.contract.Family, cause{description: "after " + move}}
		if earlier := d.findings[key]; earlier != nil {
			earlier.Count += finding.Count
			return earlier
		}
		if !strings.Contains(finding.Headline, move) {
			finding.Headline += " after a " + move
		}
		d.findings[key] = finding
	}
	if shown := e.asked[string(finding.Input)]; shown != nil && !finding.Fickle {
		finding.Pattern = e.patternOf(c, shown)
	}
	return e.add(finding)
}

// numbers matches the parts of a message that change with the input.
var numbers = lazy.Regexp(`\S*\d\S*`)

func wordsOf(f *Finding) string { return numbers().ReplaceAllString(f.Message+f.Stderr, "") }

// add records a finding and returns it. If another contract has shown the same breakdown, it returns that finding.
func (r *run) add(finding *Finding) *Finding {
	for _, earlier := range r.report.Findings {
		if !finding.Kind.isBreakdown() || earlier.Kind != finding.Kind || finding.Case != nil || earlier.Case != nil {
			continue
		}
		if wordsOf(earlier) == wordsOf(finding) || !r.subject.responded {
			earlier.Count += finding.Count
			return earlier
		}
	}
	r.report.Findings = append(r.report.Findings, finding)
	return finding
}

// mayDiagnose reports whether it is safe and useful to ask more inputs in order to understand a failure.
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
	shown := slices.MinFunc(slices.Concat(c.trials, c.origins), func(a, b *trial) int {
		return cmp.Or(rank(a)-rank(b), len(a.input)-len(b.input))
	})
	fickle := e.mayDiagnose(shown) && !e.recurs(shown)
	if trouble := shown.trouble; e.mayDiagnose(shown) && !fickle {
		shown = e.shrink(shown, c.candidate, func(t *trial) bool { return t.trouble == trouble && belongs(t) })
	}
	finding := &Finding{
		Contract: e.contract, Kind: cmp.Or(shown.trouble, WrongAnswer),
		Input: shown.input, Expected: shown.expected, Actual: shown.answer,
		Headline: c.description, Message: shown.message, Stderr: shown.stderr, Count: len(c.trials), Fickle: fickle,
	}
	if c.candidate != nil {
		finding.Headline = e.causeOf(shown, nil).description
		finding.Case, finding.Role = c.candidate.Case, c.candidate.role
		finding.Confirmed, finding.Predicted = c.candidate.confirmed, c.candidate.total()
	}
	return finding
}
