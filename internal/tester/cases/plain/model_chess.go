package plain

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/contract"
)

// Chess is the model of chess. Each step is described at the function of its name.
type Chess struct {
	// Game is "antichess", "atomic" or "crazyhouse". If it is empty, the model plays chess and Chess960.
	Game string

	WingRook              func(b *Board, side Color, corner Square) Square
	ReadEnPassant         func(field string) Square
	ReadClock, ReadNumber func(field string) int
	WriteRight            func(b *Board, side Color, rook Square) Piece

	PieceTargets             func(b *Board, from Square) []Square
	PawnPushes, PawnCaptures func(b *Board, from Square) []Square
	Promotions               func(Move) []Move
	Legal                    func(*Board, Move) bool
	CastlingRooks            func(*Board) SquareSet
	Unblocked, MayCastle     func(*Board, Castling) bool

	Moved                   func(Board, Move) *Board
	Castled                 func(Board, Castling) *Board
	RightsAfter             func(*Board, Move) SquareSet
	ClockAfter, NumberAfter func(*Board, Move) int

	Mated        func(b *Board, legal []Move) bool
	Insufficient func(*Board) bool
	KeyOf        func(*Board) Key
	Threefold    func(*Board, []Key) bool
	Fifty        func(b *Board, mated bool) bool

	Rivals      func(*Board, Move) []Square
	Origin      func(from Square, rivals []Square) string
	CaptureMark func(*Board, Move) string
	Finish      func(m Move, text, sign string) string

	Requested func(b *Board, from, to Square, legal []Move) (Move, bool)
	NewPiece  func(*Board, Move, Role) (Role, bool)

	CastlingWing   func(text string) Role
	ReadCastling   func(b *Board, wing Role, legal []Move) string
	SplitRole      func(text string) (Role, string)
	SplitPromotion func(text string) (string, Role)
	PieceFits      func(SAN, Move) bool
	PawnFits       func(*Board, SAN, Move) bool
	Choose         func(b *Board, fitting []Move) (Move, bool)

	CanUndo      func(*Board) bool
	TurnBefore   func(*Board) Color
	RightsBefore func(*Board, Undo) SquareSet
	ClockBefore  func(*Board, Undo) int

	AntichessPromotions func(Move) []Move
	AtomicCheck         func(before, b *Board, square Square) bool
	DropSquares         func(*Board, Role) []Square
	HouseMated          func(h *House, legal []string) bool
}

var rightChess = Chess{
	WingRook: WingRook, ReadEnPassant: ReadEnPassant, ReadClock: ReadClock, ReadNumber: ReadNumber,
	WriteRight:   WriteRight,
	PieceTargets: PieceTargets, PawnPushes: PawnPushes, PawnCaptures: PawnCaptures,
	Promotions: Promotions, Legal: Legal,
	CastlingRooks: CastlingRooks, Unblocked: Unblocked, MayCastle: MayCastle,
	Moved: Moved, Castled: Castled, RightsAfter: RightsAfter, ClockAfter: ClockAfter, NumberAfter: NumberAfter,
	Mated: Mated, Insufficient: Insufficient, KeyOf: KeyOf, Threefold: Threefold, Fifty: Fifty,
	Rivals: Rivals, Origin: Origin, CaptureMark: CaptureMark, Finish: Finish,
	Requested: Requested, NewPiece: NewPiece,
	CastlingWing: CastlingWing, ReadCastling: ReadCastling, SplitRole: SplitRole, SplitPromotion: SplitPromotion,
	PieceFits: PieceFits, PawnFits: PawnFits, Choose: Choose,
	CanUndo: CanUndo, TurnBefore: TurnBefore, RightsBefore: RightsBefore, ClockBefore: ClockBefore,
	AntichessPromotions: AntichessPromotions, AtomicCheck: AtomicCheck, DropSquares: DropSquares,
	HouseMated: HouseMated,
}

// Right returns the model with no step replaced.
func (steps Chess) Right() Model { return Chess{Game: steps.Game} }

// Entries returns the contracts that the model answers.
func (steps Chess) Entries() []Entry {
	useDefaults(&steps, rightChess)
	game := steps.Game
	moves := func(name string, answer func(Line) ([]string, error)) Entry {
		return chessEntry(game, contract.ChessMoves, steps.reads, name, inJSON(answer))
	}
	switch game {
	case "antichess":
		return []Entry{moves("answerAntichessMoves", steps.answerAntichessMoves)}
	case "atomic":
		return []Entry{moves("answerAtomicMoves", steps.answerAtomicMoves)}
	case "crazyhouse":
		status := chessEntry(game, contract.ChessStatus, steps.reads, "answerHouseStatus", inJSON(steps.answerHouseStatus))
		status.parts = "crazyhouse laws crazyhouse-status"
		return []Entry{moves("answerHouseMoves", steps.answerHouseMoves), status}
	}
	reading := chessEntry(game, contract.ChessReadSAN, steps.readsSAN, "answerReadSAN", inJSON(steps.answerReadSAN))
	reading.promised = isStandardOrIllegal
	return []Entry{
		moves("answerMoves", steps.answerMoves),
		chessEntry(game, contract.ChessStatus, steps.reads, "answerStatus", inJSON(steps.answerStatus)),
		chessEntry(game, contract.ChessSAN, steps.reads, "answerSAN", inJSON(steps.answerSAN)),
		chessEntry(game, contract.ChessFEN, steps.reads, "answerFEN", inJSON(steps.answerFEN)),
		chessEntry(game, contract.ChessTry, steps.readsTry, "answerTry", inJSON(steps.answerTry)),
		chessEntry(game, contract.ChessUndo, steps.readsUndo, "answerUndo", inJSON(steps.answerUndo)),
		reading,
	}
}

// sharedParts has the sections that some contracts' statements need after their own.
var sharedParts = map[string]string{
	"chess-san": "san", "chess-read-san": "san", "chess-fen": "fen", "chess-try": "fen", "chess-undo": "fen",
}

func chessEntry[In, Out any](
	game string, c contract.Of[In, Out], readable func(*In) bool, name string, answer Answerer,
) Entry {
	parts := cmp.Or(game, "chess") + " laws " + c.Name + " " + sharedParts[c.Name]
	return entryOf(c, readable, parts, name, answer)
}

var (
	fenForm  = lazy.Regexp(`^[KQRBNPkqrbnp1-8/]+(\[[QRBNPqrbnp]*])? [wb] [KQA-Hkqa-h-]+ (-|[a-h][36]) \d+ \d+$`)
	moveForm = lazy.Regexp(`^([a-h][1-8]|[PNBRQ]@)[a-h][1-8][qrbnk]?$`)
	tryForm  = lazy.Regexp(`^[a-h][1-8][a-h][1-8][qrbnkp]?$`)
	sanForm  = lazy.Regexp(`^(O-O(-O)?|([NBRQK][a-h]?[1-8]?x?|[a-h]x)?[a-h][1-8](=[QRBNK])?)[+#]?$`)
)

// reads reports whether the model can read a line, and writes out its FEN if it is the usual start.
func (steps *Chess) reads(line *contract.Line) bool {
	isOrthodox := slices.Contains([]string{"", "chess", contract.Chess960}, line.Variant)
	if line.Variant != steps.Game && (steps.Game != "" || !isOrthodox) {
		return false
	}
	start, err := line.First(0).Position()
	if err != nil {
		return false
	}
	if line.FEN == "" || line.FEN == "startpos" {
		line.FEN = start.FEN()
	}
	if line.Moves == nil {
		line.Moves = []string{}
	}
	isMalformed := func(move string) bool { return !moveForm().MatchString(move) }
	return fenForm().MatchString(line.FEN) && !slices.ContainsFunc(line.Moves, isMalformed)
}

func (steps *Chess) readsTry(in *contract.TryLine) bool {
	return tryForm().MatchString(in.Try) && steps.reads(&in.Line)
}

func (steps *Chess) readsSAN(in *contract.SANLine) bool {
	return sanForm().MatchString(in.SAN) && steps.reads(&in.Line)
}

func (steps *Chess) readsUndo(in *contract.UndoLine) bool {
	return 0 <= in.Undo && in.Undo <= len(in.Moves) && steps.reads(&in.Line)
}

// isStandardOrIllegal leaves out the spellings of a legal move that only a lenient reader accepts.
func isStandardOrIllegal(input json.RawMessage) bool {
	in, _ := contract.ChessReadSAN.Decode(input) // the input is legal
	uci, _ := contract.ChessReadSAN.Rules(in)
	standard, _ := contract.ChessSAN.Rules(in.Line)
	return uci == contract.Illegal || standard[uci] == in.SAN
}

// UCIMove is the model of uci-move.
type UCIMove struct {
	WellFormed func(uci []rune) bool
}

// Right returns the model with no step replaced.
func (UCIMove) Right() Model { return UCIMove{} }

// Entries returns the contracts that the model answers.
func (steps UCIMove) Entries() []Entry {
	useDefaults(&steps, UCIMove{WellFormed})
	return []Entry{wholeEntry(contract.UCIMove.Contract, "answerUCIMove", inJSON(steps.answerUCIMove))}
}
