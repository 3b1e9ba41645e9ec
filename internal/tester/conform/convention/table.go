package convention

import (
	"regexp"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

type byContract = map[*contract.Contract]restatement

// All has every convention, a wider one before a narrower.
var All = List{
	{
		Name: "castling-onto-rook", Summary: "Castling is written as the king's move onto its rook, e1h1",
		answers: byContract{contract.ChessMoves.Contract: typed(listingCastlingsOntoRooks), contract.ChessSAN.Contract: typed(keyingCastlingsOntoRooks)},
		line:    castlingsOntoRooks,
	},
	{
		Name: "promotion-listed-once", Summary: "A promotion is listed once, with no piece, e7e8",
		answers: byContract{contract.ChessMoves.Contract: typed(withEveryPromotion)},
	},
	{
		Name: "mate-is-not-check", Summary: "A king that is mated is not said to be in check",
		answers: byContract{contract.ChessStatus.Contract: typed(func(_ contract.Line, status map[string]bool) map[string]bool {
			if status["check"] && status["checkmate"] {
				status["check"] = false
			}
			return status
		})},
	},
	{
		Name: "castling-with-zeros", Summary: "SAN writes castling with zeros, 0-0",
		answers: byContract{contract.ChessSAN.Contract: replacingInSAN("O", "0")},
	},
	{
		Name: "no-check-marks", Summary: "SAN has no + or #",
		answers: byContract{contract.ChessSAN.Contract: replacingInSAN("+", "", "#", "")},
	},
	{
		Name: "promotion-without-equals", Summary: "SAN writes a promotion with no equals sign, e8Q",
		answers: byContract{contract.ChessSAN.Contract: replacingInSAN("=", "")},
	},
	{
		Name: "pawn-drop-without-letter", Summary: "SAN writes the drop of a pawn with no letter, @e4",
		answers: byContract{contract.ChessSAN.Contract: replacingInSAN("P@", "@")},
	},
	{
		Name: "en-passant-always", Summary: "A FEN has an en passant square after every double step",
		answers: byContract{contract.ChessFEN.Contract: writingEnPassant(false)},
	},
	{
		Name: "en-passant-if-adjacent", Summary: "A FEN has an en passant square if an enemy pawn is beside the one that moved, though it may not capture",
		answers: byContract{contract.ChessFEN.Contract: writingEnPassant(true)},
	},
	{
		Name: "other-fen-style", Summary: "The FEN of a variant has its castling rights, pockets or checks in another of the known styles",
		answers: byContract{contract.ChessFEN.Contract: typed(inRefereesStyle)},
	},
	{
		Name: "no-tiebreak-points", Summary: "A set is written 7-6, without the points of its tiebreak",
		answers: inStandings(func(_ contract.Rallies, standing map[string]any) {
			if score, ok := standing["score"].(string); ok {
				standing["score"] = tiebreakPoints.ReplaceAllString(score, "")
			}
		}),
	},
	{
		Name: "serve-after-the-end", Summary: "A server or a change of ends is still given once the match is over",
		answers: inStandings(func(in contract.Rallies, standing map[string]any) {
			match, _ := in.Match() // only legal inputs are asked
			for key, none := range map[string]any{"server": nil, "change_ends": false} {
				if _, isGiven := standing[key]; isGiven && match.Over() && standing["winner"] != nil {
					standing[key] = none
				}
			}
		}),
	},
	{
		Name: "moves-ignored-after-the-end", Summary: "A move after the end of the game is ignored, not refused",
		answers: byContract{contract.GridGame.Contract: typed(func(in contract.GridPlay, result string) string {
			if board, err := in.Board(); result == contract.Illegal && err != nil && ruling.FaultOf(err).Code == ruling.GameOver {
				return contract.ResultOf(board)
			}
			return result
		})},
	},
	{
		Name: "foul-refused", Summary: "In renju a forbidden move is refused, and does not lose the game",
		answers: byContract{contract.GridGame.Contract: typed(func(in contract.GridPlay, result string) string {
			if board, _ := in.Board(); result == "O" && board.Foul() != nil {
				return contract.Illegal
			}
			return result
		})},
	},
}

var tiebreakPoints = regexp.MustCompile(`\(\d+\)`)

func replacingInSAN(oldAndNew ...string) restatement {
	replacer := strings.NewReplacer(oldAndNew...)
	return typed(func(_ contract.Line, san map[string]string) map[string]string {
		for move, text := range san {
			san[move] = replacer.Replace(text)
		}
		return san
	})
}

func inStandings(edit func(in contract.Rallies, standing map[string]any)) byContract {
	restate := typed(func(in contract.Rallies, standing map[string]any) map[string]any {
		edit(in, standing)
		return standing
	})
	return byContract{contract.TennisMatch.Contract: restate, contract.RacketMatch.Contract: restate}
}
