package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/ruling"
)

// Anyone may ask for a check, so it gets a bounded share of the server.
const (
	maxCheckBody   = 8 << 20
	maxCheckOutput = 32 << 20
	maxChecks      = 2
	checkQueueing  = 5 * time.Second
	checkTimeout   = 20 * time.Second
	// checkBudget keeps one search for a mate, which cannot be stopped, to about 40 MB.
	checkBudget = 100_000
)

var errTooMuchOutput = errors.New("too much output")

// A checkPlace is one of the few for checks, and serves one run.
type checkPlace struct {
	server  *Server
	running sync.WaitGroup
	release func()
}

func (s *Server) takeCheckPlace() (*checkPlace, error) {
	release, err := s.queueToCheck()
	return &checkPlace{server: s, release: release}, err
}

// leave frees the place only once the work has ended, or checks that are given up would pile up.
func (p *checkPlace) leave() {
	go func() {
		p.running.Wait()
		p.release()
	}()
}

// runCheck judges the body of a call. It gives the failures of an archive's members, and refuses a file that itself cannot be read.
func runCheck[T any](
	p *checkPlace, c *call, name string, options read.Options, consumer pipeline.Consumer[T],
) (pipeline.Summary, []string, error) {
	body, err := c.body(maxCheckBody)
	if err != nil {
		return pipeline.Summary{}, nil, err
	}
	ctx, cancel := context.WithTimeout(c.r.Context(), checkTimeout)
	defer cancel()
	source, sink := files.Stream(name, bytes.NewReader(asOneLine(body))), &checkSink{name: name}
	consumer.Failure = sink.Failure
	summary, err := pipeline.RunWith(ctx, []files.Source{source}, pipeline.Options{Options: options, Jobs: 1, Running: &p.running}, consumer)
	switch {
	case ctx.Err() != nil && (options.Judging.Deep || options.Judging.Suggest):
		err = ruling.Errorf(TooLarge, "a check here may take %s: turn off --deep and --suggest, or use the referee command", checkTimeout)
	case ctx.Err() != nil || errors.Is(err, errTooMuchOutput):
		err = ruling.Errorf(TooLarge, "a check here may take %s and give %d MiB: use the referee command for more", checkTimeout, p.server.checkOutput>>20)
	case err != nil:
		err = ruling.Errorf(ruling.BadRecord, "%s", err)
	case sink.failure != nil:
		err = cannotRead("the file: " + sink.failure.Error())
	}
	return summary, sink.members, err
}

func cannotRead(failure string) error {
	return ruling.Errorf(ruling.BadRecord, "cannot read %s", failure)
}

type checkSink struct {
	name string
	// failure is that of the file itself, and members has the first of those within it.
	failure error
	members []string
}

func (s *checkSink) Failure(source string, cause error) {
	const listed = 20
	if source == s.name {
		s.failure = cause
	} else if len(s.members) < listed {
		s.members = append(s.members, fmt.Sprintf("%s: %s", source, cause))
	}
}

func (s *Server) queueToCheck() (leave func(), err error) {
	select {
	case s.checks <- struct{}{}:
		return func() { <-s.checks }, nil
	case <-time.After(checkQueueing):
		return nil, ruling.Errorf(TooManyRequests, "the server runs %d checks at a time, and is busy", maxChecks)
	}
}

// asOneLine makes a line of a body that is one JSON object, however it is laid out.
func asOneLine(body []byte) []byte {
	var line bytes.Buffer
	trimmed := bytes.TrimSpace(body)
	if !bytes.HasPrefix(trimmed, []byte("{")) || !bytes.Contains(trimmed, newline) || json.Compact(&line, body) != nil {
		return body
	}
	return line.Bytes()
}
