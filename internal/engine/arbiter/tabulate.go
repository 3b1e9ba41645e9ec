package arbiter

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/referee/referee/internal/engine/arbiter/standings"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/record"
)

// A Tally counts the games of files into a table.
type Tally struct {
	Table *standings.Table
	// Only, if it is set, is the name of the one match to count.
	Only string
	// LeftOut is given the reason for each game that cannot be counted.
	LeftOut func(error)

	// Pooled has the first two players who met in more than one match, if any did.
	Pooled  [2]string
	matches map[[2]string][]MatchGames
}

// MatchGames counts two players' games in one match.
type MatchGames struct {
	Name  string
	Games int
}

// maxMatches bounds those that are told apart for two players.
const maxMatches = 100

// Count reads the games of some files.
func (t *Tally) Count(ctx context.Context, sources []files.Source) error {
	t.matches = map[[2]string][]MatchGames{}
	return readGames(ctx, sources, func(result *read.Result, game *record.Record) error {
		if fault := errorIn(result); fault != nil {
			t.LeftOut(fmt.Errorf("%s:%d: %w", result.Source, cmp.Or(fault.Line, result.Line), fault))
			return nil
		}
		name := matchName(game.Tags)
		if t.Only != "" && name != t.Only {
			return nil
		}
		if err := count(t.Table, game); err != nil {
			t.LeftOut(fmt.Errorf("%s:%d: %w", result.Source, result.Line, err))
			return nil
		}
		t.note(game.Players, name)
		return nil
	})
}

// matchName is a game's MatchId. Another arbiter's matches can be told apart only by their events and time controls.
func matchName(tags record.Tags) string {
	name := cmp.Or(tags.Get("Event"), "?")
	if control := tags.Get("TimeControl"); control != "" && control != "-" {
		name += " at " + control
	}
	return cmp.Or(tags.Get(tagMatch), name)
}

func (t *Tally) note(players [2]string, match string) {
	slices.Sort(players[:])
	known := t.matches[players]
	if at := slices.IndexFunc(known, func(m MatchGames) bool { return m.Name == match }); at >= 0 {
		known[at].Games++
	} else if len(known) < maxMatches {
		t.matches[players] = append(known, MatchGames{match, 1})
	}
	if len(t.matches[players]) > 1 {
		t.Pooled = cmp.Or(t.Pooled, players)
	}
}

// PooledMatches lists the matches in which the Pooled players met.
func (t *Tally) PooledMatches() []MatchGames { return t.matches[t.Pooled] }
