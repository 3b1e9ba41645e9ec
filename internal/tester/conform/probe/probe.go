// Package probe generates the inputs of a test, shrinks them, and describes wrong answers. It aims at the situations
// in which a rule applies, and knows nothing of the catalogue or its fixtures.
package probe

import (
	"encoding/json"
	"iter"
	"slices"

	"github.com/referee/referee/internal/tester/contract"
)

// A Space is the inputs of one contract. Every input that it gives is legal.
type Space interface {
	// Small yields every input of some small spaces, the simplest first.
	Small() iter.Seq[json.RawMessage]
	// Steered yields games that are steered towards rare rules. It ends only when none of the topics that it makes
	// is wanted.
	Steered(seed uint64, wanted func(Topic) bool) iter.Seq[json.RawMessage]
	// Smaller yields simpler versions of an input, the most simplified first. Repeating it always comes to an end.
	Smaller(input json.RawMessage) iter.Seq[json.RawMessage]
	// Earlier takes back so many moves or rallies. It is nil if the input has not that many.
	Earlier(input json.RawMessage, steps int) json.RawMessage
	Topic(input json.RawMessage) Topic
	// Describe words a mismatch. Mismatches that probably have the same cause get the same words.
	Describe(input, expected json.RawMessage, mismatch contract.Mismatch) string
	// Traits returns what is true of a sample, in clauses such as "the king is in check from a pawn".
	Traits(Sample) []string
	// Avoided returns a mistake like another that could have been made on an input.
	// It reports false if the input gives no chance to make one.
	Avoided(input, expected json.RawMessage, like Sample) (Sample, bool)
}

// A Topic is a kind of input. An implementation may support one and not another.
type Topic struct {
	Game string
	// Detail is a format, a board, or where a line of chess starts.
	Detail string
}

func (t Topic) String() string {
	if t.Detail == "" {
		return t.Game
	}
	return t.Game + " " + t.Detail
}

// Of returns the space of a contract.
func Of(c *contract.Contract) Space {
	return map[*contract.Contract]Space{
		contract.UCIMove.Contract:      uciMoves,
		contract.TennisGame.Contract:   tennisGames,
		contract.TicTacToe.Contract:    ticTacToeBoards,
		contract.ChessMoves.Contract:   chessMoves,
		contract.ChessStatus.Contract:  chessStatuses,
		contract.ChessSAN.Contract:     chessSANs,
		contract.ChessFEN.Contract:     chessFENs,
		contract.ChessTry.Contract:     chessTries,
		contract.ChessReadSAN.Contract: chessReadings,
		contract.ChessUndo.Contract:    chessUndos,
		contract.TennisMatch.Contract:  tennisMatches,
		contract.RacketMatch.Contract:  racketMatches,
		contract.GridGame.Contract:     gridGames,
	}[c]
}

// A space is a Space in the contract's own type. Its sources, earlier and legal may be nil.
type space[In any] struct {
	decode  func(json.RawMessage) (In, error)
	small   func() []In
	sources []source[In]
	smaller func(In) []In
	earlier func(in In, steps int) (In, bool)
	// legal filters what small, sources and smaller make.
	legal    func(In) bool
	topic    func(In) Topic
	describe describer[In]
	traits   func(In, Sample) traits
}

// A describer is [Space.Describe] for one type of input.
type describer[In any] func(in In, expected json.RawMessage, mismatch contract.Mismatch) string

// A source plays short games of one kind, and returns the inputs in each that are worth asking.
type source[In any] struct {
	weight int
	play   func(random) []In
}

// maxUnwanted is how many games in a row a source may play with no input that is wanted, before it is dropped.
const maxUnwanted = 10

func (s space[In]) isLegal(in In) bool { return s.legal == nil || s.legal(in) }

func (s space[In]) yieldLegal(inputs []In, yield func(json.RawMessage) bool) bool {
	for _, in := range inputs {
		if s.isLegal(in) && !yield(contract.JSON(in)) {
			return false
		}
	}
	return true
}

func (s space[In]) Small() iter.Seq[json.RawMessage] {
	return func(yield func(json.RawMessage) bool) { s.yieldLegal(s.small(), yield) }
}

func (s space[In]) Steered(seed uint64, wanted func(Topic) bool) iter.Seq[json.RawMessage] {
	return func(yield func(json.RawMessage) bool) {
		rng := seeded(seed)
		var live []*source[In]
		for i := range s.sources {
			live = append(live, &s.sources[i])
		}
		unwanted := map[*source[In]]int{}
		for len(live) > 0 {
			from := weighted(rng, live, func(from *source[In]) int { return from.weight })
			inputs := from.play(rng)
			if len(inputs) > 0 {
				unwanted[from]++
			}
			inputs = slices.DeleteFunc(inputs, func(in In) bool { return !wanted(s.topic(in)) })
			if len(inputs) > 0 {
				unwanted[from] = 0
			}
			if !s.yieldLegal(inputs, yield) {
				return
			}
			live = slices.DeleteFunc(live, func(from *source[In]) bool { return unwanted[from] >= maxUnwanted })
		}
	}
}

func (s space[In]) Smaller(input json.RawMessage) iter.Seq[json.RawMessage] {
	return func(yield func(json.RawMessage) bool) {
		if in, err := s.decode(input); err == nil && s.isLegal(in) {
			s.yieldLegal(s.smaller(in), yield)
		}
	}
}

func (s space[In]) Earlier(input json.RawMessage, steps int) json.RawMessage {
	in, err := s.decode(input)
	if err != nil || s.earlier == nil {
		return nil
	}
	if in, ok := s.earlier(in, steps); ok && s.isLegal(in) {
		return contract.JSON(in)
	}
	return nil
}

func (s space[In]) Topic(input json.RawMessage) Topic {
	in, _ := s.decode(input) // only legal inputs are asked
	return s.topic(in)
}

func (s space[In]) Describe(input, expected json.RawMessage, mismatch contract.Mismatch) string {
	in, _ := s.decode(input)
	return s.describe(in, expected, mismatch)
}
