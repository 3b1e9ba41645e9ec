package variant

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// ParseFEN reads a position as [chess.Variant.ParseFEN] does, with castling from
// any squares. It takes pockets in brackets or as a ninth rank, "~" after a
// promoted piece, and checks as those that remain, "3+3" before the clocks, or
// those that were given, "+0+0" at the end.
//
// It refuses a position that the variant cannot be played from, and pockets or
// counters in a variant that has none. A right that the board rules out is
// dropped with a warning.
func (r Rules) ParseFEN(fen string) (position Position, warnings []ruling.Fault, err error) {
	if r == 0 || int(r) >= len(table) {
		return Position{}, nil, ruling.Errorf(ruling.Unsupported, "there is no variant number %d", r)
	}
	p, fields := Position{rules: r}, strings.Fields(fen)
	var fault *ruling.Fault
	if len(fields) > 0 {
		fields[0], fault = p.cutPockets(fields[0])
	}
	if at := slices.IndexFunc(fields, isCounter); at > 1 {
		fault = cmp.Or(fault, p.readCounters(fields[at]))
		fields = slices.Delete(fields, at, at+1)
	}
	if fault != nil {
		return Position{}, nil, fault
	}
	setup, warnings, err := chess.Chess960.ParseSetup(strings.Join(fields, " "))
	if err != nil {
		return Position{}, nil, err
	}
	p.setUp(&setup)
	if fault := cmp.Or(p.laws().validate(&p), p.needWaitingKingSafe()); fault != nil {
		return Position{}, nil, fault
	}
	return p, warnings, nil
}

func isCounter(field string) bool { return strings.Contains(field, "+") }

func (p *Position) setUp(setup *chess.Setup) {
	for square, piece := range setup.Board {
		if piece != chess.NoPiece {
			p.put(chess.Square(square), piece)
		}
	}
	if p.laws().features().castling {
		p.castling = setup.CastlingRooks
	}
	p.promoted &= p.Occupied() &^ p.byRole[chess.Pawn] &^ p.byRole[chess.King]
	p.turn, p.passed = setup.Turn, setup.EnPassant
	p.halfmoves, p.ply = int32(setup.HalfmoveClock), int32(2*(setup.MoveNumber-1)+int(setup.Turn))
}

func (p *Position) needWaitingKingSafe() *ruling.Fault {
	if checkers := p.checkers(p.turn.Other()); checkers != 0 {
		return refusal(ruling.BadPosition, "it is %s's turn, but %s is in check from %s", players[p.turn],
			players[p.turn.Other()], p.name(checkers))
	}
	return nil
}

// Setup returns the board, turn, rights and clocks. It has no place for pockets or counters.
func (p Position) Setup() chess.Setup {
	return chess.Setup{
		Board: p.board, Turn: p.turn, CastlingRooks: p.castling, EnPassant: p.passed,
		HalfmoveClock: p.HalfmoveClock(), MoveNumber: p.MoveNumber(),
	}
}

// FEN writes the position as [chess.Position.FEN] does, with the pockets in
// brackets in Crazyhouse, and the checks that remain in Three-check.
func (p Position) FEN() string {
	setup := p.Setup()
	setup.EnPassant = p.legalEnPassant()
	fen := setup.FEN()
	switch features := p.laws().features(); {
	case features.pockets:
		placement, rest, _ := strings.Cut(fen, " ")
		return p.withPockets(placement) + " " + rest
	case features.checkCounters:
		return strings.Join(slices.Insert(strings.Fields(fen), 4, p.counters()), " ")
	default:
		return fen
	}
}

// String returns the FEN.
func (p Position) String() string { return p.FEN() }

// MarshalText gives the FEN, which does not name the variant. See [Position.UnmarshalText].
func (p Position) MarshalText() ([]byte, error) { return []byte(p.FEN()), nil }
