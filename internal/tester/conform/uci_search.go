package conform

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

// The kinds of failure that only an engine's search shows.
const (
	// Illegal is a best move, or a move in a line, that the rules refuse.
	Illegal Kind = "illegal"
	// FalseMate is a claim of a mate that is not there, and MissedWin a win in one move that is not played.
	FalseMate Kind = "mate"
	MissedWin Kind = "missed"
	// EarlyEnd is a search that does not run until it is stopped, when told to.
	EarlyEnd Kind = "infinite"
)

func (k Kind) isOfSearch() bool {
	return k == Illegal || k == FalseMate || k == MissedWin || k == EarlyEnd
}

// A searchFault is something wrong with a search, and the position whose moves may be the cause.
type searchFault struct {
	response
	at contract.Line
}

func faultAt(at contract.Line, kind Kind, headline, format string, args ...any) *searchFault {
	return &searchFault{response{trouble: kind, headline: headline, message: fmt.Sprintf(format, args...)}, at}
}

// search returns the first fault in a search to the test's depth, or nil.
func (u *uci) search(line contract.Line, position *chess.Position) (*searchFault, error) {
	reply, err := u.engine.Search(positionOf(line), engine.Limits{Depth: u.depth})
	if err != nil {
		return nil, inReplyTo(err, "go depth %d", u.depth)
	}
	// The protocol does not say what to answer when there is no move, so anything will do that is not one.
	if !position.HasLegalMove() && (!engine.IsUCI(reply.Move) || reply.Move[:2] == reply.Move[2:4]) {
		return nil, nil
	}
	if fault := checkLine(line, *position, "bestmove "+reply.Move, []string{reply.Move}); fault != nil {
		if !position.HasLegalMove() {
			fault.headline = "a move is given where there is none"
		}
		return fault, nil
	}
	for info := range reply.Infos() {
		if fault := checkLine(line, *position, info.Text, info.PV); fault != nil {
			return fault, nil
		}
	}
	if position.HalfmoveClock() >= lastSureClock {
		return nil, nil
	}
	if fault := checkClaim(line, *position, reply.Final()); fault != nil {
		return fault, nil
	}
	return u.checkMateInOne(line, position, reply.Move)
}

// lastSureClock is the halfmove clock from which a mate may meet the rule of fifty moves, which engines may stop at.
const lastSureClock = 94

func checkLine(line contract.Line, position chess.Position, said string, moves []string) *searchFault {
	for i, name := range moves {
		move, err := position.ParseUCI(name)
		if err == nil && position.UCI(move) != name {
			err = ruling.Errorf(ruling.Syntax, "this castling is written %s", position.UCI(move))
		}
		if err == nil {
			position.Apply(move)
			continue
		}
		at, refusal := line.Then(moves[:i]...), ruling.FaultOf(err)
		headline := fmt.Sprintf("a search gives an illegal move (%s)", refusal.Code)
		said, name := engine.Quote(shortInfo(said)), engine.Quote(name)
		return faultAt(at, Illegal, headline, "it printed %s, and %s is illegal: %s", said, name, refusal.Message)
	}
	return nil
}

// shortInfo leaves out what comes before a report's line, but for its score.
func shortInfo(said string) string {
	before, pv, found := strings.Cut(said, " pv ")
	if !found {
		return said
	}
	words := strings.Fields(before)
	if i := slices.Index(words, "score"); i >= 0 {
		return strings.Join(words[i:min(i+3, len(words))], " ") + " pv " + pv
	}
	return "pv " + pv
}

// longestProof is the longest mate that is checked by trying every move. A longer one is held to its line.
const longestProof = 3

func checkClaim(line contract.Line, position chess.Position, final engine.Info) *searchFault {
	if final.Score.Unit != engine.MateIn || final.Bound {
		return nil
	}
	plies := final.Score.PliesToMate()
	moves := (plies + 1) / 2
	end := position
	for _, name := range final.PV {
		move, _ := end.ParseUCI(name) // the line has been checked
		end.Apply(move)
	}
	why := "no such mate can be forced"
	switch {
	case moves > longestProof && len(final.PV) == plies && !end.IsCheckmate():
		why = "that line does not end in mate"
	case moves > longestProof, plies%2 == 1 && canMate(position, moves), plies%2 == 0 && isMated(position, moves):
		return nil
	}
	at, said := line.Then(final.PV...), engine.Quote(shortInfo(final.Text))
	return faultAt(at, FalseMate, "a mate is claimed that is not one", "it printed %s, but %s", said, why)
}

// canMate reports whether the side to move can force mate within so many moves.
func canMate(position chess.Position, moves int) bool {
	forcesMate := func(m chess.Move) bool { return isMated(position.After(m), moves-1) }
	return moves > 0 && slices.ContainsFunc(position.LegalMoves(), forcesMate)
}

// isMated reports whether the side to move is mated now, or within so many of its opponent's moves.
func isMated(position chess.Position, moves int) bool {
	if moves == 0 || !position.HasLegalMove() {
		return position.IsCheckmate()
	}
	escapes := func(m chess.Move) bool { return !canMate(position.After(m), moves) }
	return !slices.ContainsFunc(position.LegalMoves(), escapes)
}

// A mate in one that a shallow search has pruned away is looked for again, one ply deeper each time. That is
// bounded by depth and nodes, and not by time, so that the verdict is the same on a busy machine.
const (
	deepestLook = 30
	// nodesPerPly ends the deepening at a search that takes more than this for each ply of its depth.
	// An engine that prunes so little would have seen the mate, and may take very long to go deeper.
	nodesPerPly = 10_000
	// blindLooks is how many deeper searches an engine gets that does not count its nodes.
	blindLooks = 1
)

func (u *uci) checkMateInOne(line contract.Line, position *chess.Position, best string) (*searchFault, error) {
	var mates []string
	for _, move := range position.LegalMoves() {
		if isMated(position.After(move), 0) {
			mates = append(mates, position.UCI(move))
		}
	}
	if mates == nil || slices.Contains(mates, best) {
		return nil, nil
	}
	// A new game clears the hash table, so that earlier searches do not change what is found.
	if err := u.engine.NewGame(u.game, ""); err != nil {
		return nil, inReplyTo(err, "ucinewgame")
	}
	depth := u.depth
	for goesOn := true; goesOn; {
		depth++
		reply, err := u.engine.Search(positionOf(line), engine.Limits{Depth: depth})
		if err != nil || slices.Contains(mates, reply.Move) {
			return nil, inReplyTo(err, "go depth %d", depth)
		}
		nodes := reply.Final().Nodes
		goesOn = depth < deepestLook && nodes <= nodesPerPly*depth && (nodes > 0 || depth < u.depth+blindLooks)
	}
	const message = "%s mates, but it played %s at depth %d, and no mate at any depth up to %d"
	at := line.Then(mates[0])
	return faultAt(at, MissedWin, "a mate in one is not played", message, mates[0], best, u.depth, depth), nil
}

// An endless search runs for a pause before it is sent isready, and for up to maxPauses of them until it reports.
// Some engines lose a stop that comes before their search has begun, which happens only on a busy machine.
const (
	pause     = 500 * time.Millisecond
	maxPauses = 6
)

// interrupt holds an engine to the protocol during a search with no limit:
// it answers isready, goes on, and ends at stop.
func (u *uci) interrupt(line contract.Line) (response, error) {
	if _, err := u.setUp(line); err != nil {
		return response{}, err
	}
	commands := []string{positionOf(line).Command(), "go infinite"}
	begun, ended := false, false
	for pauses := 0; pauses < maxPauses && !begun && !ended; pauses++ {
		err := u.engine.ListenOrRemind(commands, pause, []string{"isready"}, func(said string) (bool, error) {
			begun = begun || strings.HasPrefix(said, "info") && !strings.HasPrefix(said, "info string")
			ended = ended || strings.HasPrefix(said, "bestmove")
			return said == "readyok", nil
		})
		if err != nil {
			return response{}, inReplyTo(err, "go infinite, isready")
		}
		commands = nil
	}
	if ended {
		const message = "it gave its move before it was told to stop, or kept isready waiting until then"
		return faultAt(line, EarlyEnd, "go infinite ends by itself", message).response, nil
	}
	var words []string
	err := u.engine.Listen([]string{"stop"}, func(said string) (bool, error) {
		words = append(strings.Fields(said), "")
		return words[0] == "bestmove", nil
	})
	if err != nil {
		return response{}, inReplyTo(err, "go infinite, stop")
	}
	if fault := checkLine(line, chess.Start(), "bestmove "+words[1], words[1:2]); fault != nil {
		return fault.response, nil
	}
	return response{}, nil
}
