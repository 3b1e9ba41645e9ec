// Package arbiter plays matches between engines: it pairs them, keeps their clocks, rules on
// their moves, and saves each game before it counts it.
package arbiter

import (
	"time"

	"github.com/referee/referee/internal/engine"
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
	Concurrency  int
	// Pause is the time between one game and the next.
	Pause time.Duration
	// Recover lets the match go on after an engine has broken down.
	Recover     bool
	Event, Site string
	Output      Output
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
	// Timeout is for each answer that no clock governs.
	Timeout time.Duration
	// Restart gives each game a new process.
	Restart bool
}

// Output says what is saved.
type Output struct {
	// Games and Positions are the files for the records and for the last positions. Either may be empty.
	Games, Positions string
	// Bare leaves out the comments on moves. Nodes and TimeLeft add to them.
	Bare, Nodes, TimeLeft bool
}
