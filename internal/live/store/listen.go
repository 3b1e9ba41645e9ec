package store

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	channel = "referee"
	// quietLimit is how long a listener waits in silence before it tests its connection, which may have died.
	quietLimit = 5 * time.Second
)

// A Change says that a match has the event Seq or, if Seq is 0, that it was
// created or updated.
type Change struct {
	Match string
	Seq   int
}

// notify tells other servers of a change, once it is committed.
func notify(ctx context.Context, tx *sql.Tx, change Change) error {
	_, err := tx.ExecContext(ctx, `SELECT pg_notify($1, $2)`, channel, change.Match+" "+strconv.Itoa(change.Seq))
	return err
}

func parseChange(payload string) Change {
	match, number, _ := strings.Cut(payload, " ")
	seq, _ := strconv.Atoi(number) // 0 asks for a reload, which is always safe
	return Change{Match: match, Seq: seq}
}

// Shared reports whether other servers may be writing to the database.
func (s *Store) Shared() bool {
	_, shared := s.engine.(*postgres)
	return shared
}

// Listen follows every server's changes to a shared store, until the context
// ends, the connection is lost or a callback fails. It calls ready once no later
// change can be missed: that is the time to catch up with earlier ones.
func (s *Store) Listen(ctx context.Context, ready func() error, changed func(Change) error) error {
	e, shared := s.engine.(*postgres)
	if !shared {
		return errors.New("the database is not shared")
	}
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if err := listen(ctx, conn); err != nil {
		return err
	}
	for err = ready(); err == nil; {
		quiet, cancel := context.WithTimeout(ctx, quietLimit)
		notice, waitErr := conn.WaitForNotification(quiet)
		cancel()
		switch {
		case notice != nil:
			err = changed(parseChange(notice.Payload))
		case errors.Is(waitErr, context.DeadlineExceeded) && ctx.Err() == nil:
			err = listen(ctx, conn)
		default:
			err = waitErr
		}
	}
	return err
}

// listen subscribes the connection to notifications. Calling it again is harmless, and tests the connection.
func listen(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	_, err := conn.Exec(ctx, "LISTEN "+channel)
	return err
}
