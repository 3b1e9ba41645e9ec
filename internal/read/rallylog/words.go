package rallylog

import (
	"math"
	"slices"
	"strings"

	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
)

// A word is a winner or server as a table writes it: a place in Match.words, from 1.
type word uint8

const (
	noWord      word = 0
	oneTooMany  word = math.MaxUint8
	longestWord      = 200
)

func (m *Match) wordFor(cell []byte) word {
	cell = record.Whole(cell)
	if isMissing(cell) {
		return noWord
	}
	for i, known := range m.words {
		if known == string(cell) || len(known) == len(cell) && strings.EqualFold(known, string(cell)) {
			return word(i + 1)
		}
	}
	if len(m.words)+1 == int(oneTooMany) || len(cell) > longestWord {
		return oneTooMany
	}
	m.words = append(m.words, string(cell))
	return word(len(m.words))
}

// settleSides works out which side each word means. A and B, or 1 and 2, mean
// themselves. Otherwise the two commonest words are the players.
func (m *Match) settleSides() {
	var meaning [math.MaxUint8 + 1]sideCell
	for w := 1; w < len(meaning); w++ {
		meaning[w] = unreadable
	}
	if players := m.commonestWords(); m.arePlain(players) {
		for i, written := range m.words {
			meaning[i+1] = readSide([]byte(written))
			if meaning[i+1].isSide() {
				m.labels[meaning[i+1].side()] = written
			}
		}
	} else {
		for i, w := range players {
			side := racket.Side(i)
			if m.scoresAsB(players) {
				side = side.Other()
			}
			meaning[w], m.labels[side] = named(side), m.words[w-1]
		}
		m.players = m.labels
	}
	for i := range m.rallies {
		r := &m.rallies[i]
		r.winner, r.server = meaning[r.winnerWord], meaning[r.serverWord]
	}
}

// commonestWords returns at most two, with the first server's, or else the first winner's, first.
func (m *Match) commonestWords() []word {
	var uses [math.MaxUint8 + 1]int
	var words []word
	for _, r := range m.rallies {
		for _, w := range [...]word{r.serverWord, r.winnerWord} {
			uses[w]++
			if uses[w] == 1 && w != noWord && w != oneTooMany {
				words = append(words, w)
			}
		}
	}
	ranked := slices.SortedStableFunc(slices.Values(words), func(a, b word) int { return uses[b] - uses[a] })
	return slices.DeleteFunc(words, func(w word) bool { return slices.Index(ranked, w) >= 2 })
}

// arePlain reports whether either word means a side by itself. Beside 0, 1 does not.
func (m *Match) arePlain(players []word) bool {
	some := func(is func(string) bool) bool {
		return slices.ContainsFunc(players, func(w word) bool { return is(m.words[w-1]) })
	}
	zeroAndOne := some(func(s string) bool { return s == "0" }) && some(func(s string) bool { return s == "1" })
	return !zeroAndOne && some(func(s string) bool { return readSide([]byte(s)).isSide() })
}

// scoresAsB reports whether the first player's rallies raise the second of the scores.
func (m *Match) scoresAsB(players []word) bool {
	votes, before := 0, pair{}
	for _, r := range m.rallies {
		score := r.points
		if m.serverFirst || score == noPair {
			score = pair{max(r.games[racket.A], 0) + 100*max(r.sets[racket.A], 0), max(r.games[racket.B], 0) + 100*max(r.sets[racket.B], 0)}
		}
		roseA, roseB := score[racket.A] > before[racket.A], score[racket.B] > before[racket.B]
		before = score
		if roseA == roseB || !slices.Contains(players, r.winnerWord) {
			continue
		}
		if roseB == (r.winnerWord == players[0]) {
			votes++
		} else {
			votes--
		}
	}
	return votes > 0
}
