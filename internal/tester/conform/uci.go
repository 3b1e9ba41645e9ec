package conform

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/tester/contract"
)

// uci is the dialect of chess engines. It answers chess-moves with the moves that an engine
// shows that it knows, by perft or by searchmoves, and then holds a search to the rules.
type uci struct {
	features
	depth  int
	engine *engine.UCI
	// game is the one that the process is set up for.
	game string
	// leads are positions that searches have pointed to, and that are yet to be asked.
	leads []contract.Line
}

// maxLeads bounds the positions that are asked beyond those of the test.
const maxLeads = 2000

func (u *uci) greet(p *child.Process, limit time.Duration) (err error) {
	u.game = ""
	u.engine, err = engine.OpenUCI(p, engine.TimeoutsOf(limit), nil)
	return err
}

func (u *uci) hangUp(*child.Process) string {
	u.engine.Quit() // an engine may say goodbye
	return ""
}

func (*uci) silenceHint() string {
	return `does it answer "uci" with "uciok", "isready" with "readyok", and "go depth 1" with "bestmove"?`
}

func (u *uci) ask(
	_ *child.Process, limit time.Duration, _ *contract.Contract, input json.RawMessage,
) (response, error) {
	u.engine.SetTimeout(limit)
	line, _ := contract.ChessMoves.Decode(input) // it has been answered
	game, err := u.setUp(line)
	if errors.Is(err, engine.ErrUnsupported) {
		return response{unsupported: true}, nil
	} else if err != nil {
		return response{}, err
	}
	known, err := u.knownMoves(line, game.Position())
	listed := response{answer: contract.JSON(known)}
	if err != nil || u.noSearch || !slices.Equal(known, movesOf(game.Position())) {
		return listed, err
	}
	fault, err := u.search(line, game.Position())
	if err != nil || fault == nil {
		return listed, err
	}
	// A search that goes wrong where the engine's moves are wrong is told as that, which can be named.
	if there, err := fault.at.Game(); err == nil {
		known, err := u.knownMoves(fault.at, there.Position())
		if err != nil || !slices.Equal(known, movesOf(there.Position())) {
			u.lead(fault.at)
			return listed, err
		}
	}
	return fault.response, nil
}

// setUp readies the engine for a line's game, which must be chess or Chess960.
func (u *uci) setUp(line contract.Line) (*chess.Game, error) {
	name := cmp.Or(line.Variant, "chess")
	if name != "chess" && name != contract.Chess960 {
		return nil, engine.ErrUnsupported
	}
	if name != u.game {
		if err := u.engine.NewGame(name, ""); err != nil {
			return nil, err
		}
		u.game = name
	}
	return line.Game()
}

func (u *uci) lead(line contract.Line) {
	if len(u.leads) < maxLeads {
		u.leads = append(u.leads, line)
	}
}

// followUp asks what only an engine is asked, once the inputs of the test have been.
func (u *uci) followUp(e *examination, named []json.RawMessage) {
	start := e.Input
	if start == nil {
		start = contract.JSON(contract.Line{FEN: chess.Start().FEN(), Moves: []string{}})
		named = append(slices.Clip(named), start)
	}
	for _, line := range u.leads {
		e.probe(contract.JSON(line))
	}
	if u.perft != "" {
		u.countDeeply(e, named)
	}
	line, _ := contract.ChessMoves.Decode(start) // it is legal
	if t := e.probe(start); t != nil && t.passed() && !u.noSearch && positionOf(line) == (engine.Position{}) {
		r, ok := e.subject.talk(func(*child.Process, time.Duration) (response, error) { return u.interrupt(line) })
		if ok && r.trouble != "" {
			t.failInFollowUp(r)
		}
	}
	e.summary.Notes = append(e.summary.Notes, u.notes()...)
}

// knownMoves returns the legal moves in order, but for where the engine is shown to differ.
func (u *uci) knownMoves(line contract.Line, position *chess.Position) ([]string, error) {
	if !u.divides {
		return u.movesBySearch(line, position)
	}
	counts, _, err := u.count(line, 1)
	moves := []string{}
	for _, move := range slices.Sorted(maps.Keys(counts)) {
		for range min(counts[move], 2) { // a move that is counted twice is listed twice
			moves = append(moves, move)
		}
	}
	return moves, err
}

func movesOf(position *chess.Position) []string {
	return contract.MovesOf(anychess.Wrap(position, nil))
}

func positionOf(line contract.Line) engine.Position {
	position := engine.Position{From: line.FEN, Play: strings.Join(line.Moves, " ")}
	if line.Variant == contract.Chess960 {
		position.From = engine.ShredderFEN(line.FEN)
	} else if line.FEN == "startpos" || line.FEN == chess.Start().FEN() {
		position.From = ""
	}
	return position
}

// An unanswered is a failed exchange with an engine, and the command that it had been given.
type unanswered struct {
	error
	command string
}

func (u unanswered) Unwrap() error { return u.error }

func inReplyTo(err error, format string, args ...any) error {
	if err == nil {
		return nil
	}
	return unanswered{err, fmt.Sprintf(format, args...)}
}
