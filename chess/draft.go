package chess

import "github.com/referee/referee/ruling"

// maxCounter bounds the half-move clock and the move number, far above any game's.
const maxCounter = 1_000_000

// A draft is a position while it is being built, before it is known to be playable.
type draft struct {
	Position
	warnings []ruling.Fault
}

// finish refuses a draft that cannot be played, and warns of one that is odd.
func (d *draft) finish() (Position, []ruling.Fault, error) {
	if fault := d.checkPlayable(); fault != nil {
		return Position{}, nil, fault
	}
	d.warnOfOddities()
	return d.Position, d.warnings, nil
}

// grantCastling gives the castling right that a FEN's letter names. If the board rules that out, it warns instead.
func (d *draft) grantCastling(letter byte) {
	color := White
	if letter >= 'a' {
		color = Black
	}
	king, rooks := d.King(color), d.Pieces(color, Rook)&color.backRank()
	name := letter | 0x20
	switch name {
	case 'k':
		rooks &= kingside.squares(king)
	case 'q':
		rooks &= queenside.squares(king)
	default:
		rooks &= fileSet(int(name - 'a'))
	}
	side := wingOf(king, rooks.First())
	rook := side.outermost(rooks)
	switch {
	case d.Pieces(color, King) == 0:
		d.warn("the castling right %c is dropped: %s has no king", letter, color.player())
	case !color.backRank().Has(king):
		d.warn("the castling right %c is dropped: %s has left its rank", letter, d.name(king, owned))
	case rooks == 0:
		d.warn("the castling right %c is dropped: %s has no rook for it", letter, color.player())
	case d.castling&side.squares(king)&^rook.Set() != 0:
		d.warn("the castling right %c is dropped: %s already has one on the %s", letter, color.player(), side)
	case standardCastlingRooks(king).Has(rook):
		d.castling |= rook.Set()
	case d.variant == Chess960 || isFile(name):
		d.castling |= rook.Set()
		d.variant = Chess960
	default:
		d.warn("the castling right %c is dropped: only in Chess960 could %s castle with %s", letter,
			d.name(king, plain), d.name(rook, plain))
	}
}

// grantEnPassant sets the en passant square. If no pawn can have just stepped over it, it warns instead.
func (d *draft) grantEnPassant(passed Square) {
	origin, pawn := passed.Set().shifted(d.turn.forward()), passed.Set().shifted(-d.turn.forward())
	isEmptyBehind := d.Occupied()&(origin|passed.Set()) == 0
	if d.turn.rank(6).Has(passed) && d.Pieces(d.turn.Other(), Pawn)&pawn != 0 && isEmptyBehind {
		d.passed = passed
	} else {
		d.warn("the en passant square %s is dropped: no %s pawn can have just stepped over it", passed, d.turn.Other())
	}
}

// setCounters sets the clock and the move number. Move 0 counts as move 1, since many programs write it for a
// composed position.
func (p *Position) setCounters(halfmoves, move int) {
	p.halfmoves, p.ply = int32(halfmoves), 2*int32(max(move, 1)-1)+int32(p.Turn())
}

// checkPlayable refuses a board on which the rules of movement make no sense.
func (d *draft) checkPlayable() *ruling.Fault {
	for color := range Color(2) {
		if kings := d.Pieces(color, King); kings == 0 {
			return refusal(ruling.BadPosition, "%s has no king", color.player())
		} else if kings.several() {
			return refusal(ruling.BadPosition, "%s has %d kings, on %s", color.player(), kings.Count(),
				kings.list("and"))
		}
	}
	if pawns := d.byRole[Pawn] & backRanks; pawns != 0 {
		return refusal(ruling.BadPosition, "a pawn stands on %s, and none can be on the first or last rank",
			pawns.First())
	}
	waiting := d.King(d.turn.Other())
	if checkers := d.attackers(waiting, d.turn, d.Occupied()); checkers != 0 {
		return refusal(ruling.BadPosition, "it is %s's turn, but %s is in check from %s", d.turn.player(),
			d.name(waiting, owned), d.names(checkers))
	}
	return nil
}

func (d *draft) warnOfOddities() {
	for color := range Color(2) {
		spare := func(role Role, on SquareSet, atStart int) int {
			return max((d.Pieces(color, role)&on).Count()-atStart, 0)
		}
		pawns := d.Pieces(color, Pawn).Count()
		promoted := spare(Knight, everywhere, 2) + spare(Rook, everywhere, 2) + spare(Queen, everywhere, 1) +
			spare(Bishop, darkSquares, 1) + spare(Bishop, ^darkSquares, 1)
		if pawns > 8 {
			d.warn("%s has %d pawns", color.player(), pawns)
		} else if pawns+promoted > 8 {
			d.warn("%s has too many pieces: %d must have been promoted, and only %d pawns are gone", color.player(),
				promoted, 8-pawns)
		}
	}
	// In a double check one check is discovered, so at least one must come from a bishop, rook or queen.
	checkers := d.Checkers()
	if checkers.Count() > 2 || (checkers & (d.byRole[Pawn] | d.byRole[Knight])).several() {
		d.warn("no move can give check with %s at once", d.names(checkers))
	}
}

func (d *draft) warn(format string, args ...any) {
	fault := refusal(OddPosition, format, args...)
	fault.Severity = ruling.Warning
	d.warnings = append(d.warnings, *fault)
}
