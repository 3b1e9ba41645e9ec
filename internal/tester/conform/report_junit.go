package conform

import (
	"encoding/xml"
	"io"
	"strings"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/text"
)

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Time   float64      `xml:"time,attr"`
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
}

type junitCase struct {
	Class   string     `xml:"classname,attr"`
	Name    string     `xml:"name,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
	Output  string     `xml:"system-out,omitempty"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Type    Kind   `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes a suite for each contract, with a test case for each finding.
// A breakdown is an error, and what is known or unsupported is skipped.
func (r *Report) WriteJUnit(out io.Writer) error {
	all := junitSuites{junitCounts: junitCounts{Name: "referee test"}, Time: float64(r.Elapsed.Milliseconds()) / 1000}
	for _, summary := range r.Contracts {
		all.add(summary.Contract.Name, r.junitCases(summary))
	}
	var complaints []junitCase
	for _, complaint := range r.Complaints() {
		complaints = append(complaints, junitCase{Name: complaint, Failure: &junitNote{Message: complaint}})
	}
	if complaints != nil {
		all.add("run", complaints)
	}
	document, err := xml.MarshalIndent(all, "", "  ")
	if err == nil {
		_, err = io.WriteString(out, xml.Header+string(document)+"\n")
	}
	return err
}

func (r *Report) junitCases(summary *Summary) (cases []junitCase) {
	for _, f := range r.Findings {
		if f.Contract != summary.Contract {
			continue
		}
		c := junitCase{Name: f.Headline}
		note := &junitNote{Message: f.Headline, Type: f.Kind, Text: r.tell(f, draw.Style{})}
		if f.Case != nil {
			c.Name = f.Case.ID
		}
		switch {
		case f.Known:
			c.Skipped = &junitNote{Message: "a known failure: " + f.Headline}
		case f.Kind.isBreakdown():
			c.Error = note
		default:
			c.Failure = note
		}
		cases = append(cases, c)
	}
	switch {
	case summary.Passed > 0:
		output := strings.TrimSuffix(text.Count(summary.Passed, "input")+"; "+summary.notes(), "; ")
		return append(cases, junitCase{Name: "inputs that pass", Output: output})
	case cases == nil:
		return []junitCase{{Name: "all inputs", Skipped: &junitNote{Message: summary.notes()}}}
	}
	return cases
}

func (all *junitSuites) add(name string, cases []junitCase) {
	suite := junitSuite{junitCounts{Name: name}, cases}
	for i, c := range cases {
		cases[i].Class = "referee." + name
		for _, counts := range []*junitCounts{&suite.junitCounts, &all.junitCounts} {
			counts.Tests++
			switch {
			case c.Failure != nil:
				counts.Failures++
			case c.Error != nil:
				counts.Errors++
			case c.Skipped != nil:
				counts.Skipped++
			}
		}
	}
	all.Suites = append(all.Suites, suite)
}
