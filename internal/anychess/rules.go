package anychess

import (
	"cmp"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/ruling"
)

// Rules name a game of the chess family. The zero Rules are standard chess.
type Rules struct {
	// Castling tells Chess960 from standard chess, if there is no Variant.
	Castling chess.Variant
	Variant  variant.Rules
}

// The orthodox games.
var (
	Standard = Rules{}
	Chess960 = Rules{Castling: chess.Chess960}
)

// All returns the games of the family.
func All() []Rules {
	all := []Rules{Standard, Chess960}
	for _, rules := range variant.All() {
		all = append(all, Rules{Variant: rules})
	}
	return all
}

// IsOrthodox reports whether the game is standard chess or Chess960.
func (r Rules) IsOrthodox() bool { return r.Variant == 0 }

// String returns the name that a verdict gives.
func (r Rules) String() string {
	if r == Chess960 {
		return "chess960"
	}
	return cmp.Or(r.Variant.String(), "chess")
}

// Title returns the name that PGN's Variant tag gives, or "" for standard chess.
func (r Rules) Title() string {
	if r == Chess960 {
		return "Chess960"
	}
	return r.Variant.Title()
}

// Start reads a FEN, or gives the usual start for "". That of Chess960 is the one of standard chess.
func (r Rules) Start(fen string) (Position, []ruling.Fault, error) {
	switch {
	case fen == "" && r == Standard:
		return orthodoxPosition{new(chess.Start())}, nil, nil
	case fen == "" && r == Chess960:
		return r.Start(chess.Start().FEN())
	case fen == "":
		return variantPosition{new(r.Variant.Start())}, nil, nil
	case r.IsOrthodox():
		position, warnings, err := r.Castling.ParseFEN(fen)
		return orthodoxPosition{&position}, warnings, err
	default:
		position, warnings, err := r.Variant.ParseFEN(fen)
		return variantPosition{&position}, warnings, err
	}
}

// Sides are those of every game of the family.
var Sides = [2]ruling.Side{ruling.White, ruling.Black}

// Named returns the rules whose String is name, or else those of standard chess.
func Named(name string) Rules {
	for _, rules := range All() {
		if rules.String() == name {
			return rules
		}
	}
	return Standard
}
