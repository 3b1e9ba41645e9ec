package api

import (
	"net/http"

	"github.com/referee/referee/internal/convert"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/ruling"
)

// changesListed bounds the list in a reply. The file has all the changes.
const changesListed = 1000

type mendParameters struct {
	ReadingParameters
	Fix string `query:"fix" enum:"certain,likeliest" default:"certain"`
}

type mendedFile struct {
	// Name and Content are left out if nothing could be mended.
	Name    string `json:"name,omitempty"`
	Content []byte `json:"content,omitempty"`
	// Mended counts the records that were changed, and Invalid those that are still at fault.
	Mended  int          `json:"mended"`
	Invalid int          `json:"invalid"`
	Changes []mendedLine `json:"changes,omitempty"`
}

type mendedLine struct {
	Source  string `json:"source"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (s *Server) mend(c *call, p *mendParameters) error {
	options, err := p.options()
	if err != nil {
		return err
	}
	place, err := s.takeCheckPlace(c, maxCheckBody)
	if err != nil {
		return err
	}
	defer place.leave()

	var mender convert.Mender
	var reply mendedFile
	mender.Configure(&options, judge.Fix(p.Fix))
	take := func(result *read.Result, written *[]byte) error {
		if mender.Size() > s.checkOutput/4*3 { // base64 writes 3 bytes as 4
			return errTooMuchOutput
		}
		reply.count(result)
		return mender.Take(result, *written)
	}
	consumer := pipeline.Consumer[[]byte]{Prepare: mender.Prepare, Take: take}
	_, failures, err := runCheck(place, c, p.Name, options, consumer)
	if err != nil {
		return err
	}
	if len(failures) > 0 {
		return cannotRead(failures[0])
	}
	reply.Name, reply.Content, err = mender.File(p.Name)
	if err != nil {
		return ruling.Errorf(ruling.BadRecord, "%s", err)
	}
	return c.sendJSON(http.StatusOK, reply)
}

func (f *mendedFile) count(result *read.Result) {
	if result.Mended != nil {
		f.Mended++
	}
	for _, fault := range result.Faults {
		switch {
		case fault.Code != judge.Mended:
		case result.Mended == nil: // the format cannot be written back, so the record stays as it was
			result.Valid = false
		case len(f.Changes) < changesListed:
			f.Changes = append(f.Changes, mendedLine{result.Source, fault.Line, fault.Message})
		}
	}
	if !result.Valid {
		f.Invalid++
	}
}
