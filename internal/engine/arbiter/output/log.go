package output

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/referee/referee/internal/engine/arbiter/journal"
)

// A Level says how much a line of the log matters.
type Level int

// The levels, from the least.
const (
	Trace Level = iota
	Info
	Warn
	Error
	Fatal
)

var labels = [...]string{Trace: "TRACE", Info: "INFO", Warn: "WARN", Error: "ERR", Fatal: "FATAL"}

// LogOptions say what a log holds.
type LogOptions struct {
	File journal.File
	// Level is that of the least line to keep.
	Level Level
	// Engines adds all that is sent to the engines and read from them.
	Engines bool
	// Compress writes gzip, to a new file whose name has the time added.
	Compress bool
	// Buffered writes after each game, and not after each line.
	Buffered bool
}

// A Log is a file of timed lines. It may be used from any goroutine, and a nil Log drops everything.
type Log struct {
	LogOptions
	mutex  sync.Mutex
	buffer *bufio.Writer
	// closers are the compressor, if there is one, and then the file.
	closers []io.Closer
}

// OpenLog returns nil if the options name no file.
func OpenLog(options LogOptions) (*Log, error) {
	if options.File.Path == "" {
		return nil, nil
	}
	file, format := options.File, journal.Log
	if options.Compress {
		file, format = journal.File{Path: file.Path + time.Now().Format("2006-01-02T15.04.05.gz")}, journal.Compressed
	}
	opened, err := journal.OpenShared(file, format)
	if err != nil {
		return nil, err
	}
	l := &Log{LogOptions: options, buffer: bufio.NewWriterSize(opened, 64<<10), closers: []io.Closer{opened}}
	if options.Compress {
		compressor := gzip.NewWriter(opened)
		l.buffer.Reset(compressor)
		l.closers = []io.Closer{compressor, opened}
	}
	return l, nil
}

func (l *Log) takes(level Level) bool { return l != nil && level >= l.Level }

// Add logs some lines, if their level is high enough.
func (l *Log) Add(level Level, lines string) {
	if !l.takes(level) {
		return
	}
	for line := range strings.Lines(lines) {
		l.write(labels[level], strings.TrimSuffix(line, "\n"))
	}
}

func (l *Log) addExchange(board int, engine string, sent bool, line string) {
	if l != nil && l.Engines {
		arrow := map[bool]string{true: "<---", false: "--->"}[sent]
		l.write("Engine", fmt.Sprintf("<%d> %s %s %s", board, engine, arrow, line))
	}
}

func (l *Log) write(label, line string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	fmt.Fprintf(l.buffer, "[%-6s] [%s] %s\n", label, time.Now().Format("15:04:05.000000"), line)
	if !l.Buffered {
		_ = l.buffer.Flush() // Close reports any failure
	}
}

// Flush writes the lines that are buffered.
func (l *Log) Flush() {
	if l != nil {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		_ = l.buffer.Flush() // Close reports any failure
	}
}

// Close returns the first failure to write, if there was any.
func (l *Log) Close() (err error) {
	if l == nil {
		return nil
	}
	l.Flush()
	for _, closer := range l.closers {
		err = errors.Join(err, closer.Close())
	}
	return err
}
