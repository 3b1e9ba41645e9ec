// Package arbiter plays matches between engines: it pairs them, keeps their clocks, rules on
// their moves, and saves each game before it counts it.
package arbiter

import (
	"regexp"
	"time"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/arbiter/journal"
	"github.com/referee/referee/internal/engine/arbiter/standings"
)

// A Config describes a match.
type Config struct {
	// Game and Rules are as a record gives them.
	Game, Rules  string
	Players      []Player
	Schedule     Schedule
	Book         Book
	Adjudication Adjudication
	Method       standings.Method
	Event, Site  string
	Output       Output

	Concurrency int
	// CPUs, if there are any, are shared out among the boards in their order.
	CPUs []int
	// Pause is the time between one game and the next.
	Pause time.Duration

	// Recover lets the match go on after an engine has broken down, and Strict stops it at any fault.
	Recover, Strict bool
	// CheckMates holds the line of each mate score to its length, and to ending in mate.
	CheckMates bool
	// Worker means that the match is one worker's share of a distributed test. Other workers may run
	// fastchess, so games end and lines are checked exactly as there. A worker never resumes.
	Worker bool
	// Afresh plays every game, whatever earlier runs have saved.
	Afresh bool
	// Earlier has the first player's results in the match's first games, which another arbiter has played.
	Earlier standings.Row

	// Transcript, if it is set, is told of all that is sent to an engine or read from it, from any goroutine.
	Transcript func(board int, engine string, sent bool, lines string)
}

// A Player is an engine with its settings.
type Player struct {
	Name    string
	Command []string
	Dir     string
	Options []engine.Option
	Time    TimeControl
	// Nodes and Depth bound each search, unless they are 0.
	Nodes, Depth int
	Timeouts     engine.Timeouts
	// Patient lets a search with no clock go on for as long as the engine answers isready.
	Patient bool
	// Restart gives each game a new process.
	Restart bool
	// Stderr is a file to add the engine's standard error to.
	Stderr string
	// Book is a Polyglot book that moves for the engine, up to the move whose number is BookDepth.
	Book      string
	BookDepth int
}

// Output says what is saved.
type Output struct {
	// Games and Positions are the files for the records and for their last positions.
	Games, Positions journal.File
	// Checksum asks for the CRC-32 of the file of games after each one.
	Checksum bool
	Notation Notation
	// Minimal leaves out the comments, and the tags that only describe the engines and the times.
	Minimal bool
	Comment CommentFields
	// Lines adds to each comment the engine's last line that matches each pattern.
	Lines []*regexp.Regexp
	// Latencies fills in those of each [Result].
	Latencies bool
}

// CommentFields are what a move's comment has besides its score, depth and time.
type CommentFields struct {
	TimeLeft, Latency, Nodes, SelDepth, NPS, HashFull, TBHits, PV bool
}

// A Notation is a way to write moves.
type Notation int

// The notations: standard algebraic, long algebraic, and that of the engines.
const (
	SAN Notation = iota
	LAN
	UCI
)
