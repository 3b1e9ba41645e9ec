package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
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
	// maxUploaded bounds the bytes of all the uploads that are arriving, or waiting for a place.
	maxUploaded    = 8 * maxCheckBody
	maxChecks      = 2
	checkQueueing  = 5 * time.Second
	checkTimeout   = 20 * time.Second
	failuresListed = 20
	// checkBudget keeps one search for a mate, which cannot be stopped, to about 40 MB.
	checkBudget = 100_000
)

var errTooMuchOutput = errors.New("too much output")

// A checkPlace is one of the few places in which a check may run. It serves one upload.
type checkPlace struct {
	server  *Server
	body    []byte
	running sync.WaitGroup
	release func()
}

// takeCheckPlace reads a call's body, and only then waits for a place. A slow upload thus keeps nobody waiting.
func (s *Server) takeCheckPlace(c *call, limit int64) (*checkPlace, error) {
	upload := &countedUpload{ReadCloser: c.r.Body, held: &s.uploaded}
	c.r.Body = upload
	defer func() { s.uploaded.Add(-upload.size) }()
	body, err := c.body(limit)
	if upload.isRefused {
		return nil, ruling.Errorf(TooManyRequests, "the server is receiving too many files at once")
	} else if err != nil {
		return nil, err
	}
	release, err := s.checks.enter()
	return &checkPlace{server: s, body: body, release: release}, err
}

// A countedUpload adds what it reads to the bytes that all waiting uploads hold, and fails if those are too many.
type countedUpload struct {
	io.ReadCloser
	held      *atomic.Int64
	size      int64
	isRefused bool
}

func (u *countedUpload) Read(p []byte) (int, error) {
	n, err := u.ReadCloser.Read(p)
	u.size += int64(n)
	if u.held.Add(int64(n)) > maxUploaded {
		u.isRefused = true
		return n, io.ErrShortBuffer
	}
	return n, err
}

// leave frees the place once the work has ended. Otherwise the work of abandoned checks would pile up.
func (p *checkPlace) leave() {
	go func() {
		p.running.Wait()
		p.release()
	}()
}

// runCheck judges an upload. It returns the failures of an archive's members, and refuses a file that cannot be read.
func runCheck[T any](
	p *checkPlace, c *call, name string, options read.Options, consumer pipeline.Consumer[T],
) (pipeline.Summary, []string, error) {
	ctx, cancel := context.WithTimeout(c.r.Context(), checkTimeout)
	defer cancel()
	var ofFile error
	var ofMembers []string
	consumer.Failure = func(source string, cause error) {
		if source == name {
			ofFile = cause
		} else if len(ofMembers) < failuresListed {
			ofMembers = append(ofMembers, fmt.Sprintf("%s: %s", source, cause))
		}
	}
	source := files.Stream(name, bytes.NewReader(asOneLine(p.body)))
	summary, err := pipeline.RunWith(ctx, []files.Source{source}, pipeline.Options{
		Options: options, Jobs: 1, Running: &p.running,
	}, consumer)
	switch {
	case ctx.Err() != nil && (options.Judging.Deep || options.Judging.Suggest):
		err = ruling.Errorf(TooLarge,
			"a check here may take %s: turn off --deep and --suggest, or use the referee command", checkTimeout)
	case ctx.Err() != nil || errors.Is(err, errTooMuchOutput):
		err = ruling.Errorf(TooLarge, "a check here may take %s and give %d MiB: use the referee command for more",
			checkTimeout, p.server.checkOutput>>20)
	case err != nil:
		err = ruling.Errorf(ruling.BadRecord, "%s", err)
	case ofFile != nil:
		err = cannotRead("the file: " + ofFile.Error())
	}
	return summary, ofMembers, err
}

func cannotRead(failure string) error {
	return ruling.Errorf(ruling.BadRecord, "cannot read %s", failure)
}

// A workQueue lets a few heavy requests run at a time. Its capacity is their number.
type workQueue chan struct{}

func (q workQueue) enter() (leave func(), err error) {
	select {
	case q <- struct{}{}:
		return func() { <-q }, nil
	case <-time.After(checkQueueing):
		return nil, ruling.Errorf(TooManyRequests, "the server runs %d such requests at a time, and is busy", cap(q))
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
