// Package laws decides how a game of chess or a variant ends, by the FIDE Laws. Packages chess and variant
// know only the endings that show on the board. This one adds resignations, flag falls, claims, agreed draws
// and dead positions.
//
// A server keeps a [Game]. The functions are the same rules, for code that keeps the moves in its own way.
package laws

import (
	"fmt"
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/chess/winnable"
	"github.com/referee/referee/ruling"
)

// DrawRefused is a claim of a draw, or an agreement to one, that the Laws do not allow.
const DrawRefused ruling.Code = "draw-refused"

// A Position is a *[chess.Position] or a *[variant.Position], and no other type.
type Position interface {
	Turn() chess.Color
	MoveNumber() int
	HalfmoveClock() int
	PieceAt(chess.Square) chess.Piece
	IsCheck() bool
	LegalMoves() []chess.Move
	FEN() string
	SAN(chess.Move) string
	UCI(chess.Move) string
}

// OnBoard takes the outcome that a chess.Game or a variant.Game gives, and makes it a draw if the position
// is dead (Law 5.2.2). It does no search, so it can follow every move, and it misses the rarest dead positions.
func OnBoard(position Position, outcome ruling.Outcome) ruling.Outcome {
	if orthodox, ok := position.(*chess.Position); ok && !outcome.Over() && winnable.IsDead(orthodox) {
		return ruling.Drawn(winnable.DeadPosition)
	}
	return outcome
}

// CheckAgreement refuses a draw that is agreed before both players have moved (Law 5.2.3).
func CheckAgreement(position Position) error {
	if position.MoveNumber() == 1 {
		return ruling.Errorf(DrawRefused, "a draw can be agreed only once both players have moved")
	}
	return nil
}

// Claim rules on a claim of a draw (Laws 9.2 and 9.3), given the claims that the game's Claims method allows.
// The ground is [chess.ThreefoldRepetition], [chess.FiftyMoves], or empty for either.
func Claim(position Position, allowed []ruling.Reason, ground ruling.Reason) (ruling.Outcome, error) {
	if ground == "" && len(allowed) > 0 {
		return ruling.Drawn(allowed[0]), nil
	}
	if slices.Contains(allowed, ground) {
		return ruling.Drawn(ground), nil
	}
	const noRepetition = "this position has not occurred three times"
	notFifty := fmt.Sprintf("only %d of the 100 plies without a capture or pawn move have been played",
		position.HalfmoveClock())
	if other, ok := position.(*variant.Position); ok && !other.Rules().HasFiftyMoveRule() {
		notFifty = other.Rules().Title() + " has no fifty-move rule"
	}
	var why string
	switch ground {
	case "":
		why = "no draw can be claimed: " + noRepetition + ", and " + notFifty
	case chess.ThreefoldRepetition:
		why = noRepetition
	case chess.FiftyMoves:
		why = notFifty
	default:
		why = fmt.Sprintf("%q is no ground for a claim", ground)
	}
	return ruling.Outcome{}, ruling.Errorf(DrawRefused, "%s", why)
}

// needsMate reports whether a win for this reason is a draw if the winner could never have mated
// (Laws 5.1.2, 6.9 and 7.5.5).
func needsMate(reason ruling.Reason) bool {
	return reason == ruling.Resignation || reason == ruling.Timeout || reason == ruling.Infraction
}

// A Search says whether a side can still mate. It lets a caller of [Rule] set the budget, or remember answers.
type Search func(*chess.Position, chess.Color) winnable.Result

// DefaultSearch is [winnable.Decide] with its default budget.
func DefaultSearch(position *chess.Position, side chess.Color) winnable.Result {
	return winnable.Decide(position, side, winnable.DefaultBudget)
}

// A Ruling is what the Laws make of a declared outcome.
type Ruling struct {
	Outcome ruling.Outcome
	// Note explains a win that became a draw, or one that stands unproven. It is empty otherwise.
	Note string
}

// Rule makes a draw of a declared win that needs a mate, if the winner cannot mate. Any other outcome stands.
// In a variant only the material counts, and search is not called.
func Rule(position Position, declared ruling.Outcome, search Search) Ruling {
	if declared.Status != ruling.Won || !needsMate(declared.Reason) {
		return Ruling{Outcome: declared}
	}
	winner, drawn := chess.ColorOf(declared.Winner), ruling.Drawn(declared.Reason)
	switch position := position.(type) {
	case *variant.Position:
		if position.HasInsufficientMaterial(winner) {
			return Ruling{drawn, fmt.Sprintf("drawn, since %s lacks the material to win", winner)}
		}
	case *chess.Position:
		result := search(position, winner)
		if result.Answer == winnable.No {
			return Ruling{drawn, fmt.Sprintf("drawn, since %s cannot mate: %s", winner, result.Reason.Explain())}
		}
		if result.Answer == winnable.Unknown {
			const note = "the win stands, though the search found neither a mate for %s nor a proof that there is none"
			return Ruling{declared, fmt.Sprintf(note, winner)}
		}
	}
	return Ruling{Outcome: declared}
}
