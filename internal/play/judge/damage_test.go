package judge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
)

// This file damages games in the ways that people and programs do.

// A word is a written move, with the index that it had in the true game.
type word struct {
	text string
	ply  int
}

func wordsOf(moves []chess.Move) (words []word) {
	position := chess.Start()
	for ply, move := range moves {
		words = append(words, word{position.SAN(move), ply})
		position.Apply(move)
	}
	return words
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// A miswriting gives another text for a move. It may fail to change it.
type miswriting func(r *rand.Rand, p *chess.Position, move chess.Move) string

func retarget(p *chess.Position, move chess.Move, to chess.Square) string {
	return strings.Replace(p.SAN(move), move.To().String(), to.String(), 1)
}

func neighbouringSquare(r *rand.Rand, p *chess.Position, move chess.Move) string {
	around := chess.Attacks(chess.PieceOf(chess.White, chess.King), move.To(), 0)
	return retarget(p, move, pick(r, slices.Collect(around.All())))
}

func anySquare(r *rand.Rand, p *chess.Position, move chess.Move) string {
	return retarget(p, move, chess.Square(r.IntN(64)))
}

func pieceLetter(r *rand.Rand, p *chess.Position, move chess.Move) string {
	if move.IsCastling() {
		return pick(r, []string{"O-O", "O-O-O"})
	}
	return pick(r, []string{"", "N", "B", "R", "Q", "K"}) + strings.TrimLeft(p.SAN(move), "NBRQK")
}

func otherOrigin(r *rand.Rand, p *chess.Position, move chess.Move) string {
	for _, other := range p.LegalMoves() {
		if other != move && other.To() == move.To() && p.PieceAt(other.From()) == p.PieceAt(move.From()) {
			noOrigin := strings.TrimRight(p.SAN(move)[:1], "abcdefgh") + move.To().String()
			return pick(r, []string{p.SAN(other), noOrigin})
		}
	}
	return p.SAN(move)
}

func oneCharacter(r *rand.Rand, p *chess.Position, move chess.Move) string {
	letters := []byte(p.SAN(move))
	letters[r.IntN(len(letters))] = pick(r, []byte("abcdefgh12345678NBRQK"))
	return string(letters)
}

func anyLegalMove(r *rand.Rand, p *chess.Position, _ chess.Move) string {
	return p.SAN(pick(r, p.LegalMoves()))
}

var miswritings = []miswriting{neighbouringSquare, anySquare, pieceLetter, otherOrigin, oneCharacter, anyLegalMove}

// A damage changes the words of a game at an index. It returns nil if it cannot be done there.
type damage func(r *rand.Rand, game []chess.Move, words []word, at int) []word

func wrongMove(r *rand.Rand, game []chess.Move, words []word, at int) []word {
	position, ply := chess.Start(), words[at].ply
	for _, move := range game[:ply] {
		position.Apply(move)
	}
	wrong := pick(r, miswritings)(r, &position, game[ply])
	if wrong == words[at].text {
		return nil
	}
	return slices.Concat(words[:at], []word{{wrong, ply}}, words[at+1:])
}

// lost removes a run of moves from before the last one.
func lost(fewest, most int) damage {
	return func(r *rand.Rand, _ []chess.Move, words []word, at int) []word {
		end := at + fewest + r.IntN(most-fewest+1)
		if end >= len(words) {
			return nil
		}
		return slices.Concat(words[:at], words[end:])
	}
}

// doubled writes a move or a pair twice.
func doubled(r *rand.Rand, _ []chess.Move, words []word, at int) []word {
	return slices.Concat(words[:min(at+1+r.IntN(2), len(words))], words[at:])
}

// swapped exchanges a move with the next one, or with the same side's next one.
func swapped(r *rand.Rand, _ []chess.Move, words []word, at int) []word {
	other := at + 1 + r.IntN(2)
	if other >= len(words) {
		return nil
	}
	words = slices.Clone(words)
	words[at].text, words[other].text = words[other].text, words[at].text
	return words
}

// A harm is a kind of damage that is measured. Its slips are made one after the other.
type harm struct {
	name  string
	slips []damage
}

func anySlip(r *rand.Rand, game []chess.Move, words []word, at int) []word {
	return pick(r, []damage{wrongMove, wrongMove, wrongMove, lost(1, 2), doubled, swapped})(r, game, words, at)
}

var harms = []harm{
	{"a wrong move", []damage{wrongMove}},
	{"a lost move", []damage{lost(1, 1)}},
	{"doubled moves", []damage{doubled}},
	{"swapped moves", []damage{swapped}},
	{"a lost pair", []damage{lost(2, 2)}},
	{"a lost line", []damage{lost(3, 16)}},
	{"two slips", []damage{anySlip, anySlip}},
}

// do damages a game of more than four plies. It also returns the games that a right mend may give:
// the true one, and each that keeps just one of two slips, since a slip that is legal cannot be seen.
func (h harm) do(r *rand.Rand, game []chess.Move) (damaged []word, right [][]word) {
	words := wordsOf(game)
	right = [][]word{words}
	for damaged == nil {
		damaged = h.slips[0](r, game, words, r.IntN(len(words)))
	}
	for len(h.slips) > 1 {
		// The second slip is made twice from one seed: in the damaged game, and at the same move of the true one.
		at, seed := r.IntN(len(damaged)), r.Uint64()
		both := h.slips[1](rand.New(rand.NewPCG(seed, 0)), game, damaged, at)
		alone := h.slips[1](rand.New(rand.NewPCG(seed, 0)), game, words, damaged[at].ply)
		if both != nil && alone != nil {
			return both, append(right, damaged, alone)
		}
	}
	return damaged, right
}

// The ways in which a damaged game is numbered.
const (
	numbersKept   = "kept"
	renumbered    = "renumbered"
	numbersAbsent = "absent"
)

var numberings = []string{numbersKept, renumbered, numbersAbsent}

func movetextOf(words []word, numbering string) string {
	var text strings.Builder
	for i, w := range words {
		if numbering == renumbered {
			w.ply = i
		}
		if w.ply%2 == 0 && numbering != numbersAbsent {
			fmt.Fprintf(&text, "%d. ", w.ply/2+1)
		}
		text.WriteString(w.text + " ")
	}
	return text.String() + "*"
}

// isGame reports whether the words are legal, and are these moves.
func isGame(words []word, moves []chess.Move) bool {
	if strings.Trim(words[len(words)-1].text, "12345678") == "" {
		words = words[:len(words)-1] // a last move that is miswritten as digits is read as a move number
	}
	position := chess.Start()
	return slices.EqualFunc(words, moves, func(w word, want chess.Move) bool {
		move, err := position.ParseMove(w.text)
		position.Apply(want)
		return err == nil && move == want
	})
}
