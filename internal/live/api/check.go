package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/report"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

type checkParameters struct {
	ReadingParameters
	Output  string `query:"output" enum:"jsonl,csv,json" default:"jsonl"`
	Suggest bool   `query:"suggest" doc:"Look for the small edit that mends an illegal chess move."`
	Deep    bool   `query:"deep" doc:"Ask who can still mate."`
}

// check gathers the whole reply, so that a failure is never sent as a 200.
func (s *Server) check(c *call, p *checkParameters) error {
	options, err := p.options()
	if err != nil {
		return err
	}
	options.Judging.Suggest, options.Judging.Deep, options.Judging.Budget = p.Suggest, p.Deep, checkBudget
	options.AllTitles = p.Output == "json"
	place, err := s.takeCheckPlace(c, maxCheckBody)
	if err != nil {
		return err
	}
	defer place.leave()

	var out bytes.Buffer
	var overview report.Overview
	var unsearched string
	write := report.NewWriter(&out, report.Format(p.Output), report.Look{})
	if p.Output == "json" {
		write = func(result *read.Result) error { return writeShown(&out, result) }
	}
	take := func(result *read.Result, _ *struct{}) error {
		if out.Len() > s.checkOutput {
			return errTooMuchOutput
		}
		overview.Add(result)
		unsearched = cmp.Or(unsearched, options.Judging.UnsearchedNote(result.Game))
		return write(result)
	}
	summary, failures, err := runCheck(place, c, p.Name, options, pipeline.Consumer[struct{}]{Take: take})
	switch {
	case err != nil:
		return err
	case p.Output != "json" && len(failures) > 0:
		return cannotRead(failures[0])
	case p.Output != "json":
		return c.send(http.StatusOK, mediaTypes[live.Format(p.Output)], out.Bytes())
	}
	counts, err := json.Marshal(checkSummary{
		Records: summary.Records, Invalid: summary.Invalid, Warned: summary.Warned, Events: summary.Events,
		Unsupported: summary.Unsupported, Failed: summary.Failed,
		Codes: overview.ByKind(), Failures: failures, Notes: notesOf(summary, unsearched),
	})
	if err != nil {
		return err
	}
	results := bytes.TrimSuffix(out.Bytes(), []byte(","))
	return c.send(http.StatusOK, jsonType,
		[]byte(`{"summary":`), counts, []byte(`,"results":[`), results, []byte("]}\n"))
}

type checkSummary struct {
	Records     int `json:"records"`
	Invalid     int `json:"invalid"`
	Warned      int `json:"warned"`
	Events      int `json:"events"`
	Unsupported int `json:"unsupported,omitempty"`
	// Failed counts the members of an archive that could not be read, and Failures tells of the first.
	Failed   int            `json:"failed,omitempty"`
	Failures []string       `json:"failures,omitempty"`
	Codes    []report.Count `json:"codes,omitempty"`
	Notes    []string       `json:"notes,omitempty"`
}

// notesOf lists what the check did not look at.
func notesOf(summary pipeline.Summary, unsearched string) (notes []string) {
	if summary.PassedOver > 0 {
		notes = append(notes, text.Count(summary.PassedOver, "other file")+" passed over")
	}
	for _, unread := range summary.Unread {
		notes = append(notes, unread.Error())
	}
	if unsearched != "" {
		notes = append(notes, unsearched)
	}
	return notes
}

// A shownResult is a verdict with what a page needs to show its faults.
type shownResult struct {
	ruling.Verdict
	Excerpts []excerpt `json:"excerpts,omitempty"`
}

type excerpt struct {
	Before string `json:"before"`
	After  string `json:"after"`
}

func writeShown(out *bytes.Buffer, result *read.Result) error {
	shown := shownResult{Verdict: result.Verdict}
	for _, e := range result.Excerpts {
		shown.Excerpts = append(shown.Excerpts, excerpt(e))
	}
	encoded, err := json.Marshal(shown)
	out.Write(append(encoded, ','))
	return err
}
