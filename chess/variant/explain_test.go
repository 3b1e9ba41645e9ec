package variant_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/ruling"
)

func Example() {
	game := variant.NewGame(variant.Crazyhouse.Start())
	for _, move := range []string{"e4", "d5", "exd5", "Qxd5", "N@f3", "@e4"} {
		if _, err := game.Play(move); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(game.Position(), game.Outcome())
	// Output:
	// White has no knight to drop on f3: the pocket holds P
	// rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - 1 3 playing
}

func TestEveryRefusalSaysWhy(t *testing.T) {
	for _, test := range []struct {
		rules           variant.Rules
		fen, move, want string
	}{
		{variant.Crazyhouse, "", "@e4", "not-in-pocket [e4] White has no pawn to drop on e4: the pocket is empty"},
		{variant.Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w", "K@e4", "not-in-pocket [e4]"},
		{variant.Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w", "P@a8", "bad-pawn-drop [a8]"},
		{variant.Crazyhouse, "4k3/8/8/8/8/8/8/4K3[R] w", "R@e8", "blocked [e8]"},
		{variant.Crazyhouse, "4k3/4r3/8/8/8/8/8/4K3[R] w", "R@a4", "in-check [e1 e7]"},
		{variant.Crazyhouse, "4k3/4r3/8/8/8/8/4N3/4K3[] w", "Nc3", "pinned [e2 e7]"},
		{variant.Atomic, "", "N@f3", "syntax [] this move is a drop"},
		{variant.Atomic, "4k3/8/8/8/8/8/3p4/4K3 w", "Kxd2", "explodes-own-king [e1 d2] the king on e1 cannot capture on d2: it would explode"},
		{variant.Atomic, "4k3/8/8/8/8/8/R2n4/4K3 w", "Rxd2", "explodes-own-king [d2 e1]"},
		{variant.Atomic, "4r2k/8/8/R2pN3/8/8/8/4K3 w", "Rxd5", "into-check [d5 e1 e8] the explosion on d5 would open the king on e1 to the rook on e8"},
		{variant.Atomic, "k4r2/8/8/8/8/8/8/4K2R w K", "O-O", "castling-through-check [f1 f8]"},
		{variant.Atomic, "k5r1/8/8/8/8/8/8/4K2R w K", "e1h1", "castling-into-check [g1 g8]"},
		{variant.Atomic, "k3r3/8/8/8/8/8/8/4K2R w K", "e1g1", "castling-out-of-check [e1 e8]"},
		{variant.Atomic, "8/8/8/8/8/8/8/4K2R b", "Ke7", "game-over [] the game is already over: white won (king-exploded)"},
		{variant.Antichess, "8/7p/8/3p4/4P3/2N5/8/8 w", "e5", "must-capture [c3 d5 e4] a capture is compulsory: Nxd5 or exd5"},
		{variant.Antichess, "8/8/8/3pP3/8/8/8/8 w - d6", "e6", "must-capture [e5 d6]"},
		{variant.Antichess, "8/P7/8/8/8/8/7p/8 w", "a8", "promotion-required [a7 a8] the pawn on a7 must be promoted on a8: name a king,"},
		{variant.Antichess, "4k3/8/8/8/8/8/8/4K2R w K", "O-O", "no-castling-right [] Antichess has no castling"},
		{variant.Antichess, "7r/8/8/8/8/8/8/K1K5 w", "Kb2", "ambiguous [a1 b2 c1] more than one piece can make that move: write Kab2 or Kcb2"},
		{variant.Horde, "", "a1a3", "blocked [a1 a2]"},
		{variant.Horde, "", "O-O", "no-piece [] White has no king"},
		{variant.Horde, "4k3/P7/8/8/8/8/8/8 w", "a8=K", "bad-promotion [a7 a8]"},
		{variant.RacingKings, "", "Nc3", "gives-check [c3 a2] nobody may give check, and the knight on c3 would attack the king on a2"},
		{variant.RacingKings, "8/8/8/8/8/1r6/k6K/8 w", "Kh3", "into-check [h2 h3 b3]"},
		{variant.RacingKings, "7K/8/k7/8/8/8/8/8 b", "Ka7", "game-over [] the game is already over: white won (goal-reached)"},
		{variant.ThreeCheck, "4k3/4R3/8/8/8/8/8/4K3 b - - 0 9 +3+0", "Kxe7", "game-over [] the game is already over: white won (third-check)"},
		{variant.KingOfTheHill, "4k3/8/8/8/4K3/8/8/8 b", "Ke7", "game-over [] the game is already over: white won (king-in-centre)"},
	} {
		_, err := position(t, test.rules, test.fen).ParseMove(test.move)
		if err == nil {
			t.Errorf("%s: %s was accepted", test.rules, test.move)
			continue
		}
		fault := ruling.FaultOf(err)
		if got := fmt.Sprint(fault.Code, " ", fault.Squares, " ", fault.Message); !strings.HasPrefix(got, test.want) {
			t.Errorf("%s: got %s, want %s", test.rules, got, test.want)
		}
	}
}

// The generator says which moves a text fits. One must be found, several must be
// called ambiguous, and none must get a reason that is true of the board.
func TestAnyTextIsJudgedAsTheGeneratorWould(t *testing.T) {
	random, codes := rand.New(rand.NewPCG(5, 6)), map[ruling.Code]int{}
	for _, rules := range variant.All() {
		for _, game := range randomGames(t, rules, 2) {
			for ply := range game.Plies() + 1 {
				p := game.PositionAt(ply)
				legal := p.LegalMoves()
				for _, move := range legal {
					bySAN, _ := p.ParseMove(p.SAN(move))
					byUCI, _ := p.ParseMove(move.String())
					if bySAN != move || byUCI != move {
						t.Fatalf("%s: %s does not read back", p, move)
					}
				}
				for range 30 {
					codes[checkRandomText(t, &p, legal, random)]++
				}
			}
		}
	}
	for _, code := range []ruling.Code{variant.MustCapture, variant.ExplodesOwnKing, variant.NotInPocket, variant.BadPawnDrop, variant.GivesCheck, chess.Pinned} {
		if codes[code] == 0 {
			t.Errorf("%s never came up: %v", code, codes)
		}
	}
}

func checkRandomText(t *testing.T, p *variant.Position, legal []variant.Move, random *rand.Rand) ruling.Code {
	role, to, isDrop := chess.Role(1+random.IntN(6)), chess.Square(random.IntN(64)), random.IntN(8) == 0
	text, file := string(chess.PieceOf(chess.White, role).Letter()), -1
	if isDrop {
		text += "@"
	} else if role == chess.Pawn {
		file = min(max(to.File()+random.IntN(3)-1, 0), 7)
		text += string(rune('a' + file))
	}
	text += to.String()
	fitting := slices.DeleteFunc(slices.Clone(legal), func(m variant.Move) bool {
		from, hasOrigin := m.From(), m.Dropped() == chess.NoRole
		if isDrop || !hasOrigin {
			return hasOrigin || !isDrop || m.Dropped() != role || m.To() != to
		}
		return m.To() != to || m.Promotion() != chess.NoRole || p.PieceAt(from).Role() != role ||
			file >= 0 && from.File() != file || strings.HasPrefix(p.SAN(m), "O")
	})
	move, err := p.ParseMove(text)
	if (err == nil) != (len(fitting) == 1) || err == nil && move != fitting[0] {
		t.Fatalf("%s: %s fits %d moves, and gave %v", p, text, len(fitting), err)
	}
	if err == nil {
		return ""
	}
	fault := ruling.FaultOf(err)
	if (fault.Code == chess.Ambiguous) != (len(fitting) > 1) || !isTrueOf(p, legal, fault, role, to) {
		t.Fatalf("%s, %s: %s gave %s: %s", p.Rules(), p, text, fault.Code, fault.Message)
	}
	return fault.Code
}

// isTrueOf tests a reason against the board and the legal moves, without the code that gave it.
func isTrueOf(p *variant.Position, legal []variant.Move, fault ruling.Fault, role chess.Role, to chess.Square) bool {
	var squares []chess.Square
	for _, name := range fault.Squares {
		square, _ := chess.ParseSquare(name)
		squares = append(squares, square)
	}
	us, them := p.Turn(), p.Turn().Other()
	king := p.Pieces(us, chess.King).First()
	emptyBoardAttacks := func(piece chess.Piece, from, target chess.Square, without chess.SquareSet) bool {
		return chess.Attacks(piece, from, p.Occupied()&^without).Has(target)
	}
	switch fault.Code {
	case variant.MustCapture:
		return !slices.ContainsFunc(legal, func(m variant.Move) bool {
			return !strings.Contains(p.SAN(m), "x") || !slices.Contains(squares, m.To())
		})
	case variant.ExplodesOwnKing:
		return p.Rules() == variant.Atomic && emptyBoardAttacks(p.PieceAt(king), king, to, 0) && slices.Contains(squares, king)
	case variant.NotInPocket:
		return strings.IndexByte(p.Pocket(us), chess.PieceOf(us, role).Letter()) < 0
	case variant.BadPawnDrop:
		return role == chess.Pawn && to.Rank()%7 == 0
	case variant.GivesCheck:
		checker := p.PieceAt(squares[0])
		if squares[0] == to {
			checker = chess.PieceOf(us, role)
		}
		return checker.Color() == us && emptyBoardAttacks(checker, squares[0], p.Pieces(them, chess.King).First(), p.Pieces(us, role))
	case chess.Pinned:
		return emptyBoardAttacks(p.PieceAt(squares[1]), squares[1], king, squares[0].Set()) && !emptyBoardAttacks(p.PieceAt(squares[1]), squares[1], king, 0)
	case chess.InCheck:
		return p.IsCheck()
	case chess.IntoCheck:
		last := squares[len(squares)-1]
		return p.Rules() != variant.Antichess && p.PieceAt(last).Color() == them &&
			(role != chess.King || emptyBoardAttacks(p.PieceAt(last), last, to, king.Set()))
	case chess.Blocked:
		return p.Occupied().Has(squares[len(squares)-1])
	case chess.NothingToCapture, chess.EnPassantLapsed:
		return !p.Occupied().Has(to)
	case chess.WrongTurn:
		return p.PieceAt(squares[0]).Color() == them
	case chess.PromotionRequired:
		return slices.ContainsFunc(legal, func(m variant.Move) bool { return m.To() == to && m.Promotion() == chess.Queen })
	case ruling.GameOver:
		return len(legal) == 0
	case ruling.Syntax:
		return p.Rules() != variant.Crazyhouse
	default:
		return !strings.Contains(fault.Message, "%!") && !strings.Contains(fault.Message, "the nothing")
	}
}
