package conform

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/tester/contract"
)

// features are what an engine has of the things that it may lack.
type features struct {
	// perft is the command that counts paths, if there is one. It divides if it gives a count for each move.
	perft   string
	divides bool
	// restricts means that searchmoves is obeyed, and filters that an illegal move among them is left out.
	restricts, filters bool
	// noSearch is true of a move generator, which has perft and never gives a best move.
	noSearch bool
}

// perftWait is how long an engine may ignore a command for perft before it is told to stop. One that
// is merely slow still gives its count first. One with no "go perft" may otherwise search for ever.
const perftWait = 3 * time.Second

// findFeatures tries each in a process of its own, since a command that an engine lacks
// may leave it in any state. An engine that cannot be greeted has none.
func findFeatures(ctx context.Context, o Options) (f features) {
	greeted := true
	try := func(experiment func(*uci)) {
		p, err := child.Program{Command: o.Command}.Start(ctx)
		if err != nil {
			greeted = false
			return
		}
		defer p.Stop()
		u := &uci{}
		greeted = u.greet(p, max(o.Timeout, 2*o.Timeout)) == nil
		if greeted {
			u.engine.SetTimeout(o.Timeout)
			experiment(u)
		}
	}
	for _, command := range []string{"go perft", "divide", "perft"} {
		if greeted && f.perft == "" {
			try(func(u *uci) { f.perft, f.divides = u.tryPerft(command) })
		}
	}
	if greeted {
		try(func(u *uci) { u.trySearch(&f) })
	}
	return f
}

var errNoPerft = errors.New("it gave no count")

func (u *uci) tryPerft(command string) (works string, divides bool) {
	commands := []string{"position startpos", command + " 1"}
	if !strings.HasPrefix(command, "go") {
		commands = append(commands, "isready") // only a search goes on in the background
	}
	read := perftCounts{byMove: map[string]uint64{}}
	err := u.engine.ListenOrRemind(commands, perftWait, []string{"stop", "isready"}, read.take)
	if err != nil || len(read.byMove) == 0 && read.total != 20 {
		return "", false
	}
	return command, len(read.byMove) > 0
}

func (u *uci) trySearch(f *features) {
	chooses := func(move string) (bool, error) {
		chosen, err := u.choose(contract.Line{}, move)
		return chosen == move, err
	}
	_, err := u.engine.Search(engine.Position{}, engine.Limits{Depth: 1})
	f.noSearch = f.perft != "" && errors.Is(err, child.ErrTimeout)
	for _, poor := range []string{"a2a3", "g1h3"} {
		if err != nil {
			return
		}
		f.restricts, err = chooses(poor)
		if !f.restricts {
			return
		}
	}
	trusts, err := chooses("e2e5")
	f.filters = !trusts && err == nil
}

// notes say how the engine was tested, since a pass means less the less it has.
func (f features) notes() []string {
	notes := []string{"no perft, which is optional"}
	if f.perft != "" {
		notes = []string{`counted by "` + f.perft + `"`}
	}
	switch {
	case f.noSearch:
		return append(notes, `"go depth" gets no reply, so no search was tested`)
	case f.divides:
		return notes
	case f.restricts:
		return append(notes, "moves asked by searchmoves")
	}
	return append(notes, "searchmoves is not obeyed, so only the moves that it chose were seen")
}
