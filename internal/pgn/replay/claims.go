package replay

import (
	"bytes"
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/ruling"
)

// A claim is an end that sites and match runners name in a closing comment.
type claim struct {
	words lazy.Pattern
	holds func(anychess.Line) bool
	// denial says what the board shows if it does not hold.
	denial string
}

// clause matches only a whole clause, since an annotator's "White mates in two" claims nothing.
func clause(words string) lazy.Pattern { return lazy.Regexp(`^(?i:` + words + `)$`) }

const (
	drawnBy = `(?:draw|(?:game )?drawn) by (?:the )?`
	mates   = ` (?:mates|(?:wins|won) by (?:check)?mate)`
)

var claims = []claim{
	{clause(`white` + mates + `|black (?:is )?checkmated`), isWonBy(ruling.White), "Black is not checkmated"},
	{clause(`black` + mates + `|white (?:is )?checkmated`), isWonBy(ruling.Black), "White is not checkmated"},
	{clause(`checkmate`), isWon, "the position is not checkmate"},
	{clause(`(?:` + drawnBy + `)?stalemate`), isStalemate, "the position is not stalemate"},
	{
		clause(drawnBy + `(?:(?:3|three)[- ]?fold )?repetition`),
		nowOrNext(isRepeated), "the position has not stood three times",
	},
	{
		clause(drawnBy + `(?:50|fifty)[- ]moves?(?: rule)?`),
		nowOrNext(hasFiftyMoves), "there has been a capture or a pawn's move in the last fifty moves",
	},
	{
		clause(drawnBy + `insufficient (?:mating )?material|neither player has mating material`),
		hasOnlyMinorPieces, "a pawn, rook or queen is left",
	},
}

// isWonBy takes any win on the board for a mate, as the sites do in variants.
func isWonBy(side ruling.Side) func(anychess.Line) bool {
	return func(g anychess.Line) bool { return g.Outcome().Winner == side }
}

func isWon(g anychess.Line) bool { return g.Outcome().Status == ruling.Won }

func isStalemate(g anychess.Line) bool { return g.Outcome().Reason == chess.Stalemate }

func hasFiftyMoves(g anychess.Line) bool { return g.Position().HalfmoveClock() >= 100 }

// isRepeated allows for any automatic draw, after which nothing can be claimed.
func isRepeated(g anychess.Line) bool {
	return slices.Contains(g.Claims(), chess.ThreefoldRepetition) || g.IsDrawnDespiteMoves()
}

// nowOrNext allows for a draw that is claimed with a move which is announced, and never played.
func nowOrNext(holds func(anychess.Line) bool) func(anychess.Line) bool {
	return func(g anychess.Line) bool {
		if holds(g) {
			return true
		}
		for _, move := range g.Position().LegalMoves() {
			g.Push(move)
			found := holds(g)
			g.Undo()
			if found {
				return true
			}
		}
		return false
	}
}

// hasOnlyMinorPieces is looser than the Laws, since sites differ on which minor pieces suffice.
// They differ even more in the variants, so there it is always true.
func hasOnlyMinorPieces(g anychess.Line) bool {
	p, _ := g.Position().Unwrap()
	return p == nil || p.ByRole(chess.Pawn)|p.ByRole(chess.Rook)|p.ByRole(chess.Queen) == 0
}

// commentEnding returns the comment in braces that the moves end with, unless that ends in a command such as [%clk].
func (r *Replayer) commentEnding(moves span) span {
	written := r.raw(moves)
	inside, isComment := bytes.CutSuffix(written, []byte("}"))
	if !isComment || bytes.HasSuffix(inside, []byte("] ")) || bytes.HasSuffix(inside, []byte("]")) {
		return span{}
	}
	return span{moves.start + max(bytes.LastIndexByte(written, '{'), 0), moves.end}
}

// checkClosingComment warns if a comment's last clause names an end that the board does not show.
func (r *Replayer) checkClosingComment(comment span) {
	if comment.end == 0 {
		return
	}
	written := r.raw(comment)
	lastClause := written[max(bytes.LastIndexByte(written, ','), bytes.LastIndexByte(written, ']'))+1:]
	if claim := r.claimIn(lastClause); claim != nil && !claim.holds(r.game) {
		fault := ruling.Warningf(ruling.ResultMismatch, "the comment says %q, but %s", wordsOf(lastClause), claim.denial)
		fault.State = r.game.Position().FEN()
		r.report(*fault, comment)
	}
}

// claimIn returns the claim that a clause makes, or nil. It remembers its answers, since a site has few such clauses.
func (r *Replayer) claimIn(clause []byte) *claim {
	const longestClaim, mostRemembered = 60, 1000
	found, known := r.claims[string(clause)]
	if known || len(clause) > longestClaim {
		return found
	}
	words := wordsOf(clause)
	if i := slices.IndexFunc(claims, func(c claim) bool { return c.words().Match(words) }); i >= 0 {
		found = &claims[i]
	}
	if r.claims == nil || len(r.claims) == mostRemembered {
		r.claims = map[string]*claim{}
	}
	r.claims[string(clause)] = found
	return found
}

func wordsOf(clause []byte) []byte {
	return bytes.Join(bytes.Fields(bytes.Trim(clause, "{};.! \t\r\n")), []byte(" "))
}
