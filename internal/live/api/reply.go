package api

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

const (
	jsonType   = "application/json"
	linesType  = "application/x-ndjson"
	csvType    = "text/csv; charset=utf-8"
	pgnType    = "application/x-chess-pgn"
	streamType = "text/event-stream"
)

// The faults that only HTTP gives.
const (
	WrongMethod     ruling.Code = "wrong-method"
	TooLarge        ruling.Code = "too-large"
	TooManyRequests ruling.Code = "too-many-requests"
)

// statuses maps a fault's code to its HTTP status. A code that is not here has the status 422.
var statuses = map[ruling.Code]int{
	live.BadRequest:   http.StatusBadRequest,
	live.BadToken:     http.StatusUnauthorized,
	live.NotFound:     http.StatusNotFound,
	WrongMethod:       http.StatusMethodNotAllowed,
	live.SeqConflict:  http.StatusConflict,
	live.EditConflict: http.StatusConflict,
	TooLarge:          http.StatusRequestEntityTooLarge,
	TooManyRequests:   http.StatusTooManyRequests,
	live.Unavailable:  http.StatusServiceUnavailable,
}

// A Refusal is the body of every reply that is not a success.
type Refusal struct {
	Fault ruling.Fault   `json:"fault"`
	Rows  []ruling.Fault `json:"faults,omitempty" doc:"One for each bad row of an order of play, with its line."`
}

// faultOf returns the fault to send for an error. The cause of a server's own failure is logged, and never sent.
func faultOf(err error) ruling.Fault {
	if fault, ok := errors.AsType[*ruling.Fault](err); ok {
		return *fault
	}
	return *ruling.Errorf(live.Unavailable,
		"the server cannot use its database, so nothing is confirmed: try again, and keep an event's key")
}

func (c *call) refuse(err error) {
	fault := faultOf(err)
	status, known := statuses[fault.Code]
	if !known {
		status = http.StatusUnprocessableEntity
	}
	switch status {
	case http.StatusUnauthorized:
		c.w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		c.w.Header().Set("Retry-After", "1")
	}
	if c.present != nil && (!known || status == http.StatusConflict) {
		_ = c.sendState(status, Refusal{Fault: fault}, c.present)
	} else {
		rows, _ := errors.AsType[live.BadRows](err)
		_ = c.sendJSON(status, Refusal{Fault: fault, Rows: rows})
	}
}

// send writes a whole reply. It returns no error if the client has gone, since nothing can be done about that.
func (c *call) send(status int, mediaType string, parts ...[]byte) error {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	c.w.Header().Set("Content-Type", mediaType)
	c.w.Header().Set("Content-Length", strconv.Itoa(length))
	c.w.WriteHeader(status)
	c.status = status
	for _, part := range parts {
		_, _ = c.w.Write(part)
	}
	return nil
}

var newline = []byte("\n")

// sendJSON leaves an & as it is, so that a link can be copied from a terminal.
func (c *call) sendJSON(status int, value any) error {
	return c.send(status, jsonType, contract.JSON(value), newline)
}

// reply sends a value as a success, unless the call that gave it has failed.
func (c *call) reply(value any, err error) error {
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, value)
}

func (c *call) sendState(status int, fields any, state *live.Snapshot) error {
	return c.send(status, jsonType, withState(fields, state), newline)
}

// withState returns one object with the fields of a struct and then those of a state, which is not encoded again.
func withState(fields any, state *live.Snapshot) []byte {
	object := contract.JSON(fields)
	if string(object) == "{}" {
		return state.JSON
	}
	object[len(object)-1] = ','
	return append(object, state.JSON[len("{"):]...)
}

// sendMatch replies with a match's state. After an error, it keeps any state for the refusal.
func (c *call) sendMatch(present *live.Snapshot, err error) error {
	if err != nil {
		c.present = present
		return err
	}
	return c.send(http.StatusOK, jsonType, present.JSON, newline)
}
