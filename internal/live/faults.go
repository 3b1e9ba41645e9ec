package live

import (
	"errors"

	"github.com/referee/referee/ruling"
)

// The faults that only live matches give.
const (
	BadRequest     ruling.Code = "bad-request"
	NotFound       ruling.Code = "not-found"
	BadToken       ruling.Code = "bad-token"
	SeqConflict    ruling.Code = "seq-conflict"
	EditConflict   ruling.Code = "edit-conflict"
	AlreadyStarted ruling.Code = "already-started"
	PlayersUnknown ruling.Code = "players-unknown"
	Unavailable    ruling.Code = "unavailable"
)

// An Outage is a failure of the database. A write that met one may or may not
// have been stored.
type Outage struct{ Cause error }

func (o Outage) Error() string { return "the database failed: " + o.Cause.Error() }

func (o Outage) Unwrap() error { return o.Cause }

func isOutage(err error) bool {
	_, is := errors.AsType[Outage](err)
	return is
}
