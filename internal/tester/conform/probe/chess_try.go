package probe

import (
	"encoding/json"
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// questionsPerLine is how many moves are offered in each position that is steered to.
const questionsPerLine = 2

// sourcesOver makes sources of another input from sources of lines.
func sourcesOver[In any](lines []source[contract.Line], ask func(random, contract.Line) []In) (sources []source[In]) {
	for _, from := range lines {
		sources = append(sources, source[In]{from.weight, func(rng random) (inputs []In) {
			for _, line := range from.play(rng) {
				if _, isLegal := endOf(line); isLegal {
					inputs = append(inputs, ask(rng, line)...)
				}
			}
			return inputs
		}})
	}
	return sources
}

// chooseMoves returns a few moves, each from a group that is chosen by its weight.
func chooseMoves(rng random, groups []moveGroup) (moves []string) {
	for range min(questionsPerLine, len(groups)) {
		group := weighted(rng, groups, func(g moveGroup) int { return g.weight })
		moves = append(moves, pick(rng, group.moves...))
	}
	return moves
}

func legalLines(lines []contract.Line) []contract.Line {
	return slices.DeleteFunc(lines, func(line contract.Line) bool {
		_, isLegal := endOf(line)
		return !isLegal
	})
}

var chessTries = space[contract.TryLine]{
	decode: contract.ChessTry.Decode,
	small: func() []contract.TryLine {
		start := contract.LineOf(chess.NewGame(chess.Start()))
		tries := triesOf(start, movesNear(start).all())
		for _, line := range legalLines(slices.Concat(everyThreatToCastling(), everyCastling960())) {
			tries = append(tries, triesOf(line, movesNear(line).castlings)...)
		}
		for _, line := range everyPromotion() {
			tries = append(tries, triesOf(line, movesNear(line).promotions)...)
		}
		return tries
	},
	sources: sourcesOver(lineSources(playForTry), func(rng random, line contract.Line) []contract.TryLine {
		return triesOf(line, chooseMoves(rng, movesNear(line).groups()))
	}),
	smaller: func(in contract.TryLine) (smaller []contract.TryLine) {
		for _, line := range simplerLines(in.Line) {
			smaller = append(smaller, contract.TryLine{Line: line, Try: in.Try})
		}
		return smaller
	},
	legal:    isAgreedTry,
	topic:    func(in contract.TryLine) Topic { return topicOfLine(in.Line) },
	describe: describeTry,
	traits:   traitsOfTry,
}

func triesOf(line contract.Line, moves []string) (tries []contract.TryLine) {
	for _, uci := range moves {
		tries = append(tries, contract.TryLine{Line: line, Try: uci})
	}
	return tries
}

// isAgreedTry leaves out the inputs on which correct libraries differ.
func isAgreedTry(in contract.TryLine) bool {
	end, isLegal := endOf(in.Line)
	if !isLegal || !hasAgreedMoves(end) {
		return false
	}
	if answer, _ := contract.ChessTry.Rules(in); answer == contract.Illegal {
		return !isOtherFormOfCastling(in.Setup(), in.Try) && !namesPieceInVain(in.Setup(), in.Try)
	}
	end, isLegal = endOf(in.Then(in.Try))
	return isLegal && hasAgreedFEN(end)
}

// namesPieceInVain reports whether a move names a new piece but is no pawn's. Many libraries ignore the letter.
func namesPieceInVain(board chess.Setup, uci string) bool {
	from, _ := squaresOf(uci)
	return len(uci) == 5 && board.Board[from].Role() != chess.Pawn
}

func describeTry(in contract.TryLine, expected json.RawMessage, mismatch contract.Mismatch) string {
	var given string
	isText := json.Unmarshal([]byte(mismatch.Value), &given) == nil
	switch {
	case mismatch.Kind == contract.WrongKey:
		return inGame(in.Line, describeFEN(in.Line, expected, mismatch))
	case given == contract.Illegal:
		return inGame(in.Line, "a legal "+kindOfMove(in.Setup(), in.Try)+" is refused")
	case isText && contract.Plain(expected) == contract.Illegal:
		return inGame(in.Line, nameIllegal(in.Line, in.Try)+" is accepted")
	}
	return wrongShape
}
