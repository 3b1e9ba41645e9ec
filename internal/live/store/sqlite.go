package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

const (
	// maxBatch is the most writes that share one commit.
	maxBatch      = 256
	sqliteReaders = 4
)

// sqlite has one writer. The writes that arrive during a commit share the next,
// so a slow disk adds one flush to the wait, however many matches there are.
type sqlite struct {
	writer  *sql.DB
	lock    *flock.Flock
	files   ownFiles
	jobs    chan job
	closing chan struct{}
	closed  chan struct{}
}

type job struct {
	work work
	// err is what the work itself has returned.
	err  error
	done chan error
}

func openSQLite(path string) (*Store, error) {
	if err := checkSQLitePath(path); err != nil {
		return nil, err
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	// The file is locked, since a second server on it would not hear of this one's events.
	lock := flock.New(path + "-lock")
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("opening %s: %w", path, err)
	} else if !locked {
		return nil, fmt.Errorf("another server is using %s: only PostgreSQL can be shared", path)
	}
	// Pragmas in the name apply to every connection of a pool. FULL flushes each
	// commit, and on macOS only fullfsync makes a flush reach the disk.
	writer, err := sqlitePool(path, 1,
		"_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"+
			"&_pragma=fullfsync(1)&_pragma=foreign_keys(1)")
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	reader, err := sqlitePool(path, sqliteReaders, "_pragma=query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.Close(), lock.Close())
	}
	e := &sqlite{
		writer: writer, lock: lock, files: ownFiles{paths: [2]string{path, path + "-wal"}}, jobs: make(chan job),
		closing: make(chan struct{}), closed: make(chan struct{}),
	}
	go e.run()
	return &Store{reader: reader, writer: writer, engine: e}, nil
}

// checkSQLitePath explains the common mistakes in a path, for which SQLite gives only an error number.
func checkSQLitePath(path string) error {
	if path == "" || path == ":memory:" {
		return errors.New("the database needs a file, so that nothing is lost")
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: name a file, such as %s", path, filepath.Join(path, "referee.db"))
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("the folder of the database: %w", err)
	}
	return nil
}

func sqlitePool(path string, size int, options string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	name := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_pragma=busy_timeout(5000)&" + options,
	}
	db, err := sql.Open("sqlite", name.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db, nil
}

func (e *sqlite) write(ctx context.Context, _ Change, work work) error {
	j := job{work: work, done: make(chan error, 1)}
	select {
	case e.jobs <- j:
		return <-j.done
	case <-e.closing:
		return errors.New("the database is closed")
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (e *sqlite) run() {
	defer close(e.closed)
	for {
		select {
		case first := <-e.jobs:
			batch := e.gather(first)
			err := e.commit(batch)
			for _, j := range batch {
				j.done <- cmp.Or(err, j.err)
			}
		case <-e.closing:
			return
		}
	}
}

// gather adds to a job those that are waiting.
func (e *sqlite) gather(first job) []job {
	batch := []job{first}
	for len(batch) < maxBatch {
		select {
		case j := <-e.jobs:
			batch = append(batch, j)
		default:
			return batch
		}
	}
	return batch
}

// commit runs a batch in one transaction. A conflict is one job's result, while
// any other error fails them all.
func (e *sqlite) commit(batch []job) error {
	tx, err := e.writer.Begin()
	if err != nil {
		return err
	}
	for i := range batch {
		j := &batch[i]
		j.err = j.work(context.Background(), tx) // one caller's deadline must not fail the others
		if j.err != nil && !errors.Is(j.err, ErrConflict) {
			_ = tx.Rollback() // after a full disk, SQLite has done so already
			return j.err
		}
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	return e.files.check()
}

func (e *sqlite) healthy() error { return e.files.check() }

func (e *sqlite) lockSchema(context.Context, *sql.Tx) error { return nil }

func (e *sqlite) close() error {
	close(e.closing)
	<-e.closed
	return errors.Join(e.writer.Close(), e.lock.Close())
}
