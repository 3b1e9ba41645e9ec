package probe

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

var chessReadings = space[contract.SANLine]{
	decode: contract.ChessReadSAN.Decode,
	small: func() []contract.SANLine {
		start := contract.LineOf(chess.NewGame(chess.Start()))
		readings := readingsOf(start, spell(start, movesNear(start).all()))
		for _, line := range legalLines(everyRival()) {
			readings = append(readings, readingsOf(line, rivalSpellings(line, "d4"))...)
		}
		for _, line := range legalLines(slices.Concat(everyPromotion(), everyCastlingCheck(), everyCastling960())) {
			near := movesNear(line)
			texts := spell(line, slices.Concat(near.castlings, near.promotions))
			readings = append(readings, readingsOf(line, texts)...)
		}
		return readings
	},
	sources: sourcesOver(lineSources(playForReading), func(rng random, line contract.Line) []contract.SANLine {
		texts := spell(line, chooseMoves(rng, movesNear(line).groups()))
		for _, telling := range [][]string{rivalSpellings(line, ""), checksAndCaptures(line)} {
			if len(telling) > 0 && rng.percent(50) {
				texts = append(texts, pick(rng, telling...))
			}
		}
		return readingsOf(line, texts)
	}),
	smaller:  simplerReadings,
	legal:    isAgreedReading,
	topic:    func(in contract.SANLine) Topic { return topicOfLine(in.Line) },
	describe: describeReading,
	traits:   traitsOfReading,
}

func readingsOf(line contract.Line, texts []string) (readings []contract.SANLine) {
	for _, text := range texts {
		readings = append(readings, contract.SANLine{Line: line, SAN: text})
	}
	return readings
}

// standardSAN maps the legal moves to their SAN. It is empty for a line that is not legal.
func standardSAN(line contract.Line) map[string]string {
	san, _ := contract.ChessSAN.Rules(line)
	return san
}

// spell writes legal moves in standard SAN, and illegal ones as they would be written if they were legal.
func spell(line contract.Line, moves []string) (texts []string) {
	standard, board := standardSAN(line), line.Setup()
	for _, uci := range moves {
		if san, isLegal := standard[uci]; isLegal {
			texts = append(texts, san)
		} else {
			texts = append(texts, spellIllegal(board, uci)...)
		}
	}
	return texts
}

// spellIllegal writes a piece's move twice: as it stands, and with the file that it leaves.
func spellIllegal(board chess.Setup, uci string) []string {
	if isDrop(uci) {
		return []string{uci}
	}
	from, to := squaresOf(uci)
	role, target := board.Board[from].Role(), to.String()
	if len(uci) == 5 {
		target += "=" + strings.ToUpper(uci[4:])
	}
	isCastling := kindOfMove(board, uci) == castlingMove && from.Rank() == to.Rank()
	switch {
	case isCastling && to > from:
		return []string{"O-O"}
	case isCastling:
		return []string{"O-O-O"}
	case role == chess.Pawn && from.File() == to.File():
		return []string{target}
	case role == chess.Pawn:
		return []string{uci[:1] + "x" + target}
	}
	if board.Board[to] != chess.NoPiece {
		target = "x" + target
	}
	letter := string(chess.PieceOf(chess.White, role).Letter())
	if role == chess.King {
		return []string{letter + target}
	}
	return []string{letter + target, letter + uci[:1] + target}
}

// withOrigin matches a piece's move that names its origin: the letter, the file, the rank, and the rest.
var withOrigin = lazy.Regexp(`^([NBRQK])([a-h]?)([1-8]?)(x?[a-h][1-8].*)$`)

// rivalSpellings returns the moves that must name their origin, in full and with too little of it.
// If a target is given, only the moves to that square are taken.
func rivalSpellings(line contract.Line, target string) (texts []string) {
	for uci, san := range standardSAN(line) {
		parts := withOrigin().FindStringSubmatch(san)
		if parts == nil || parts[2]+parts[3] == "" || !strings.HasSuffix(uci, target) {
			continue
		}
		letter, rest := parts[1], parts[4]
		texts = append(texts, san, letter+rest, letter+uci[:1]+rest, letter+uci[1:2]+rest)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

// checksAndCaptures returns the SAN of those legal moves, and each capture by a pawn written as its step forward.
func checksAndCaptures(line contract.Line) (texts []string) {
	for _, san := range standardSAN(line) {
		if strings.ContainsAny(san, "x+#") {
			texts = append(texts, san)
		}
		if san[0] >= 'a' && san[1] == 'x' {
			texts = append(texts, strings.TrimRight(san[2:], "+#"))
		}
	}
	slices.Sort(texts)
	return texts
}

// isAgreedReading keeps to standard SAN, and to text that no lenient reader could take for a legal move.
func isAgreedReading(in contract.SANLine) bool {
	end, isLegal := endOf(in.Line)
	uci, err := contract.ChessReadSAN.Rules(in)
	if !isLegal || !hasAgreedMoves(end) || err != nil {
		return false
	}
	standard := standardSAN(in.Line)
	if uci != contract.Illegal {
		return standard[uci] == in.SAN && !hasDisputedMark(in.Line, uci, in.SAN)
	}
	// Some take Kg1 or Kxh1 for a castling.
	for _, san := range standard {
		if san[0] == 'O' && in.SAN[0] == 'K' && strings.ContainsAny(in.SAN, "18") {
			return false
		}
	}
	return true
}

// simplerReadings spells a legal move afresh, since its SAN changes as pieces leave the board.
func simplerReadings(in contract.SANLine) (simpler []contract.SANLine) {
	uci, _ := contract.ChessReadSAN.Rules(in)
	for _, line := range simplerLines(in.Line) {
		text := in.SAN
		if san, isLegal := standardSAN(line)[uci]; isLegal {
			text = san
		}
		simpler = append(simpler, contract.SANLine{Line: line, SAN: text})
	}
	return simpler
}

func describeReading(in contract.SANLine, expected json.RawMessage, mismatch contract.Mismatch) string {
	var given string
	_ = json.Unmarshal([]byte(mismatch.Value), &given) // anything but text is of the wrong form
	board, right := in.Setup(), contract.Plain(expected)
	switch {
	case given == contract.Illegal:
		return inGame(in.Line, "the SAN of a legal "+kindOfMove(board, right)+" is refused")
	case kindOfMove(board, given) == "":
		return wrongShape
	case right != contract.Illegal:
		return inGame(in.Line, "the SAN of a "+kindOfMove(board, right)+" is read as another move")
	}
	position, _ := in.Position()
	san, _ := chess.ParseSAN(in.SAN)
	_, refusal := position.Resolve(san)
	switch {
	case ruling.FaultOf(refusal).Code == chess.Ambiguous:
		return inGame(in.Line, "an ambiguous SAN is accepted")
	case slices.Contains(contract.MovesOf(position), given):
		return inGame(in.Line, "a SAN that fits no legal move is read as one that it does not name")
	}
	return inGame(in.Line, "the SAN of "+nameIllegal(in.Line, given)+" is accepted")
}
