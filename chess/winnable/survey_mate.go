package winnable

import "github.com/referee/referee/chess"

// allowsMate reports whether the survey leaves some square on which the loser's king could be mated.
func (s *survey) allowsMate(winner chess.Color) bool {
	loser := winner.Other()
	var checks, guards squares
	for i := range s.pieces[winner] {
		switch b := &s.pieces[winner][i]; b.piece.Role() {
		case chess.King:
			guards = kingSteps(b.reach)
		case chess.Pawn:
			checks |= pawnAttacks(b.reach, winner) | steps(chess.Pawn, b.promoted)
		default:
			checks |= steps(b.piece.Role(), b.reach)
		}
	}
	covered := checks | guards | s.targets[loser] | s.fixed
	for square := range (s.king(loser).reach & checks &^ kingSteps(^covered)).All() {
		if s.allowsMateOn(square, winner) {
			return true
		}
	}
	return false
}

// A zone is a part of the three by three squares around a king, a bit for each.
type zone uint16

const wholeZone zone = 1<<9 - 1

func zoneOf(set squares, king chess.Square) zone {
	set &= kingSteps(king.Set()) | king.Set()
	if king >= 9 {
		set >>= king - 9
	} else {
		set <<= 9 - king
	}
	return zone(set&7 | set>>5&0o70 | set>>10&0o700)
}

// A zoneSet is a set of zones.
type zoneSet [8]squares

func (zs *zoneSet) add(z zone) { zs[z>>6&7] |= 1 << (z & 63) }

// addJoined adds the union of each of others with one more zone.
func (zs *zoneSet) addJoined(others *zoneSet, more zone) {
	for high, lows := range others {
		for low := range lows.All() {
			zs.add(zone(high)<<6 | zone(low) | more)
		}
	}
}

// allowsMateOn reports whether the pieces, each on one square of its reach, can
// at once attack the king and attack or fill every square around it.
func (s *survey) allowsMateOn(king chess.Square, winner chess.Color) bool {
	// A fixed piece beside the king is taken to be its own, or guarded.
	flights := kingSteps(king.Set()) &^ s.fixed &^ s.guarded[winner]
	given := wholeZone &^ zoneOf(flights|king.Set(), king)
	var covers zoneSet
	covers.add(given)
	for _, color := range [...]chess.Color{winner, winner.Other()} {
		for i := range s.pieces[color] {
			var options zoneSet
			if b := &s.pieces[color][i]; color == winner {
				s.addAttacks(&options, b, king)
			} else if b.piece.Role() != chess.King {
				for flight := range (b.anywhere() & flights).All() {
					options.add(zoneOf(flight.Set(), king))
				}
			}
			before := covers
			for high, lows := range options {
				for low := range lows.All() {
					if option := zone(high)<<6 | zone(low); option&^given != 0 {
						covers.addJoined(&before, option)
					}
				}
			}
			if covers[wholeZone>>6].Has(63) {
				return true
			}
		}
	}
	return false
}

// addAttacks adds what the piece may attack around the king, from each square of its reach.
func (s *survey) addAttacks(options *zoneSet, b *pieceBounds, king chess.Square) {
	stands, walls := b.reach&^king.Set(), s.fixed&^king.Set()
	if b.piece.Role() == chess.King {
		stands &^= kingSteps(king.Set())
	}
	for from := range stands.All() {
		options.add(zoneOf(chess.Attacks(b.piece, from, walls), king))
	}
	for from := range (b.promoted &^ king.Set()).All() {
		options.add(zoneOf(chess.Attacks(chess.PieceOf(chess.White, chess.Queen), from, walls), king))
		options.add(zoneOf(knightSteps(from.Set()), king))
	}
}
