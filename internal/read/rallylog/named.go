package rallylog

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
)

// This file has the layout whose columns the user names. Its sides may be written as any two words.

// skipping returns the layout's read function. It passes over the rows that have a value in a column, which may be -1.
func skipping(column int, value string) func(*Match, *table.Row, *rally) bool {
	skipped := record.Whole([]byte(value))
	return func(m *Match, row *table.Row, r *rally) bool {
		if column >= 0 && bytes.EqualFold(record.Whole(row.Cell(column)), skipped) {
			return false
		}
		f := &m.fields
		r.number, r.set, r.game = readNumber(row.Cell(m.number)), readCount(row.Cell(f[setField][0])), absent
		r.winnerWord, r.serverWord = m.wordFor(row.Cell(f[winnerField][0])), m.wordFor(row.Cell(f[serverField][0]))
		r.scores = scores{readPair(row, f[pointsField]), readPair(row, f[gamesField]), readPair(row, f[setsField])}
		return true
	}
}

// completeNamed gives each rally its sides, and the scores after it.
func (m *Match) completeNamed() []racket.Match {
	if m.scoreBefore && len(m.rallies) > 0 {
		m.rallies = slices.Clone(m.rallies)
		next := noScores
		for i := range slices.Backward(m.rallies) {
			m.rallies[i].scores, next = next, m.rallies[i].scores
		}
		m.opening = &next
	}
	m.settleSides()
	return m.starts
}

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
		side := racket.A
		if m.scoresAsB(players) {
			side = racket.B
		}
		for _, w := range players {
			meaning[w], m.labels[side] = named(side), m.words[w-1]
			side = side.Other()
		}
		m.players = m.labels
	}
	for i := range m.rallies {
		r := &m.rallies[i]
		r.winner, r.server = meaning[r.winnerWord], meaning[r.serverWord]
	}
}

// commonestWords returns at most two words, in the order in which they appear. A server comes before a winner.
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

// arePlain reports whether either word means a side by itself, as A and 1 do. If the words are 0 and 1, they are names.
func (m *Match) arePlain(players []word) bool {
	var written [2]string
	for i, w := range players {
		written[i] = m.words[w-1]
	}
	isSide := func(s string) bool { return readSide([]byte(s)).isSide() }
	return written != [2]string{"0", "1"} && written != [2]string{"1", "0"} && slices.ContainsFunc(written[:], isSide)
}

// scoresAsB reports whether the first player's rallies raise the second of the scores.
func (m *Match) scoresAsB(players []word) bool {
	votes, before := 0, pair{}
	for _, r := range m.rallies {
		score := r.points
		if m.serverFirst || score == noPair {
			for side := range score {
				score[side] = max(r.games[side], 0) + 100*max(r.sets[side], 0)
			}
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
