package probe

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

var chessUndos = space[contract.UndoLine]{
	decode: contract.ChessUndo.Decode,
	small: func() (undos []contract.UndoLine) {
		special := afterEachSpecialMove(slices.Concat(everyCastlingCheck(), everyPromotion(), everyCastling960()))
		for _, line := range slices.Concat(twoPliesDeep()[:61], special, everyVariantOpening()) {
			for undo := 1; undo <= len(line.Moves); undo++ {
				undos = append(undos, contract.UndoLine{Line: line, Undo: undo})
			}
		}
		return undos
	},
	sources:  sourcesOver(lineSources(playForFEN), undosAfter),
	smaller:  simplerUndos,
	legal:    isAgreedUndo,
	topic:    func(in contract.UndoLine) Topic { return topicOfLine(in.Line) },
	describe: describeUndo,
	traits:   traitsOfUndo,
}

// undosAfter plays one more move, most often one that is hard to take back, and takes back that or more.
func undosAfter(rng random, line contract.Line) []contract.UndoLine {
	moves, _ := contract.ChessMoves.Rules(line)
	board := line.Setup()
	if len(moves) > 0 {
		line = line.Then(weighted(rng, moves, func(uci string) int {
			switch kindOfUndo(board, uci) {
			case "":
				return 1
			case captureMove, dropMove:
				return 10
			case promotionMove:
				return 20
			}
			return 100
		}))
	}
	undo := min(pick(rng, 1, 1, 1, 1, 2, 2, 3, len(line.Moves)), len(line.Moves))
	return []contract.UndoLine{{Line: line, Undo: undo}}
}

// kindOfUndo names a legal move if taking it back does more than move one piece, and is empty for any other.
func kindOfUndo(board chess.Setup, uci string) string {
	kind := kindOfMove(board, uci)
	_, to := squaresOf(uci)
	switch {
	case isSpecial(kind) || kind == dropMove:
		return kind
	case board.CastlingRooks.Has(to):
		return "capture of a rook that could castle"
	case board.Board[to] != chess.NoPiece:
		return captureMove
	}
	return ""
}

func isAgreedUndo(in contract.UndoLine) bool {
	if _, isLegal := endOf(in.Line); !isLegal || in.Undo < 0 || in.Undo > len(in.Moves) {
		return false
	}
	end, _ := endOf(in.Kept())
	return hasAgreedFEN(end)
}

// simplerUndos takes back fewer moves, or else has a simpler line.
func simplerUndos(in contract.UndoLine) (simpler []contract.UndoLine) {
	if in.Undo > 1 {
		simpler = append(simpler,
			contract.UndoLine{Line: in.First(len(in.Moves) - in.Undo + 1), Undo: 1},
			contract.UndoLine{Line: in.Line, Undo: in.Undo - 1},
			contract.UndoLine{Line: in.First(len(in.Moves) - 1), Undo: in.Undo - 1})
	}
	for _, line := range simplerLines(in.Line) {
		simpler = append(simpler, contract.UndoLine{Line: line, Undo: in.Undo})
	}
	return simpler
}

// describeUndo names the move that was taken back only for a wrong placement. A wrong right or
// counter has one cause whatever the move.
func describeUndo(in contract.UndoLine, _ json.RawMessage, mismatch contract.Mismatch) string {
	if mismatch.Kind != contract.WrongKey {
		return wrongShape
	}
	if fen, _ := contract.ChessFEN.Rules(in.Line); mismatch.Key == "placement" &&
		strings.HasPrefix(fen, contract.Plain(json.RawMessage(mismatch.Value))+" ") {
		return inGame(in.Line, "no move is taken back")
	}
	move := "move"
	for ply := len(in.Moves) - in.Undo; ply < len(in.Moves) && mismatch.Key == "placement"; ply++ {
		if kind := kindOfMove(in.First(ply).Setup(), in.Moves[ply]); isSpecial(kind) {
			move = kind
			break
		}
	}
	return inGame(in.Line, "taking back a "+move+" leaves the wrong "+mismatch.Key)
}
