package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/lazy"
)

// Gomocup is an engine that speaks the protocol of the Gomocup tournament, Piskvork's.
type Gomocup struct {
	conn
	options []Option
	rules   grid.Rules
	// known has the moves on the engine's board, and is nil until it has moved in this game.
	known []string
}

// gomocupRules has the values of "INFO rule".
var gomocupRules = map[string]int{"gomoku": 0, "gomoku-standard": 1, "renju": 4}

// PlaysGomocup reports whether a game is one of the protocol's.
func PlaysGomocup(game string) bool {
	_, ok := gomocupRules[game]
	return ok
}

// OpenGomocup sends nothing, since the protocol has no greeting. The options are sent as INFO in each game.
func OpenGomocup(process *child.Process, timeouts Timeouts, options []Option) *Gomocup {
	return &Gomocup{conn: newConn(process, timeouts), options: options}
}

// NewGame implements [Engine].
func (g *Gomocup) NewGame(game, size string) error {
	rules, err := grid.ParseRules(game, size)
	if err != nil || !PlaysGomocup(game) || rules.Width() != rules.Height() {
		return fmt.Errorf("%w: Gomocup has gomoku and renju, on square boards", ErrUnsupported)
	}
	g.rules, g.known = rules, nil
	answer, err := g.ask(g.timeouts.NewGame, []string{g.start()})
	switch {
	case err != nil || startsWith(answer, "OK"):
		return err
	case startsWith(answer, "ERROR"):
		return fmt.Errorf("%w: it answered %s with %s", ErrUnsupported, g.start(), Quote(answer))
	}
	return fmt.Errorf("it printed %s in place of OK", Quote(answer))
}

// restartWait is short, since an engine that misses it is only started again.
const restartWait = 2 * time.Second

// Restart clears the board for another game, and reports whether the engine did so.
// The command is optional, and an engine that lacks it needs a new process.
func (g *Gomocup) Restart() bool {
	g.known = nil
	answer, err := g.ask(restartWait, []string{"RESTART"})
	return err == nil && startsWith(answer, "OK")
}

func (g *Gomocup) start() string { return fmt.Sprint("START ", g.rules.Width()) }

// startsWith ignores case, as the protocol requires of a manager.
func startsWith(answer, word string) bool {
	return len(answer) >= len(word) && strings.EqualFold(answer[:len(word)], word)
}

// ask returns the first line that is not a message.
func (g *Gomocup) ask(limit time.Duration, commands []string) (answer string, err error) {
	err = g.process.Exchange(limit, strings.Join(commands, "\r\n")+"\r\n", bounded(func(line []byte) (bool, error) {
		answer = string(line)
		return !startsWith(answer, "MESSAGE") && !startsWith(answer, "DEBUG"), nil
	}))
	return answer, err
}

var point = lazy.Regexp(`(?i)^(?:SUGGEST\s+)?(-?\d{1,9})\s*,\s*(-?\d{1,9})$`)

// Search implements [Engine]. A point that is off the board is returned as it was given.
func (g *Gomocup) Search(position Position, limits Limits) (Reply, error) {
	moves := strings.Fields(position.Play)
	g.process.ExpectSearch(limits.isTimed())
	wait := cmp.Or(limits.Wait, g.timeouts.Answer)
	answer, err := g.ask(wait, g.request(g.known, moves, limits))
	elapsed := g.process.SinceSent()
	if numbers := point().FindStringSubmatch(answer); err == nil && numbers != nil && startsWith(answer, "SUGGEST") {
		// The engine moves only once its suggestion is confirmed, and may then choose another point.
		answer, err = g.ask(wait, []string{"PLAY " + numbers[1] + "," + numbers[2]})
		elapsed += g.process.SinceSent()
	}
	reply := Reply{Move: answer, Elapsed: elapsed}
	if errors.Is(err, child.ErrTimeout) && limits.Wait > 0 {
		return reply, ErrLate // the protocol has no way to ask whether the engine is alive
	} else if err != nil {
		return reply, err
	}
	numbers := point().FindStringSubmatch(answer)
	if numbers == nil {
		const hint = "other output must start with MESSAGE or DEBUG"
		return reply, fmt.Errorf("it printed %s in place of a move such as 7,7; %s", Quote(answer), hint)
	}
	x, _ := strconv.Atoi(numbers[1]) // the pattern admits only numbers
	y, _ := strconv.Atoi(numbers[2])
	if size := g.rules.Width(); min(x, y) >= 0 && max(x, y) < size {
		reply.Move = grid.Cell{Col: x, Row: size - 1 - y}.String()
	}
	g.known = append(slices.Clip(moves), reply.Move)
	return reply, nil
}

// request returns the commands that ask for a move, given the moves that the engine already has on its board.
func (g *Gomocup) request(known, moves []string, limits Limits) (commands []string) {
	info := func(key string, value any) { commands = append(commands, fmt.Sprint("INFO ", key, " ", value)) }
	clock, left := limits.Clocks[limits.Turn], int64(math.MaxInt32)
	if known == nil {
		info("rule", gomocupRules[g.rules.Game()])
		info("timeout_match", clock.Left.Milliseconds())
		if limits.Depth > 0 {
			info("max_depth", limits.Depth)
		}
		if limits.Nodes > 0 {
			info("max_node", limits.Nodes)
		}
		for _, option := range g.options {
			info(option.Name, option.Value)
		}
	}
	if clock.Left > 0 {
		left = milliseconds(clock.Left)
	}
	info("timeout_turn", milliseconds(cmp.Or(limits.MoveTime, clock.Left, g.timeouts.Answer/2)))
	info("time_left", left)

	switch last := len(moves) - 1; {
	case last < 0:
		return append(commands, "BEGIN")
	case slices.Equal(known, moves[:last]):
		return append(commands, "TURN "+g.point(moves[last]))
	}
	commands = append(commands, "BOARD")
	for i, move := range moves {
		owner := 1 + (len(moves)-i)%2 // 1 is the engine, and 2 its opponent
		commands = append(commands, fmt.Sprintf("%s,%d", g.point(move), owner))
	}
	return append(commands, "DONE")
}

// point turns a cell, such as h8, into its column and row from the top left.
func (g *Gomocup) point(cell string) string {
	row, _ := strconv.Atoi(cell[1:]) // the cell has been played
	return fmt.Sprintf("%d,%d", cell[0]-'a', g.rules.Height()-row)
}

// Script implements [Engine].
func (g *Gomocup) Script(position Position, limits Limits) []string {
	return append([]string{g.start()}, g.request(nil, strings.Fields(position.Play), limits)...)
}

// Quit implements [Engine].
func (g *Gomocup) Quit() { g.quit("END\r\n") }
