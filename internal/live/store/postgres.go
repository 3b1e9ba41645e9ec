package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	postgresConnections = 16
	connectTimeout      = 5 * time.Second
	// schemaLock is the key of the advisory lock for migrations: "referee" in ASCII.
	schemaLock = 0x72656665726565
)

type postgres struct {
	db     *sql.DB
	config *pgx.ConnConfig
}

// IsPostgres reports whether a source names a PostgreSQL database.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Describe names a source for messages, without its password.
func Describe(source string) string {
	if !IsPostgres(source) {
		return source
	}
	config, err := pgx.ParseConfig(source)
	if err != nil {
		return "PostgreSQL"
	}
	return fmt.Sprintf("PostgreSQL database %s at %s", config.Database,
		net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))))
}

func openPostgres(source string) (*Store, error) {
	config, err := pgx.ParseConfig(source)
	if err != nil {
		// The cause is left out, since it may quote the password.
		return nil, errors.New("cannot read the database's URL: " +
			"write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with special characters percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(setUpSession))
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return &Store{reader: db, writer: db, engine: &postgres{db: db, config: config}}, nil
}

// lastAttempt shortens a failure to connect, which lists each try with and without TLS.
func lastAttempt(err error) error {
	if _, failed := errors.AsType[*pgconn.ConnectError](err); !failed {
		return err
	}
	tries := err.Error()
	return errors.New(strings.TrimSpace(tries[strings.LastIndexByte(tries, '\n')+1:]))
}

// setUpSession turns synchronous_commit on, so that a commit is on disk when it returns. It also ends idle
// transactions, or a server that vanished in one would block a match until TCP timed out.
func setUpSession(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
		SET idle_in_transaction_session_timeout = '5s'`)
	return err
}

func (e *postgres) write(ctx context.Context, change Change, work work) error {
	tx, err := e.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit
	if err := work(ctx, tx); err != nil {
		return err
	}
	if change.Match != "" {
		if err := notify(ctx, tx, change); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func (e *postgres) lockSchema(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(schemaLock))
	return err
}

func (e *postgres) healthy() error { return nil }

// close has nothing to do: the pool is also the store's reader.
func (e *postgres) close() error { return nil }
