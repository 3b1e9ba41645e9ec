package convention

import (
	"encoding/json"
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

// All has every convention. Where one includes another, the wider comes first.
var All = List{
	{
		Name:    "castling-onto-rook",
		Summary: "Castling is written e1h1, or both ways, and is then sent so too",
		answers: byContract{
			contract.ChessMoves.Contract:   typed(listingCastlingsOntoRooks),
			contract.ChessSAN.Contract:     typed(keyingCastlingsOntoRooks),
			contract.ChessReadSAN.Contract: typed(namingCastlingOntoRook),
		},
		input: sendingCastlingsOntoRooks,
	},
	{
		Name:        "promotion-listed-once",
		Summary:     "A promotion is listed once, with no piece, e7e8",
		answers:     byContract{contract.ChessMoves.Contract: typed(withEveryPromotion)},
		contradicts: func(moves json.RawMessage) bool { return namesNewPiece().Match(moves) },
	},
	{
		Name:    "queen-by-default",
		Summary: "A promotion that names no piece makes a queen",
		answers: byContract{
			contract.ChessTry.Contract:     typed(refusingDefaultQueen),
			contract.ChessReadSAN.Contract: typed(refusingDefaultQueenInSAN),
		},
	},
	{
		Name:    "mate-is-not-check",
		Summary: "A king that is mated is not said to be in check",
		answers: byContract{contract.ChessStatus.Contract: typed(withoutCheckInMate)},
	},
	{
		Name:    "castling-with-zeros",
		Summary: "SAN writes castling with zeros, 0-0",
		answers: replacingInSAN("O", "0"),
	},
	{
		Name:    "no-check-marks",
		Summary: "SAN has no + or #",
		answers: replacingInSAN("+", "", "#", ""),
	},
	{
		Name:    "promotion-without-equals",
		Summary: "SAN writes a promotion with no equals sign, e8Q",
		answers: replacingInSAN("=", ""),
	},
	{
		Name:    "pawn-drop-without-letter",
		Summary: "SAN writes the drop of a pawn with no letter, @e4",
		answers: replacingInSAN("P@", "@"),
	},
	{
		Name:    "en-passant-always",
		Summary: "A FEN has an en passant square after every double step",
		answers: inFENs(withEnPassantAlways),
	},
	{
		Name:    "en-passant-if-adjacent",
		Summary: "A FEN has one if an enemy pawn is beside the one that moved",
		answers: inFENs(withEnPassantIfAdjacent),
	},
	{
		Name:    "drop-resets-clock",
		Summary: "In crazyhouse any drop resets the halfmove clock",
		answers: inFENs(withClockSinceDrop),
	},
	{
		Name:    "other-fen-style",
		Summary: "A FEN has Shredder's castling, pockets as a ninth rank, or +0+0",
		answers: inFENs(inRefereesStyle),
	},
	{
		Name:    "no-tiebreak-points",
		Summary: "A set is written 7-6, without the points of its tiebreak",
		answers: inStandings(dropTiebreakPoints),
	},
	{
		Name:    "serve-after-the-end",
		Summary: "A server or a change of ends is given after the match",
		answers: inStandings(dropServeAfterTheEnd),
	},
	{
		Name:    "moves-ignored-after-the-end",
		Summary: "A move after the end of a grid game is ignored, not refused",
		answers: byContract{contract.GridGame.Contract: typed(ignoringMoveAfterTheEnd)},
	},
	{
		Name:    "foul-refused",
		Summary: "In renju a forbidden move is refused, and does not lose the game",
		answers: byContract{contract.GridGame.Contract: typed(refusingFoul)},
	},
}

func withoutCheckInMate(_ contract.Line, status map[string]bool) map[string]bool {
	if status["check"] && status["checkmate"] {
		status["check"] = false
	}
	return status
}

func dropTiebreakPoints(_ contract.Rallies, standing map[string]any) {
	if score, ok := standing["score"].(string); ok {
		standing["score"] = tiebreakPoints().ReplaceAllString(score, "")
	}
}

func dropServeAfterTheEnd(in contract.Rallies, standing map[string]any) {
	match, _ := in.Match() // only legal inputs are asked
	if !match.Over() || standing["winner"] == nil {
		return
	}
	for key, none := range map[string]any{"server": nil, "change_ends": false} {
		if _, isGiven := standing[key]; isGiven {
			standing[key] = none
		}
	}
}

func ignoringMoveAfterTheEnd(in contract.GridPlay, result string) string {
	board, err := in.Board()
	if result == contract.Illegal && err != nil && ruling.FaultOf(err).Code == ruling.GameOver {
		return contract.ResultOf(board)
	}
	return result
}

func refusingFoul(in contract.GridPlay, result string) string {
	if board, _ := in.Board(); result == "O" && board.Foul() != nil {
		return contract.Illegal
	}
	return result
}

var tiebreakPoints = lazy.Regexp(`\(\d+\)`)

func replacingInSAN(oldAndNew ...string) byContract {
	replacer := strings.NewReplacer(oldAndNew...)
	restate := typed(func(_ contract.Line, san map[string]string) map[string]string {
		for move, text := range san {
			san[move] = replacer.Replace(text)
		}
		return san
	})
	return byContract{contract.ChessSAN.Contract: restate}
}

func inStandings(edit func(in contract.Rallies, standing map[string]any)) byContract {
	restate := typed(func(in contract.Rallies, standing map[string]any) map[string]any {
		edit(in, standing)
		return standing
	})
	return byContract{contract.TennisMatch.Contract: restate, contract.RacketMatch.Contract: restate}
}
