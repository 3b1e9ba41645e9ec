package variant

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// Rules name a variant. The zero Rules name none.
type Rules uint8

// The variants.
const (
	Crazyhouse Rules = iota + 1
	Atomic
	Antichess
	Horde
	RacingKings
	ThreeCheck
	KingOfTheHill
)

const usualStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"

var table = [...]struct {
	name, title, uci, start string
	laws                    laws
}{
	Crazyhouse:    {"crazyhouse", "Crazyhouse", "crazyhouse", usualStart, crazyhouse{}},
	Atomic:        {"atomic", "Atomic", "atomic", usualStart, atomic{}},
	Antichess:     {"antichess", "Antichess", "antichess", usualStart, antichess{}},
	Horde:         {"horde", "Horde", "horde", hordeStart, horde{}},
	RacingKings:   {"racing-kings", "Racing Kings", "racingkings", raceStart, racingKings{}},
	ThreeCheck:    {"three-check", "Three-check", "3check", usualStart, threeCheck{}},
	KingOfTheHill: {"king-of-the-hill", "King of the Hill", "kingofthehill", usualStart, kingOfTheHill{}},
}

// All returns the variants.
func All() (all []Rules) {
	for rules := Rules(1); int(rules) < len(table); rules++ {
		all = append(all, rules)
	}
	return all
}

// index returns the variant's row of the table, or the empty first row for a number that names none.
func (r Rules) index() int {
	if int(r) >= len(table) {
		return 0
	}
	return int(r)
}

// Named returns the variant whose String is name.
func Named(name string) (Rules, bool) {
	for _, rules := range All() {
		if rules.String() == name {
			return rules, true
		}
	}
	return 0, false
}

// HasFiftyMoveRule reports whether play without a capture or a pawn's move leads to a draw.
func (r Rules) HasFiftyMoveRule() bool { return r.index() > 0 && table[r].laws.features().fiftyMoves }

// String returns the name that a verdict gives, such as "racing-kings".
func (r Rules) String() string { return table[r.index()].name }

// Title returns the name that PGN's Variant tag gives, such as "Racing Kings".
func (r Rules) Title() string { return table[r.index()].title }

// UCIName returns the value of the engine option UCI_Variant, such as "racingkings".
func (r Rules) UCIName() string { return table[r.index()].uci }

var starts = func() (all [len(table)]Position) {
	for _, rules := range All() {
		all[rules], _, _ = rules.ParseFEN(table[rules].start)
	}
	return all
}()

// Start returns the starting position.
func (r Rules) Start() Position { return starts[r.index()] }

// laws are the points on which variants differ. Each variant embeds orthodox, and states only its own.
type laws interface {
	// features says which kinds of move there are.
	features() features
	// validate refuses a board that cannot be played on.
	validate(p *Position) *ruling.Fault
	// kingAttackers returns the pieces that would check a side's king on a square.
	kingAttackers(p *Position, square chess.Square, side chess.Color, occupied chess.SquareSet) chess.SquareSet
	// finishMove adds the variant's own effects to a move that has been made as in orthodox chess. The turn has
	// already passed.
	finishMove(p *Position, m Move, captured chess.Piece)
	// allows reports whether a move is legal, given that the piece can move that way.
	allows(before, after *Position, m Move) bool
	// explain says why a move is not allowed, or gives nil if orthodox chess would say the same.
	explain(before, after *Position, m Move) *ruling.Fault
	// ending is the variant's own end, after which there is no move. It comes before any other.
	// There is no reason while play goes on, and no winner in a draw.
	ending(p *Position) (winner ruling.Side, reason ruling.Reason)
	// outOfMoves is the end when the side to move has no move.
	outOfMoves(p *Position) ruling.Outcome
	// cannotWin reports whether a side lacks the material to win, however the other plays.
	cannotWin(p *Position, side chess.Color) bool
}

type features struct {
	castling, pockets, checkCounters, fiftyMoves bool
	// highestPromotion is Queen or King.
	highestPromotion chess.Role
}
