package racketgame

import (
	"strings"

	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A paperResult is a final score that was entered from a score sheet. It replaces that of the rallies before it.
type paperResult struct {
	// score has A's figures first. concession is an event such as retire:A, or empty.
	score, concession string
	replaced          racket.Match
}

func (p *paperResult) event() string {
	return play.ResultPrefix + strings.TrimSpace(p.score+" "+p.concession)
}

var concessions = map[ruling.Reason]racket.Kind{
	racket.Retirement: racket.Retire, racket.WalkedOver: racket.Walkover, racket.Defaulted: racket.Default,
}

func (g *Game) enterResult(written string) (string, error) {
	if g.now.match.Over() {
		return "", play.Over(g.Outcome())
	}
	ended, err := readResult(g.now.match.Format(), written)
	if err != nil {
		return "", err
	}
	g.paper = &paperResult{score: ended.Score(), replaced: g.now.match}
	if kind, conceded := concessions[ended.Outcome().Reason]; conceded {
		winner, _ := ended.Winner()
		g.paper.concession = racket.Event{Kind: kind, Side: winner.Other()}.String()
	}
	g.now.match = ended
	return g.paper.event(), nil
}

// readResult reads a finished match's score with A's figures first. It may close with
// RET, W/O or DEF, which are against B, or with an event such as retire:A.
func readResult(format racket.Format, written string) (racket.Match, error) {
	if match, err := racket.ResultFrom(format, written); err == nil {
		return match, nil
	}
	lastWord := strings.LastIndexByte(written, ' ') + 1
	closing, err := racket.ParseEvent(written[lastWord:])
	isConceded := err == nil &&
		(closing.Kind == racket.Retire || closing.Kind == racket.Walkover || closing.Kind == racket.Default)
	if isConceded {
		written = written[:lastWord]
	}
	match, err := racket.MatchFrom(format, written)
	if err == nil && isConceded {
		err = new(racket.Stats).Play(&match, closing)
	}
	if err == nil && !match.Over() {
		err = ruling.Errorf(ruling.ResultMismatch,
			"the match is not over at %s: give the whole score, or say who retired", match.Score())
	}
	return match, err
}
