package winnable

import (
	"slices"
	"sync"

	"github.com/referee/referee/chess"
)

// A node is a position that the search has met.
type node struct {
	// parent is the index in visits of the position that move was played in.
	parent  int32
	move    chess.Move
	visited bool
}

// A visit is a node whose moves have been tried.
type visit struct {
	position chess.Position
	node     int32
}

// A search visits each position that can follow from the first, the most
// promising first. The order decides only how soon a mate is found: a position
// is left out only on a proof, so if none is left, there is no mate.
type search struct {
	winner chess.Color
	// trustsProofs is false only where the proofs are under test.
	trustsProofs bool
	seen         keySet
	nodes        []node
	visits       []visit
	queues       [heuristics]queue
	frequencies  frequencies
	moves        []chess.Move
}

const (
	// surveyAfter is the number of nodes after which the search starts to look for proofs. Most mates are found
	// sooner, and surveys would only slow that down.
	surveyAfter = 3000
	// lateClock is the half-move clock from which a line is steered to a capture
	// or a pawn's move, so that the seventy-five-move rule does not stop it.
	lateClock, lateCost = 110, 16
)

var searches = sync.Pool{New: func() any { return &search{trustsProofs: true} }}

// run searches for a mate by winner. The position must have a legal move.
func (s *search) run(p *chess.Position, winner chess.Color, budget int) Result {
	s.reset(p, winner)
	for turn := 0; ; turn++ {
		s.moves = s.visits[len(s.visits)-1].position.AppendLegalMoves(s.moves[:0])
		if len(s.nodes)+len(s.moves) > budget {
			return Result{Answer: Unknown, Nodes: len(s.nodes)}
		}
		if mate, found := s.tryMoves(); found {
			return Result{Answer: Yes, Line: s.lineTo(mate), Nodes: len(s.nodes)}
		}
		if !s.visitNext(&s.queues[turn%heuristics]) {
			return Result{Answer: No, Reason: Exhausted, Nodes: len(s.nodes)}
		}
	}
}

func (s *search) reset(p *chess.Position, winner chess.Color) {
	s.winner = winner
	s.seen.reset()
	s.seen.add(p.Key())
	s.nodes = append(s.nodes[:0], node{visited: true})
	s.visits = append(s.visits[:0], visit{position: *p})
	clear(s.frequencies[:])
	for i := range s.queues {
		s.queues[i].reset()
	}
}

// tryMoves queues what follows from the last position visited, or finds a mate in it.
func (s *search) tryMoves() (mate chess.Move, found bool) {
	parent := len(s.visits) - 1
	for _, move := range s.moves {
		next := s.visits[parent].position
		next.Apply(move)
		if s.trustsProofs && next.HalfmoveClock() == 0 && lacksMaterial(&next, s.winner) {
			continue
		}
		isNew := s.seen.add(next.Key())
		if !isNew {
			continue
		}
		var measured features
		measured.measure(&next, s.winner)
		if measured[flights]+measured[unchecked] == 0 && next.IsCheckmate() {
			return move, true
		}
		s.frequencies.note(&measured, &next, move, s.winner)
		s.nodes = append(s.nodes, node{parent: int32(parent), move: move})
		late := lateCost * max(next.HalfmoveClock()-lateClock, 0)
		for i, cost := range measured.costs() {
			s.queues[i].push(cost + late)
		}
	}
	return chess.Move{}, false
}

// visitNext takes the best node of a queue that may still lead to mate. Every
// node is in every queue, so when one is empty the search is over.
func (s *search) visitNext(q *queue) bool {
	for {
		index, ok := q.pop()
		if !ok {
			return false
		}
		n := &s.nodes[index]
		if n.visited {
			continue
		}
		n.visited = true
		before := &s.visits[n.parent].position
		if p := before.After(n.move); !s.isDisproved(before, &p) {
			s.visits = append(s.visits, visit{position: p, node: index})
			return true
		}
	}
}

// isDisproved reports whether a position is proved to have no mate. To save time, it looks only after a move that
// may have changed something for good.
func (s *search) isDisproved(before, p *chess.Position) bool {
	return s.trustsProofs && len(s.nodes) > surveyAfter && (p.HalfmoveClock() == 0 || before.IsCheck()) &&
		(isBlockaded(p, s.winner) || kingsCannotHelp(p, s.winner))
}

func (s *search) lineTo(mate chess.Move) []chess.Move {
	line := []chess.Move{mate}
	for at := s.visits[len(s.visits)-1].node; at != 0; at = s.visits[s.nodes[at].parent].node {
		line = append(line, s.nodes[at].move)
	}
	slices.Reverse(line)
	return line
}
