package conform

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/contract"
)

var (
	branchLine = lazy.Regexp(`^(?:info string )?([a-h][1-8][a-h][1-8][a-zA-Z]?)[\s:=-]+(\d+)$`)
	totalLine  = lazy.Regexp(
		`(?i)^(?:info string )?(?:(?:nodes searched|total nodes|nodes|total)[\s:=]+(\d+)\b|(\d+)$)`)
)

// count has the engine count the paths from a line, in all and, if it divides, under each move.
func (u *uci) count(line contract.Line, depth int) (counts map[string]uint64, total uint64, err error) {
	if err := u.engine.Ready(positionOf(line).Command()); err != nil { // which also clears what follows the last total
		return nil, 0, inReplyTo(err, "position and isready")
	}
	command := fmt.Sprint(u.perft, " ", depth)
	read := perftCounts{byMove: map[string]uint64{}}
	err = u.engine.Listen([]string{command}, read.take)
	if sum := sumOf(read.byMove); err == nil && u.divides && sum != read.total {
		const format = "it gave the total %d, but the lines for its moves, such as `e2e4: 1`, add up to %d"
		err = fmt.Errorf(format, read.total, sum)
	}
	return read.byMove, read.total, inReplyTo(err, "%s", command)
}

func sumOf(counts map[string]uint64) (sum uint64) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

// perftCounts are those that an engine has printed so far.
type perftCounts struct {
	byMove map[string]uint64
	total  uint64
}

// take reads a line, and is done at the total.
func (c *perftCounts) take(said string) (done bool, err error) {
	if branch := branchLine().FindStringSubmatch(said); branch != nil {
		count, err := strconv.ParseUint(branch[2], 10, 64)
		c.byMove[branch[1]] += count
		return false, err
	}
	if last := totalLine().FindStringSubmatch(said); last != nil {
		c.total, err = strconv.ParseUint(last[1]+last[2], 10, 64)
		return true, err
	}
	if said == "readyok" || strings.HasPrefix(said, "bestmove") {
		return true, errNoPerft
	}
	return false, nil
}

// divide returns the engine's count under each move. An engine that
// gives only totals is asked about each move in turn, if its total is wrong.
func (u *uci) divide(line contract.Line, depth int, ours map[string]uint64) (map[string]uint64, error) {
	theirs, total, err := u.count(line, depth)
	if err != nil || u.divides {
		return theirs, err
	}
	if total == sumOf(ours) {
		return ours, nil
	}
	theirs = map[string]uint64{}
	for move := range ours {
		theirs[move] = 1
		if depth > 1 {
			_, theirs[move], err = u.count(line.Then(move), depth-1)
			if err != nil {
				return nil, err
			}
		}
	}
	theirs[otherMoves] = total - sumOf(theirs)
	return theirs, nil
}

// otherMoves is the key for the part of a total that no legal move accounts for.
// If the total is too small, that count wraps round, and is negative as an int64.
const otherMoves = "other"

// rootsPerCount says how many steered inputs there are for each that perft is run from.
const rootsPerCount = 10

// countDeeply has an engine count paths from some inputs that it answered rightly.
// That runs its own making and taking back of moves, which a list of moves does not.
func (u *uci) countDeeply(e *examination, named []json.RawMessage) {
	roots := slices.Clone(named)
	if e.Input == nil && !e.Quick {
		// The steered inputs are among the last that were asked.
		for i := range min(e.Count, len(e.trials)) / rootsPerCount {
			roots = append(roots, e.trials[len(e.trials)-1-i*rootsPerCount].input)
		}
	}
	for _, root := range roots {
		if t := e.probe(root); t != nil && t.passed() {
			line, _ := contract.ChessMoves.Decode(root) // it has been answered
			u.descend(e, line, e.Depth)
		}
	}
}

// descend follows a wrong count down to the first position whose moves differ, and
// reports whether it found anything wrong.
func (u *uci) descend(e *examination, line contract.Line, depth int) bool {
	t := e.probe(contract.JSON(line))
	if t == nil || !t.passed() || depth < 1 || depth < 2 && u.divides {
		return t != nil && t.failed()
	}
	game, _ := line.Game()
	ours, position := map[string]uint64{}, game.Position()
	for _, move := range position.LegalMoves() {
		next := position.After(move)
		ours[position.UCI(move)] = next.Perft(depth - 1)
	}
	var theirs map[string]uint64
	r, ok := e.subject.talk(func(*child.Process, time.Duration) (_ response, err error) {
		_, err = u.setUp(line)
		if err == nil {
			theirs, err = u.divide(line, depth, ours)
		}
		return response{}, err
	})
	if !ok || r.trouble != "" {
		if ok {
			t.failInFollowUp(r)
		}
		return ok
	}
	e.summary.Perfts++

	for _, move := range slices.Concat(slices.Sorted(maps.Keys(ours)), slices.Sorted(maps.Keys(theirs))) {
		if ours[move] == theirs[move] {
			continue
		}
		if move == otherMoves {
			const format = "perft %d is out by %+d, and right after each legal move: look at the moves from here"
			t.failInFollowUp(response{trouble: Miscount, message: fmt.Sprintf(format, depth, int64(theirs[move]))})
		} else if _, legal := ours[move]; !legal || !u.descend(e, line.Then(move), depth-1) {
			t.expected = contract.JSON(map[string]uint64{move: ours[move]})
			const format = `perft %d is wrong under %s, but right once that move is played by "position": ` +
				"look at how moves are taken back, and at any hash table"
			answer := contract.JSON(map[string]uint64{move: theirs[move]})
			t.failInFollowUp(response{trouble: Miscount, answer: answer, message: fmt.Sprintf(format, depth, move)})
		}
		return true
	}
	return false
}
