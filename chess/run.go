package chess

import "slices"

// This file is the fast path for replaying games. Property tests hold it to the move generator.

// PushAll plays moves for as long as each is legal, and returns how many it
// played. It stops after a move that makes IsDrawnDespiteMoves true.
// Like Push, it plays on in a game that is already drawn. It is the fastest way to replay a game.
func (g *Game) PushAll(moves []SAN) (played int) {
	p := &g.position
	g.history = slices.Grow(g.history, len(moves))
	for played < len(moves) {
		before := len(g.history)
		count := applyOrdinary(p, moves[played:], g.history[before:cap(g.history)])
		g.history = g.history[:before+count]
		played += count
		if played < len(moves) && (count == 0 || !p.mayBeDrawn()) {
			move, ok := p.Match(moves[played])
			if !ok {
				break
			}
			g.Push(move)
			played++
		}
		if p.mayBeDrawn() && g.isDrawnDespiteMoves() {
			break
		}
	}
	return played
}

// applyOrdinaryPortably plays moves until findOrdinary refuses one, or one may
// have drawn the game, and records each in a step. There must be a step for each move.
func applyOrdinaryPortably(p *Position, moves []SAN, steps []step) (played int) {
	for steps = steps[:len(moves)]; played < len(moves); {
		from, to, ok := p.findOrdinary(&moves[played])
		if !ok {
			break
		}
		steps[played].record(p, Move{from: from, to: to})
		mover, captured := p.moveOrdinary(from, to)
		p.endTurn(from, to, mover, captured)
		played++
		if p.mayBeDrawn() {
			break
		}
	}
	return played
}

// findOrdinary builds no move list: it looks back from the target for the one
// piece that could have come there. It leaves to Match castling, en passant,
// promotion, a move given by its squares alone, rivals that a blocker does not
// tell apart, and every illegal move.
func (p *Position) findOrdinary(san *SAN) (from, to Square, ok bool) {
	us, to, occupied := p.turn&1, san.to&63, p.Occupied()
	approach := &approaches[san.form&15][us]
	origin := approach.origins[to] & san.from & p.Pieces(us, approach.role)
	if origin == 0 || approach.lands&(1<<(p.board[to]&31)) == 0 || san.promotion != NoRole {
		return 0, 0, false
	}
	from = origin.First()
	isOpen := between(to, from)&occupied == 0
	if origin.several() {
		// Of two rooks that share a line with the target, one is usually blocked.
		other := origin.withoutFirst()
		if other.several() || isOpen == (between(to, other.First())&occupied == 0) {
			return 0, 0, false
		} else if !isOpen {
			from = other.First()
		}
	} else if !isOpen {
		return 0, 0, false
	}
	// If it is the king that moves, its square is the target. A branch would be mispredicted.
	king := (p.Pieces(us, King)&^from.Set() | to.Set()&approach.movesKing).First()
	return from, to, areBlocked(p.attackersOnEmptyBoard(king, us)&^to.Set(), king, occupied&^from.Set()|to.Set())
}

// An approach says how the pieces of one form and colour arrive on a square.
type approach struct {
	// origins gives, for each target, where a piece could come from on an empty
	// board. It is empty where a pawn would promote.
	origins [64]SquareSet
	// movesKing is every square for the king's approach, and none for the others.
	movesKing SquareSet
	// lands has a bit for each Piece that may stand on the target.
	lands uint32
	role  Role

	// The rest spares the assembly some sums.
	color Color
	piece Piece
	// keepsClock is all ones, but none for a pawn.
	keepsClock int32
	// passes gives the square between, for both ends of a pawn's double step.
	passes [64]Square
}

var approaches = makeApproaches()

func makeApproaches() (all [16][2]approach) {
	for color := range Color(2) {
		const empty = 1 << NoPiece
		enemies := uint32(0b1111110) << PieceOf(color.Other(), NoRole)
		for f := pawnAdvance; f <= pawnCapture; f++ {
			a := &all[f][color]
			a.role, a.lands, a.color, a.piece = f.role(), empty|enemies, color, PieceOf(color, f.role())
			if a.role != Pawn {
				a.keepsClock = -1
			}
			if a.role == King {
				a.movesKing = everywhere
			}
			for from := range Square(64) {
				targets := Attacks(PieceOf(color, a.role), from, 0)
				if f == pawnAdvance && (color.rank(2) | color.rank(4)).Has(from) {
					a.passes[from] = (color.rank(3) & fileSet(from.File())).First()
				}
				switch f {
				case pawnAdvance:
					targets, a.lands = pawnAdvances(color, from)&^backRanks, empty
				case pawnCapture:
					targets, a.lands = targets&^backRanks, enemies
				}
				for to := range targets.All() {
					a.origins[to] |= from.Set()
				}
			}
		}
	}
	return all
}
