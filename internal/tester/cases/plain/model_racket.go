package plain

import (
	"cmp"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/racket"
)

// Tennis is the model of tennis and padel. Each step is described at the function of its name.
type Tennis struct {
	RuleOf                      func(f Format, set int) SetRule
	SetOver, TiebreakOver       func(rule SetRule, mine, theirs int) bool
	TiebreakServer, ServerAfter func(Tiebreak) Side
	SetWon                      func(mine, theirs int) bool
	EndsAfterGame               func(nth int, setOver bool) bool
}

// Right returns the model with no step replaced.
func (Tennis) Right() Model { return Tennis{} }

// Entries returns the contracts that the model answers.
func (steps Tennis) Entries() []Entry {
	useDefaults(&steps, Tennis{RuleOf, SetOver, TiebreakOver, TiebreakServer, ServerAfter, SetWon, EndsAfterGame})
	readable := readsRallies(racket.Sport.HasSets)
	const parts = "tennis-match sets"
	return []Entry{
		entryOf(contract.TennisMatch, readable, parts, "answerTennisMatch", inJSON(steps.answerTennisMatch)),
		entryOf(contract.RacketMatch, readable, parts+" ends", "answerSets", inJSON(steps.answerSets)),
	}
}

// Points is the model of table tennis, badminton and squash.
type Points struct {
	Cap                func(PointsGame) int
	Over               func(mine, theirs, target, limit int) bool
	Server, NextOpener func(PointsGame) Side
}

// Right returns the model with no step replaced.
func (Points) Right() Model { return Points{} }

// Entries returns the contracts that the model answers.
func (steps Points) Entries() []Entry {
	useDefaults(&steps, Points{Cap, Over, Server, NextOpener})
	readable := readsRallies(func(sport racket.Sport) bool { return !sport.HasSets() && sport != racket.Pickleball })
	return []Entry{entryOf(contract.RacketMatch, readable, "points", "answerPoints", inJSON(steps.answerPoints))}
}

// readsRallies spells the rules as a code. The models read no settings, and no events other than rallies.
func readsRallies(modelled func(racket.Sport) bool) func(*contract.Rallies) bool {
	return func(in *contract.Rallies) bool {
		sport, known := racket.SportNamed(cmp.Or(in.Game, racket.Tennis.String()))
		if !known || !modelled(sport) || strings.Trim(in.Play, "AB") != "" {
			return false
		}
		format, err := racket.ParseFormat(sport, in.Rules)
		if err != nil || format.String() != format.Code() {
			return false
		}
		if in.Game != "" {
			in.Game = sport.String()
		}
		in.Rules = format.Code()
		parts := matchCode.FindStringSubmatch(in.Rules)
		return parts != nil && setCode.MatchString(parts[2]) && setCode.MatchString(parts[4])
	}
}

// TennisGame is the model of tennis-game.
type TennisGame struct {
	Tally func(rallies string) (a, b int, refused string)
}

// Right returns the model with no step replaced.
func (TennisGame) Right() Model { return TennisGame{} }

// Entries returns the contracts that the model answers.
func (steps TennisGame) Entries() []Entry {
	useDefaults(&steps, TennisGame{Tally})
	return []Entry{wholeEntry(contract.TennisGame.Contract, "answerTennisGame", inJSON(steps.answerTennisGame))}
}
