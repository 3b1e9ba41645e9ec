package convert

import (
	"cmp"
	"crypto/sha256"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
)

// A Sameness is what makes two records duplicates. The zero Sameness makes none.
type Sameness string

// The kinds of sameness.
const (
	// SameMoves is the same main line from the same position.
	SameMoves Sameness = "moves"
	// SameGame also takes the same players, date, round and result, since short games recur.
	SameGame Sameness = "game"
	// SamePosition is the same last position, however it was reached.
	SamePosition Sameness = "position"
	// Similar is the same game with its names or date spelled otherwise, or cut short.
	Similar Sameness = "similar"
)

// A Copy says which of some duplicates is kept. The zero Copy is First.
type Copy string

// The copies.
const (
	First   Copy = "first"
	Fullest Copy = "fullest"
)

// An identity tells one game from another. The zero identity is like no other.
type identity struct {
	// digest is equal for duplicates. If there are particulars, they must agree as well.
	digest      [16]byte
	particulars *particulars
	fullness    fullness
}

// A fullness orders copies by their play, and then by all else that they say.
type fullness struct{ events, bytes int32 }

func (f fullness) exceeds(other fullness) bool {
	return cmp.Or(cmp.Compare(f.events, other.events), cmp.Compare(f.bytes, other.bytes)) > 0
}

func (s Sameness) identify(j *judge.Judged, size int) (id identity) {
	var key []byte
	switch s {
	case "":
		return id
	case SamePosition:
		key = append([]byte(j.Game), read.WithoutCounters(j.FinalState())...)
	case Similar:
		key, id.particulars = describe(j)
	default:
		start, play := playOf(j)
		key = []byte(start + play)
	}
	// Forfeits and bare results have no play to tell them apart. For chess, SameMoves has always merged them.
	if s == SameGame || j.Events == 0 && (s == SamePosition || s == SameMoves && j.Kept != nil) {
		key = append(key, columns.Result(j)...)
		for _, value := range [...]string{columns.Player(j, 0), columns.Player(j, 1), j.Tag("Date"), j.Tag("Round")} {
			key = append(append(key, 0), strings.ToLower(strings.Trim(value, "?.- "))...)
		}
	}
	digest := sha256.Sum256(key)
	id.digest, id.fullness = [16]byte(digest[:]), fullness{int32(j.Events), int32(size)}
	return id
}

// playOf writes the game with its rules and start, and then the play with a space between its events.
func playOf(j *judge.Judged) (start, events string) {
	if j.Kept == nil {
		return j.Game + " " + read.StartOf(j) + "\n", string(j.AppendMoves(nil, anychess.Position.AppendUCI))
	}
	var steps []string
	record := games.Replay(*j.Kept, func(g play.Game) { steps = append(steps, g.Latest().Text) })
	return j.Game + " " + record.Rules + " " + record.From + "\n", strings.Join(steps, " ")
}

// copies remembers the games of a run, which it numbers in the order in which they are offered.
type copies struct {
	exact   map[[16]byte]kept
	similar map[[16]byte][]keptSimilar
	offered int
	// losers are the copies that a first run has found not to be the fullest. It is nil if there was no such run.
	losers map[int]bool
	taken  int
}

// kept is the best copy so far of one game.
type kept struct {
	number   int
	fullness fullness
}

type keptSimilar struct {
	kept
	*particulars
}

// offer returns the copy that a game repeats, if there is one, and otherwise remembers it.
// If replace is set, a fuller copy takes the other's place.
func (c *copies) offer(id identity, replace bool) (earlier kept, isRepeat bool) {
	if c.exact == nil {
		c.exact, c.similar = map[[16]byte]kept{}, map[[16]byte][]keptSimilar{}
	}
	c.offered++
	this := kept{c.offered, id.fullness}
	if id == (identity{}) {
		return earlier, false
	}
	if id.particulars == nil {
		earlier, isRepeat = c.exact[id.digest]
		if !isRepeat || replace && id.fullness.exceeds(earlier.fullness) {
			c.exact[id.digest] = this
		}
		return earlier, isRepeat
	}
	for i, other := range c.similar[id.digest] {
		// Unless it can take the other's place, a copy that goes on for longer is no repeat: its play would be lost.
		if id.particulars.agree(other.particulars) && (replace || id.fullness.events <= other.fullness.events) {
			if replace && id.fullness.exceeds(other.fullness) {
				c.similar[id.digest][i] = keptSimilar{this, id.particulars}
			}
			return other.kept, true
		}
	}
	c.similar[id.digest] = append(c.similar[id.digest], keptSimilar{this, id.particulars})
	return earlier, false
}

// compare takes a game of a first run.
func (c *copies) compare(id identity) {
	if c.losers == nil {
		c.losers = map[int]bool{}
	}
	switch earlier, isRepeat := c.offer(id, true); {
	case isRepeat && id.fullness.exceeds(earlier.fullness):
		c.losers[earlier.number] = true
	case isRepeat:
		c.losers[c.offered] = true
	}
}

// isDropped takes a game of the run that writes.
func (c *copies) isDropped(id identity) bool {
	if c.losers != nil {
		c.taken++
		return c.losers[c.taken]
	}
	_, isRepeat := c.offer(id, false)
	return isRepeat
}
