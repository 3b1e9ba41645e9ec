package repair

import (
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/text"
)

// longestShown is how many characters of a written move are quoted.
const longestShown = 40

// An entry is one move as it was written.
type entry struct {
	text                    string
	captures, checks, mates bool
	// hinted means that it gives all or part of the origin.
	hinted bool
}

// A sheet is a game's written moves, played as far as they go.
type sheet struct {
	*Game
	entries []entry
	// sans holds each entry as it was read. Text that is no move has the zero SAN, which matches nothing.
	sans []chess.SAN
	// played holds the moves before the fault, and before the position before each entry up to the one at fault.
	played []chess.Move
	before []chess.Position
	jumps  []jump
	// The absence of a mark says something only in a game that uses such marks.
	marksCaptures, marksChecks bool
	isNumbered, inUCI          bool
}

func readSheet(game *Game) *sheet {
	s := &sheet{Game: game, jumps: findJumps(game)}
	uciMoves := 0
	for _, move := range game.Moves {
		e := entry{
			text:     text.Shorten(move.Text, longestShown),
			captures: strings.ContainsAny(move.Text, "x:×"),
			checks:   strings.ContainsAny(move.Text, "+#†‡"),
			mates:    strings.ContainsAny(move.Text, "#‡"),
			hinted:   partsOf(bare(move.Text)).hint != "",
		}
		san, _ := chess.ParseSAN(move.Text)
		s.entries = append(s.entries, e)
		s.sans = append(s.sans, san)
		if looksLikeUCI(move.Text) {
			uciMoves++
		}
	}
	s.marksCaptures = slices.ContainsFunc(s.entries, func(e entry) bool { return e.captures })
	s.marksChecks = slices.ContainsFunc(s.entries, func(e entry) bool { return e.checks })
	s.isNumbered = slices.ContainsFunc(game.Moves, func(m Written) bool { return m.Ply > 0 })
	s.inUCI = 2*uciMoves > len(game.Moves)
	s.playToFault()
	return s
}

func (s *sheet) playToFault() {
	position := s.Start
	s.before = append(s.before, position)
	for _, san := range s.sans {
		move, ok := position.Match(san)
		if !ok {
			return
		}
		position.Apply(move)
		s.played = append(s.played, move)
		s.before = append(s.before, position)
	}
}

func looksLikeUCI(word string) bool {
	if len(word) != 4 && len(word) != 5 {
		return false
	}
	_, from := chess.ParseSquare(word[:2])
	_, to := chess.ParseSquare(word[2:4])
	return from && to
}

// fault returns the index of the first entry that cannot be played.
func (s *sheet) fault() int { return len(s.played) }

// spell writes a move in the sheet's notation.
func (s *sheet) spell(p *chess.Position, move chess.Move) string {
	if s.inUCI {
		return p.UCI(move)
	}
	return p.SAN(move)
}
