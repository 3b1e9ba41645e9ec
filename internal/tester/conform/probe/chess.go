package probe

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

var (
	chessMoves = lineSpace(playForMoves, describeMove, hasAgreedMoves, func() []contract.Line {
		return slices.Concat(twoPliesDeep(), everyThreatToCastling(), everyPromotion(), everyCastling960())
	})
	chessStatuses = lineSpace(playForStatus, describeStatus, hasAgreedStatus, func() []contract.Line {
		return slices.Concat(twoPliesDeep()[:2], everySmallArmy())
	})
	chessSANs = lineSpace(playForSAN, describeSAN, hasAgreedSANs, func() []contract.Line {
		return slices.Concat(
			twoPliesDeep()[:21], everyRival(), everyPromotion(), everyCastlingCheck(), everyCastling960())
	})
	chessFENs = lineSpace(playForFEN, describeFEN, hasAgreedFEN, func() []contract.Line {
		return append(twoPliesDeep(), afterEachSpecialMove(slices.Concat(everyPromotion(), everyCastling960()))...)
	})
)

// lineSources plays standard chess from a FEN and from the usual start, Chess960, and each variant.
func lineSources(play func(*walk)) []source[contract.Line] {
	walks := func(weight int, fromStart bool, play func(*walk)) source[contract.Line] {
		return source[contract.Line]{weight, func(rng random) []contract.Line {
			w := walk{random: rng, fromStart: fromStart}
			play(&w)
			return w.lines
		}}
	}
	return append(variantSources(), walks(200, false, play), walks(6, true, play), walks(50, false, play960))
}

// lineSpace makes the space of a contract whose input is a line and nothing more.
// Agreed leaves out the lines on which correct implementations differ.
func lineSpace(
	play func(*walk), describe describer[contract.Line], agreed func(lineEnd) bool, small func() []contract.Line,
) space[contract.Line] {
	return space[contract.Line]{
		decode:  contract.ChessMoves.Decode,
		small:   func() []contract.Line { return slices.Concat(small(), everyVariantOpening(), everyPocket()) },
		sources: lineSources(play),
		smaller: simplerLines,
		earlier: func(line contract.Line, steps int) (contract.Line, bool) {
			plies := len(line.Moves) - steps
			line.Moves = line.Moves[:max(plies, 0)]
			return line, plies >= 0
		},
		legal: func(line contract.Line) bool {
			end, ok := endOf(line)
			return ok && agreed(end)
		},
		traits: traitsOfLine,
		topic:  topicOfLine,
		describe: func(line contract.Line, expected json.RawMessage, mismatch contract.Mismatch) string {
			if mismatch.Kind == contract.WrongAnswer {
				return wrongShape
			}
			return inGame(line, describe(line, expected, mismatch))
		},
	}
}

// A lineEnd has the facts about a line that decide whether correct implementations agree on its answers.
type lineEnd struct {
	line contract.Line

	isDrawnDespiteMoves, byVariantsOwnRule bool
	// hasDisputedFEN is set where correct libraries write different FENs. Some give back an en passant square that
	// no pawn can use if no move has been played, and some reset the clock when a pawn is dropped.
	hasDisputedFEN bool
}

// endOf reports false for a line that is not legal, or not plausible.
func endOf(line contract.Line) (lineEnd, bool) {
	if rules, ok := line.Rules(); ok {
		return endOfVariant(rules, line)
	}
	game, ok := follow(line)
	if !ok {
		return lineEnd{}, false
	}
	return lineEnd{
		line:                line,
		isDrawnDespiteMoves: game.IsDrawnDespiteMoves(),
		hasDisputedFEN:      len(line.Moves) == 0 && line.FEN != game.Position().FEN(),
	}, true
}

// Some implementations list no moves once a game is drawn, and some report any win in a variant as mate.
func hasAgreedMoves(end lineEnd) bool  { return !end.isDrawnDespiteMoves }
func hasAgreedStatus(end lineEnd) bool { return !end.byVariantsOwnRule }
func hasAgreedFEN(end lineEnd) bool    { return !end.hasDisputedFEN }

func hasAgreedSANs(end lineEnd) bool {
	if _, isVariant := end.line.Rules(); isVariant {
		for uci, san := range standardSAN(end.line) {
			if hasDisputedMark(end.line, uci, san) {
				return false
			}
		}
	}
	return hasAgreedMoves(end)
}

// hasDisputedMark reports whether a legal move has a # for a win that is no checkmate. Some libraries write none.
func hasDisputedMark(line contract.Line, uci, san string) bool {
	if !strings.HasSuffix(san, "#") {
		return false
	}
	status, _ := contract.ChessStatus.Rules(line.Then(uci))
	return !status.Checkmate
}

var usualStart = chess.Start().FEN()

func topicOfLine(line contract.Line) Topic {
	game, start := cmp.Or(line.Variant, "chess"), usualStart
	if rules, ok := line.Rules(); ok {
		start = rules.Start().FEN()
	}
	switch atStart := slices.Contains([]string{start, "", "startpos"}, line.FEN); {
	case atStart && len(line.Moves) == 0:
		return Topic{game, "at the start"}
	case atStart:
		return Topic{game, "from the start"}
	case len(line.Moves) == 0:
		return Topic{game, "at a FEN"}
	}
	return Topic{game, "from a FEN"}
}

// follow plays a line. It reports false if the start is not plausible, a move is not legal, or play goes on after
// the game has ended.
func follow(line contract.Line) (*chess.Game, bool) {
	s, isRead := setupOf(line)
	start, isPlausible := s.plausible()
	if !isRead || !isPlausible {
		return nil, false
	}
	game := chess.NewGame(start)
	for _, uci := range line.Moves {
		san, err := chess.ParseSAN(uci)
		move, isLegal := game.Position().Match(san)
		if err != nil || !isLegal || game.IsDrawnDespiteMoves() || start.UCI(move) != uci {
			return nil, false
		}
		game.Push(move)
	}
	return game, true
}
